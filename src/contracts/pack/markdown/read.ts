// Packs are read by ludi-agent-kit, a pipeline that hands one task at a time to a coding model. This folder
// follows its Markdown grammar, quirks included.

import { addIfNew } from '../../../core/collections/add-if-new.ts';
import {
  positionedContainer,
  positionedScalar,
  type PositionedEntry,
} from '../../../core/document/build-tree.ts';
import type { Range } from '../../../core/document/splice.ts';
import type { PositionedNode } from '../../../core/document/tree.ts';
import { bulletsIn, fencesIn } from './blocks.ts';
import {
  attemptMembers,
  discoveryMembers,
  fileMembers,
  firstWord,
  member,
  pathMembers,
  quotedPath,
  type Member,
} from './members.ts';
import {
  joined,
  part,
  sectionsOf,
  trimmed,
  trimmedLines,
  type Line,
  type Section,
  type Sections,
} from './sections.ts';

/** Every section that ludi-agent-kit knows, in the order in which they are written. */
export const sectionNames: readonly string[] = [
  'capability',
  'produced_by',
  'task',
  'goal',
  'constraints',
  'discovery',
  'relevant_files',
  'relevant_snippets',
  'repo_rules',
  'observed_errors',
  'test_commands',
  'previous_attempts',
  'expected_output',
];

export const proseNames: readonly string[] = ['capability', 'produced_by', 'task', 'goal', 'expected_output'];

/** One entry of a list, from the start of its first line to the end of its last. */
export interface Item extends Range {
  readonly value: PositionedNode;
  readonly lines: readonly Line[];
  /** For a bullet, the part of each line that is read. */
  readonly pieces?: readonly Line[];
  /** Text within its lines that is not read. */
  readonly unread?: Line;
}

export interface ReadSection extends Section {
  readonly value: PositionedNode;
  /** Absent in a section that is not a list. */
  readonly items?: readonly Item[];
  readonly unread?: Line;
}

export interface ParsedPack extends Sections {
  /** The known sections, and of a repeated one the first. ludi-agent-kit refuses a text with any other. */
  readonly read: readonly ReadSection[];
  readonly root: PositionedNode;
}

export function readPack(text: string): ParsedPack {
  const split = sectionsOf(text);
  const seen = new Set<string>();
  const read = split.sections
    .filter(({ name }) => sectionNames.includes(name) && addIfNew(seen, name))
    .map(readSection);
  // ludi-agent-kit supplies the version, which the text cannot contain.
  const version = {
    segment: 'version',
    start: 0,
    nameEnd: 0,
    value: positionedScalar(1, { from: 0, to: 0 }, '1'),
  };
  const entries = read.map(({ name, heading, value }): PositionedEntry => ({
    segment: name,
    start: heading.from,
    nameEnd: heading.to,
    value,
  }));
  return {
    ...split,
    read,
    root: positionedContainer('object', [version, ...entries], { from: 0, to: text.length }),
  };
}

function joinLines(lines: readonly Line[], emptyAt: number): Line {
  return {
    text: joined(lines),
    from: lines[0]?.from ?? emptyAt,
    to: lines.at(-1)?.to ?? emptyAt,
    fenced: false,
  };
}

function objectOf(members: readonly Member[], whole: Range): PositionedNode {
  const inside = (offset: number): number => Math.min(offset, whole.to);
  const entries = members.map(({ name, value, from, to }): PositionedEntry => ({
    segment: name,
    start: inside(from),
    nameEnd: inside(to),
    value: positionedScalar(value, { from: inside(from), to: inside(to) }),
  }));
  return positionedContainer('object', entries, whole);
}

function readSection(section: Section): ReadSection {
  const { name, body, heading } = section;
  if (proseNames.includes(name) || name === 'discovery') {
    const whole = joinLines(body, heading.to);
    if (name !== 'discovery') return { ...section, value: positionedScalar(whole.text, whole) };
    const { members, unread } = discoveryMembers(whole);
    return { ...section, value: objectOf(members, whole), unread };
  }
  const items = itemsIn(section);
  const entries = items.map(({ from, value }, index) => ({
    segment: index,
    start: from,
    nameEnd: from,
    value,
  }));
  const range = { from: body[0]?.from ?? heading.to, to: body.at(-1)?.to ?? heading.to };
  return { ...section, items, value: positionedContainer('array', entries, range) };
}

function itemsIn({ name, body }: Section): Item[] {
  if (name === 'relevant_snippets') return snippetsIn(body);
  const fences = name === 'observed_errors' ? fencesIn(body) : [];
  if (fences.length > 0)
    return fences.map((fence) => ({ ...fence, value: positionedScalar(fence.content.text, fence.content) }));
  return bulletsIn(body).map((bullet) => {
    const { words } = bullet;
    if (name === 'relevant_files') return { ...bullet, value: objectOf(fileMembers(words), bullet) };
    if (name === 'previous_attempts') return { ...bullet, value: objectOf(attemptMembers(words), bullet) };
    const bare =
      name === 'test_commands' && /^`.*`$/.test(words.text)
        ? { text: words.text.slice(1, -1), from: words.from + 1, to: words.to - 1 }
        : words;
    return { ...bullet, value: positionedScalar(bare.text, bare) };
  });
}

/** A snippet begins at every `### ` line, even inside a fence. With none, it begins at a bullet with a path. */
function snippetsIn(body: readonly Line[]): Item[] {
  const opening = body.some(({ text }) => text.startsWith('### ')) ? /^### +/ : /^[-*] +(?=`)/;
  const starts = [...body.keys()].filter((index) => opening.test(body[index]?.text ?? ''));
  return starts.flatMap((start, at) => {
    const [first, ...rest] = body.slice(start, starts[at + 1]);
    return first
      ? snippetOf(first, trimmed(part(first, opening.exec(first.text)?.[0].length ?? 0)), rest)
      : [];
  });
}

function snippetOf(first: Line, head: Line, rest: readonly Line[]): Item {
  const quoted = quotedPath(head);
  const { path, rest: unread } = quoted ?? firstWord(head);
  const [fence] = fencesIn(rest);
  const lines = fence?.lines ?? trimmedLines(rest);
  const members = [
    ...pathMembers(path, quoted?.range),
    ...(fence?.info.text ? [member('language', fence.info)] : []),
    member('content', fence?.content ?? joinLines(lines, first.to)),
  ];
  const whole = { from: first.from, to: lines.at(-1)?.to ?? first.to };
  return { ...whole, value: objectOf(members, whole), lines: [first, ...lines], unread: trimmed(unread) };
}
