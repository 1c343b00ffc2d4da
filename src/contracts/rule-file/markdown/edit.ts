import { applyEdit } from '../../../core/document/apply-edit.ts';
import { destinationOf, Refusal, type Edit, type EditOf } from '../../../core/document/edit.ts';
import { widenDamage } from '../../../core/document/identity.ts';
import { afterInsertion, parentOf, samePath, type Path } from '../../../core/document/path.ts';
import { refusals } from '../../../core/document/refusals.ts';
import {
  applySplice,
  mergeSplices,
  narrowed,
  replacing,
  splice,
  type Splice,
} from '../../../core/document/splice.ts';
import { locate } from '../../../core/document/tree.ts';
import { isList, isObject, memberOf, type Value } from '../../../core/document/value.ts';
import type { Parsed } from '../../../core/syntax/syntax.ts';
import { lineEndAt } from '../../../core/text/lines.ts';
import { numberOf } from './conventions.ts';
import { isItem, marginOf } from './edit-lines.ts';
import { positionAt } from './edit-place.ts';
import { misreadRefusal } from './edit-refusals.ts';
import { editsToReplace } from './edit-replace.ts';
import { structuralSplices, type StructuralEdit } from './edit-structure.ts';
import { textCandidates, type TextTarget } from './edit-text.ts';
import { atxWords } from './escape.ts';
import { frontMatterSplices } from './front-matter-edit.ts';
import { writableBlock, writableSection } from './print.ts';
import { readRuleFile } from './read.ts';

/** A text after some splices, which apply in turn. */
interface Revision {
  readonly parsed: Parsed;
  readonly splices: readonly Splice[];
}

/**
 * Tries the candidate splices for an edit, from the smallest up, and takes the first that is read back as the edited value.
 * Typed text is first made into what Markdown can hold, so it may gain a backslash or lose a blank line.
 */
export function ruleFileSplices(parsed: Parsed, edit: Edit): Splice[] {
  return [...withEdit({ parsed, splices: [] }, edit).splices];
}

/** Splices that a batch can merge with others. Its own check of the value would not notice wrong numbers or spacing. */
export function quickSplices(parsed: Parsed, requested: Edit): Splice[] | undefined {
  if (isInHeader(requested) || requested.op === 'rename' || itemsSharingLine(parsed, requested).length > 0)
    return undefined;
  if (requested.op === 'set') {
    const target = textTargetAt(parsed, requested.path);
    if (!target || typeof requested.value !== 'string') return undefined;
    const [candidate] = textCandidates(parsed.text, target, requested.value);
    return candidate && [narrowed(parsed.text, candidate.splice)];
  }
  const edit = writable(requested);
  // The batch is then halved, until this edit is made alone.
  if (!isAmongBullets(parsed, edit)) throw new Refusal('This edit depends on the edits beside it.');
  return structuralSplices(parsed, edit)[0];
}

function isInHeader(edit: Edit): boolean {
  return pathsOf(edit).some((path) => path[0] === 'frontMatter');
}

function pathsOf(edit: Edit): Path[] {
  return 'from' in edit ? [edit.path, edit.from] : [edit.path];
}

/** Whether the edit only takes a bulleted item from a list, or adds to such a list. */
function isAmongBullets(parsed: Parsed, edit: StructuralEdit): boolean {
  return pathsOf(edit).every((path) => {
    const { siblings, index } = positionAt(parsed, path);
    const near = siblings.slice(Math.max(0, index - 1), index + 2);
    const isGap = edit.op !== 'remove' && path === edit.path;
    const isInList = isItem(siblings[index]) || (isGap && isItem(siblings[index - 1]));
    return isInList && near.every((block) => numberOf(block) === undefined);
  });
}

function withEdit(start: Revision, edit: Edit): Revision {
  if (isInHeader(edit)) return frontMatterSplices(start.parsed, edit).reduce(withSplice, start);
  if (edit.op === 'rename') throw new Refusal('The parts of a rule file have no keys to rename.');
  const revision = itemsSharingLine(start.parsed, edit).reduce(withFirstBlockOnOwnLine, start);
  if (edit.op === 'set') return replace(revision, edit);
  return restructure(revision, writable(edit));
}

function writable(edit: StructuralEdit): StructuralEdit {
  if (edit.op !== 'insert') return edit;
  const list = edit.path.at(-2);
  if (list === 'sections') return { ...edit, value: writableSection(edit.value) };
  return list === 'content' ? { ...edit, value: writableBlock(edit.value) } : edit;
}

function withSplice(start: Revision, change: Splice): Revision {
  const { parsed } = start;
  const text = applySplice(parsed.text, change);
  if (text === parsed.text) return start;
  const step = narrowed(parsed.text, change);
  const node = readRuleFile(text, { parsed, damage: widenDamage(undefined, step) });
  return { parsed: { text, node, start: 0 }, splices: [...start.splices, step] };
}

/** Returns the revision after the splices, or undefined if it is not read as `wanted`. */
function attempt(start: Revision, splices: readonly Splice[], wanted: Value): Revision | undefined {
  const merged = mergeSplices(start.parsed.text, splices);
  const revision = merged && withSplice(start, merged);
  return revision && isReadAs(revision.parsed.node.value, wanted) ? revision : undefined;
}

/** A block that moves to another depth may change its indentation, and an underlined heading may become one line. */
function isReadAs(read: Value | undefined, wanted: Value | undefined, name?: string): boolean {
  if (read === wanted) return true;
  if (typeof read === 'string' && typeof wanted === 'string')
    return name === 'heading' ? read === atxWords(wanted) : unindented(read) === unindented(wanted);
  if (isList(read) && isList(wanted))
    return read.length === wanted.length && read.every((value, index) => isReadAs(value, wanted[index]));
  if (!isObject(read) || !isObject(wanted)) return Object.is(read, wanted);
  const names = Object.keys(read);
  return (
    names.length === Object.keys(wanted).length &&
    names.every((member) => isReadAs(read[member], memberOf(wanted, member), member))
  );
}

function unindented(source: string): string {
  return source.replace(/^[ \t\u00a0]+/gm, '');
}

/** The items whose first block is on the marker's line, as in "- - a", where the edit needs it on a line of its own. */
function itemsSharingLine(parsed: Parsed, edit: Edit): Path[] {
  const owners = pathsOf(edit).flatMap((path) => {
    if (edit.op === 'set') return path.at(-1) === 'item' && edit.value !== '' ? [path.slice(0, -1)] : [];
    return path.at(-1) === 0 && path.at(-2) === 'content' ? [path.slice(0, -2)] : [];
  });
  return owners.filter((path) => {
    const [item, first] = [locate(parsed, path), locate(parsed, [...path, 'content', 0])];
    return isItem(item) && first && first.start <= lineEndAt(parsed.text, item.start);
  });
}

function withFirstBlockOnOwnLine(start: Revision, path: Path): Revision {
  const { parsed } = start;
  const [item, first] = [locate(parsed, path), locate(parsed, [...path, 'content', 0])];
  if (!item || !first || first.start > lineEndAt(parsed.text, item.start)) return start;
  const change = splice(first.start, first.start, `\n${marginOf(parsed.text, item)}`);
  const revision = attempt(start, [change], parsed.node.value);
  if (!revision) throw misreadRefusal(parsed, { op: 'remove', path });
  return revision;
}

function textTargetAt(parsed: Parsed, path: Path): TextTarget | undefined {
  const [words, part, owner] = [path, path.slice(0, -1), path.slice(0, -3)].map((at) => locate(parsed, at));
  return words?.node.kind === 'string' && part && owner
    ? { name: String(path.at(-1)), words, part, owner }
    : undefined;
}

function replace(start: Revision, { path, value }: EditOf<'set'>): Revision {
  const { parsed } = start;
  const before = locate(parsed, path)?.node.value;
  if (before === undefined) throw refusals.nothingAt(path);
  if (before === value) return start;
  const target = textTargetAt(parsed, path);
  if (!target || typeof value !== 'string')
    return editsToReplace(path, before, value).reduce(withEdit, start);
  for (const candidate of textCandidates(parsed.text, target, value)) {
    const wanted = applyEdit(parsed.node.value, { op: 'set', path, value: candidate.value });
    const revision = attempt(start, [candidate.splice], wanted);
    if (revision) return revision;
  }
  throw misreadRefusal(parsed, { op: 'set', path, value });
}

function restructure(start: Revision, edit: StructuralEdit): Revision {
  const { parsed } = start;
  const wanted = applyEdit(parsed.node.value, edit);
  if (edit.op === 'move' && samePath(destinationOf(edit), edit.from)) return start;
  const candidates = structuralSplices(parsed, edit);
  for (const splices of candidates) {
    const revision = attempt(start, splices, wanted);
    if (revision) return edit.op === 'move' ? inTwoSteps(start, edit, revision) : revision;
  }
  // The splices overlap if the part leaves or enters an item whose lines are indented for a new number.
  if (edit.op === 'move' && candidates.every((splices) => !mergeSplices(parsed.text, splices))) {
    const copied = withEdit(start, { ...edit, op: 'copy' });
    return withEdit(copied, { op: 'remove', path: afterInsertion(edit.from, edit.path) });
  }
  throw misreadRefusal(parsed, edit);
}

/**
 * Writes a move to another list as a removal and an insertion. In one splice, the reader would take the parts at
 * its ends for each other, and they would lose their keys.
 */
function inTwoSteps(start: Revision, { from, path }: EditOf<'move' | 'copy'>, end: Revision): Revision {
  if (samePath(parentOf(from), parentOf(path))) return end;
  const removal = { op: 'remove', path: from } as const;
  const [splices = []] = structuralSplices(start.parsed, removal);
  const removed = attempt(start, splices, applyEdit(start.parsed.node.value, removal));
  if (!removed) return end;
  return { ...end, splices: [...removed.splices, replacing(removed.parsed.text, end.parsed.text)] };
}
