import { repositoryResolver } from '../pack/resolve-path.ts';
import type { FileIndex, IndexedFile } from './file-index.ts';
import { importsOf } from './imports.ts';
import { matchTask } from './match-task.ts';
import { PathEnds } from './path-ends.ts';
import { testedBy, testOf } from './test-pairs.ts';

export interface FileQuery {
  /** The task in the author's words. Its first line counts most. Error messages may follow. */
  readonly task: string;
  /** Paths as written in the material, the most relevant first. */
  readonly mentions?: readonly {
    readonly path: string;
    readonly why?: string;
    readonly isLibrary?: boolean;
  }[];
}

export interface FileSuggestion {
  readonly path: string;
  readonly kind: 'named' | 'match' | 'test' | 'tested' | 'import';
  /** A phrase for the author, which can stand as the file's reason in a pack. */
  readonly reason: string;
}

type Why = Omit<FileSuggestion, 'path'>;

const maxTaskLength = 50_000;
/** Neighbours are sought for this many named files. */
const maxAnchors = 5;
/** What a file gains by being a named file's import or test, as a share of the best match's score. */
const neighbourBonus = 0.25;
/** A file that scores less than this share of the best match is noise. */
const minShare = 0.2;
/** The first file's test comes no later than this, counted from zero. */
const latestTestPosition = 5;

function mentionedFiles(
  { repository, files }: FileIndex,
  mentions: FileQuery['mentions'] = [],
): [IndexedFile, Why][] {
  const resolve = repositoryResolver(repository);
  return mentions.flatMap(({ path, why = 'Named in the task', isLibrary }): [IndexedFile, Why][] => {
    const resolution = isLibrary ? undefined : resolve(path);
    const file = resolution?.status === 'found' ? files.get(resolution.path) : undefined;
    return file ? [[file, { kind: 'named', reason: why }]] : [];
  });
}

/** The files that words of the task name beyond doubt: by their whole path, or by an end that only one has. */
function filesNamedIn(task: string, ends: PathEnds): IndexedFile[] {
  return (task.match(/[\p{L}\d_@./\\-]{1,300}/gu) ?? []).flatMap((word) => {
    const path = word.replaceAll('\\', '/').replace(/^\.\/|\.+$/g, '');
    const found = path.includes('.') ? ends.endingWith(path) : [];
    return found.length === 1 ? found : [];
  });
}

/**
 * The files that a task probably concerns, best first: those that it names, those that its tests are named after, and then
 * matches of its words among the named files' imports and tests. Generated, vendored and lock files come last.
 */
export function suggestFiles(index: FileIndex, query: FileQuery, limit: number = 10): FileSuggestion[] {
  const task = query.task.slice(0, maxTaskLength);
  const files = [...index.files.values()];
  const ends = new PathEnds(files);
  const matches = matchTask(files, task);
  const scores = new Map(matches.scores);
  const best = [...scores.values()].reduce((most, score) => Math.max(most, score), 0) || 1;
  const byScore = (a: IndexedFile, b: IndexedFile): number =>
    (scores.get(b) ?? 0) - (scores.get(a) ?? 0) || (a.path < b.path ? -1 : 1);

  // A file keeps the first reason that is found for it.
  const reasons = new Map<IndexedFile, Why>();
  const note = (file: IndexedFile | undefined, why: Why): void => {
    if (file && !reasons.has(file)) reasons.set(file, why);
  };
  for (const [file, why] of mentionedFiles(index, query.mentions)) note(file, why);
  for (const file of filesNamedIn(task, ends).toSorted(byScore))
    note(file, { kind: 'named', reason: 'Named in the task' });
  const named = [...reasons.keys()];
  const anchors = named.filter(({ role }) => role !== 'derived').slice(0, maxAnchors);
  for (const test of anchors)
    note(testedBy(test, ends), { kind: 'tested', reason: `Tested by ${test.path}` });
  const leading = [...reasons.keys()];

  const tests = files.filter(({ role }) => role === 'test');
  const addNeighbour = (file: IndexedFile | undefined, why: Why): void => {
    if (!file || reasons.has(file)) return;
    reasons.set(file, why);
    scores.set(file, (scores.get(file) ?? 0) + neighbourBonus * best);
  };
  for (const anchor of anchors) {
    addNeighbour(testOf(anchor, tests, ends), { kind: 'test', reason: `Tests ${anchor.path}` });
    for (const file of importsOf(anchor, ends))
      addNeighbour(file, { kind: 'import', reason: `Imported by ${anchor.path}` });
  }

  const found = [...scores].filter(([, score]) => score >= minShare * best).map(([file]) => file);
  const all = [...new Set([...leading, ...found.toSorted(byScore)])];
  const ranked = all.filter(({ role }) => role !== 'derived');
  const [first] = ranked;
  const test = first && testOf(first, tests, ends);
  if (first && test) {
    note(test, { kind: 'test', reason: `Tests ${first.path}` });
    ranked.splice(Math.max(latestTestPosition, leading.length), 0, test);
  }
  return [...new Set([...ranked, ...all])].slice(0, limit).map((file) => ({
    path: file.path,
    ...(reasons.get(file) ?? { kind: 'match', reason: matches.explain(file) }),
  }));
}
