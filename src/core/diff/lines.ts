import { diffLines } from 'diff';
import { narrowed, replacing, splice, type Splice } from '../document/splice.ts';

/** Past this many added and removed lines, the search for the shortest difference is given up. */
const maxEditLength = 2000;

/** A run of changed lines, as a splice of the earlier text. */
interface LineChange {
  readonly splice: Splice;
  readonly added: number;
  readonly removed: number;
}

/** Returns undefined if too many lines differ. */
export function lineChanges(before: string, after: string): LineChange[] | undefined {
  const parts = diffLines(before, after, { maxEditLength });
  if (!parts) return undefined;
  const changes: LineChange[] = [];
  let offset = 0;
  let run: LineChange | undefined;
  for (const { added, removed, value, count } of parts) {
    if (!added) offset += value.length;
    if (!added && !removed) {
      if (run) changes.push(run);
      run = undefined;
      continue;
    }
    const from = run?.splice.from ?? (added ? offset : offset - value.length);
    run = {
      splice: splice(from, offset, (run?.splice.insert ?? '') + (added ? value : '')),
      added: (run?.added ?? 0) + (added ? count : 0),
      removed: (run?.removed ?? 0) + (removed ? count : 0),
    };
  }
  return run ? [...changes, run] : changes;
}

/** The splices from one text to another, last first. They leave unchanged lines alone, so a caret there stays. */
export function splicesByLine(before: string, after: string): Splice[] {
  const changes = lineChanges(before, after);
  return changes?.map((change) => narrowed(before, change.splice)).toReversed() ?? [replacing(before, after)];
}

/** A replaced line counts once. Returns undefined if there are too many to count quickly. */
export function countDifferingLines(before: string, after: string): number | undefined {
  return lineChanges(before, after)?.reduce((sum, { added, removed }) => sum + Math.max(added, removed), 0);
}
