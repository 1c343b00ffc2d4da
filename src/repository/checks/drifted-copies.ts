import { oncePer } from '../../core/collections/memo.ts';
import { warningCode } from '../../core/contract/codes.ts';
import type { Fix } from '../../core/contract/diagnostic.ts';
import { splice, type Range } from '../../core/document/splice.ts';
import { count } from '../../core/text/format.ts';
import { parentOf } from '../paths.ts';
import type { Repository } from '../repository.ts';
import type { RuleFileEntry } from '../rule-files.ts';
import { findingIn, type RepositoryCheck, type RepositoryFinding } from './check.ts';
import { distinctRuleFiles, parsedFile, type ParsedFile } from './parsed-file.ts';
import { withoutSilencingComments } from './silencing.ts';

const code = warningCode(
  'repo/drifted-copy',
  'Two rule files for different agents and the same folder have most of their text in common, and differ in the rest.',
);

const minSharedLines = 4;
const minSharedFraction = 0.6;
/** The same for a file that is only an excerpt of the other. */
const minExcerptFraction = 0.8;
/** The share of its words that a line keeps when it is edited. */
const minSharedWords = 0.6;

/** An item, a paragraph, or a line of a table or of code. */
interface Line extends Range {
  readonly key: string;
}

/** A copy rightly differs in the agent that it addresses, and in the paths of that agent's own files. */
const agentSpecific =
  /claude|gemini|cursor|copilot|windsurf|cline|codex|opencode|\b(?:roo|kiro|trae)\b|AGENTS\.md|\.agents\/|\.github\/instructions|\.mdc\b/i;
const generatedNotice = /^.*(?:<!--|^#|^>).*(?:generated|do not edit|written by contract studio)/im;

function keyOf(text: string): string {
  return text
    .replace(/\]\([^()\s]*\)/g, ']')
    .replace(/[\s*_`|]+|-{3,}|[.:](?=\s|$)/g, ' ')
    .replace(/ +/g, ' ')
    .trim()
    .toLowerCase();
}

const comparedLines = oncePer(({ text, parts }: ParsedFile): ReadonlyMap<string, Line> => {
  const lines = parts.flatMap(({ kind, from, to }): Range[] => {
    if (kind === 'item' || kind === 'paragraph' || kind === 'quote') return [{ from, to }];
    if (kind !== 'code' && kind !== 'table') return [];
    const rows = [...text.slice(from, to).matchAll(/\S.*/g)].filter(([row]) => !/^(?:```|~~~)/.test(row));
    return rows.map(({ 0: row, index }) => ({ from: from + index, to: from + index + row.length }));
  });
  return new Map(
    lines
      .filter(({ from, to }) => !agentSpecific.test(text.slice(from, to)))
      .map((range) => ({ ...range, key: keyOf(text.slice(range.from, range.to)) }))
      .filter(({ key }) => /\p{L}{2}/u.test(key))
      .map((line) => [line.key, line]),
  );
});

interface Place {
  /** The folder that a rule file is for. */
  readonly folder: string;
  /** The name below that folder which says which agent the file is for. */
  readonly owner: string;
}

const placeOf = oncePer(({ path }: RuleFileEntry): Place => {
  const [, folder, owner] = /^((?:[^/]+\/)*?)(\.[^/]+)\//.exec(path) ?? [];
  return owner === undefined
    ? { folder: parentOf(path), owner: path }
    : { folder: folder?.slice(0, -1) ?? '', owner };
});

/** An override or a personal file is meant to differ. */
function isVariant({ path }: RuleFileEntry): boolean {
  return /\.(?:override|local)\.md$/.test(path);
}

function mayBeCopies(a: RuleFileEntry, b: RuleFileEntry): boolean {
  const [one, other] = [placeOf(a), placeOf(b)];
  return one.folder === other.folder && one.owner !== other.owner && !isVariant(a) && !isVariant(b);
}

/** Of two copies, the one that more agents read is taken for the original. The finding is on the other. */
const originalsFirst = oncePer((repository: Repository): RuleFileEntry[] => {
  const rank = ({ kind }: RuleFileEntry): number => (kind === 'agents-md' ? 0 : kind === 'claude-md' ? 1 : 2);
  return distinctRuleFiles(repository).toSorted((a, b) => rank(a) - rank(b));
});

function linesOnlyIn(file: ParsedFile, other: ParsedFile): Line[] {
  const others = comparedLines(other);
  return [...comparedLines(file).values()].filter(({ key }) => !others.has(key));
}

function isEditOf(a: Line, b: Line): boolean {
  const [words, others] = [new Set(a.key.split(' ')), new Set(b.key.split(' '))];
  return (
    [...words].filter((word) => others.has(word)).length >= minSharedWords * Math.max(words.size, others.size)
  );
}

/** How many lines are searched for one that was edited. */
const searchLimit = 100;

function drift(copy: ParsedFile, original: ParsedFile): RepositoryFinding | undefined {
  const [here, there] = [linesOnlyIn(copy, original), linesOnlyIn(original, copy)];
  const shared = comparedLines(copy).size - here.length;
  const [fewer, more] = [Math.min(here.length, there.length), Math.max(here.length, there.length)];
  if (more === 0 || shared < minSharedLines || shared < minSharedFraction * (shared + fewer))
    return undefined;
  const [edited] = here.slice(0, searchLimit).flatMap((line) => {
    const counterpart = there.slice(0, searchLimit).find((other) => isEditOf(line, other));
    return counterpart ? { line, text: original.text.slice(counterpart.from, counterpart.to) } : [];
  });
  // A small file may be an excerpt of a large one, which has drifted only if a line was edited.
  if (shared < more && (!edited || shared < minExcerptFraction * (shared + fewer))) return undefined;
  if ([copy, original].some(({ text }) => generatedNotice.test(withoutSilencingComments(text.slice(0, 600)))))
    return undefined;

  const differences = [
    ...(here.length > 0 ? [`${count(here.length, 'is', 'are')} only here`] : []),
    ...(there.length > 0 ? [`${count(there.length, 'is', 'are')} only there`] : []),
  ];
  const message = `This file shares ${count(shared, 'line')} with ${original.path}, but ${differences.join(' and ')}. Keep one, and import it or link to it.`;
  const fixes: Fix[] =
    edited && !edited.text.includes('\n')
      ? [
          {
            title: `Use this line from ${original.path}`,
            changes: [splice(edited.line.from, edited.line.to, edited.text)],
          },
        ]
      : [];
  const range = edited?.line ?? here[0] ?? copy.parts[0] ?? { from: 0, to: 0 };
  return { ...findingIn(copy, code, range, message, fixes), subject: original.path };
}

export const driftedCopies: RepositoryCheck = {
  codes: [code],
  async run(file, repository) {
    const entries = originalsFirst(repository);
    const index = entries.findIndex(({ path }) => path === file.path);
    const entry = entries[index];
    const others = entry ? entries.slice(0, index).filter((other) => mayBeCopies(entry, other)) : [];
    if (others.length === 0 || comparedLines(file).size < minSharedLines) return [];
    const originals = await Promise.all(others.map(({ path }) => parsedFile(repository, path)));
    const readable = originals.filter((original) => original !== undefined);
    // Where several copies agree, the first of them has the finding.
    if (readable.some((other) => linesOnlyIn(file, other).length + linesOnlyIn(other, file).length === 0))
      return [];
    return readable.flatMap((original) => drift(file, original) ?? []).slice(0, 1);
  },
};
