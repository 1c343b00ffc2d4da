import { retypeLiteral } from '../syntax/json/literal.ts';
import { maxBytesOf } from '../syntax/limits.ts';
import { applyEdit } from './apply-edit.ts';
import { applyBatch } from './batch/batch.ts';
import { isSplice, Refusal, type Change, type Edit } from './edit.ts';
import { restoreLostKeys } from './keep-keys.ts';
import { applySplices, currentTree, tooLargeMessage, type Snapshot } from './snapshot.ts';
import { invertSplice, mergeSplices, replacing, type Splice } from './splice.ts';
import type { Value } from './value.ts';

/** A new snapshot, and the splices that lead to it and back. */
export interface Applied {
  readonly snapshot: Snapshot;
  readonly splices: readonly Splice[];
  readonly inverse: readonly Splice[];
}

/** Returns the follow-up edits for an edit. The values before and after it are computed only on demand. */
export type Related = (
  edit: Edit,
  before: () => Value | undefined,
  after: () => Value | undefined,
) => readonly Edit[];

/** Up to this many changes are made one by one, each with an incremental parse. More are batched. */
const fewChanges = 12;

/**
 * Applies the changes in turn, all or none. Throws a `Refusal` when one cannot be made. A long run of edits,
 * or of splices from the end of the text backwards, costs about one parse.
 */
export function applyChanges(start: Snapshot, changes: readonly Change[], related?: Related): Applied {
  let snapshot = start;
  const splices: Splice[] = [];
  const inverse: Splice[] = [];

  function record(step: Splice): void {
    splices.push(step);
    inverse.push(invertSplice(snapshot.text, step));
  }

  function apply(change: Change): void {
    const before = snapshot;
    const tree = before.syntax.id === 'json' ? currentTree(before) : undefined;
    const retyped = tree && retypeLiteral(tree, before.around, change);
    if (retyped) {
      const { parsed, around } = retyped;
      snapshot = { syntax: before.syntax, text: parsed.text, parsed, around };
      splices.push(retyped.forward);
      inverse.push(retyped.inverse);
      return;
    }
    for (const step of change.op === 'splice' ? [change] : splicesFor(before, change)) {
      record(step);
      snapshot = applySplices(snapshot, [step]);
    }
    if (change.op !== 'splice') snapshot = finishEdit(before, snapshot, change);
  }

  /** A batch that fails is halved, until the edits that need to be made alone are found. */
  function applyEdits(edits: readonly Edit[]): void {
    let rest = edits;
    while (rest.length > fewChanges && snapshot.parsed && !snapshot.error) {
      const { syntax, text } = snapshot;
      const { size, parsed } = applyBatch(syntax, snapshot.parsed, rest);
      const taken = rest.slice(0, Math.max(1, size));
      rest = rest.slice(taken.length);
      if (parsed) {
        if (parsed.text.length > maxBytesOf(syntax.id)) throw new Refusal(tooLargeMessage(syntax));
        if (parsed.text !== text) record(replacing(text, parsed.text));
        snapshot = { syntax, text: parsed.text, parsed };
      } else {
        applyEdits(taken.slice(0, taken.length >> 1));
        applyEdits(taken.slice(taken.length >> 1));
      }
    }
    rest.forEach(apply);
  }

  function applyWithRelated(edit: Edit): void {
    const before = snapshot;
    apply(edit);
    const valueIn = (revision: Snapshot) => (): Value | undefined => revision.parsed?.node.value;
    if (related) applyEdits(related(edit, valueIn(before), valueIn(snapshot)));
  }

  for (const run of runsOf(changes)) {
    const [edits, steps] = [run.filter((change) => change.op !== 'splice'), run.filter(isSplice)];
    const merged = steps.length > fewChanges ? mergeSplices(snapshot.text, steps.toReversed()) : undefined;
    (merged ? [merged] : steps).forEach(apply);
    const value = currentTree(snapshot)?.node.value;
    if (edits.length <= fewChanges || value === undefined) edits.forEach(applyWithRelated);
    else applyEdits(related ? withRelated(value, edits, related) : edits);
  }
  return { snapshot, splices, inverse: inverse.toReversed() };
}

/** Splits the changes into runs of edits, and runs of splices in descending order of position. */
function runsOf(changes: readonly Change[]): Change[][] {
  const runs: Change[][] = [];
  for (const change of changes) {
    const last = runs.at(-1)?.at(-1);
    const continues = last && (isSplice(change) ? isSplice(last) && change.to <= last.from : !isSplice(last));
    if (continues) runs.at(-1)?.push(change);
    else runs.push([change]);
  }
  return runs;
}

/** Returns each edit followed by its related edits, which are computed from the value without parsing. */
function withRelated(start: Value, edits: readonly Edit[], related: Related): Edit[] {
  let value = start;
  const pending: Edit[] = [];
  const before = (): Value => (value = pending.splice(0).reduce(applyEdit, value));
  return edits.flatMap((edit) => {
    let after: Value | undefined;
    const all = [edit, ...related(edit, before, () => (after ??= applyEdit(before(), edit)))];
    for (const made of all) pending.push(made);
    return all;
  });
}

function splicesFor(snapshot: Snapshot, edit: Edit): Splice[] {
  const parsed = currentTree(snapshot);
  if (!parsed) throw new Refusal('The text has a syntax error. Fix it in Source first.');
  return snapshot.syntax.splices(parsed, edit);
}

/** Refuses an edit that broke the text, and lets a moved or replaced node keep its identity. */
function finishEdit(before: Snapshot, after: Snapshot, edit: Edit): Snapshot {
  if (after.error) throw new Refusal(after.error.message);
  if (after === before || !before.parsed || !after.parsed) return after;
  if (edit.op !== 'move' && edit.op !== 'set') return after;
  const { keepKeys = restoreLostKeys } = after.syntax;
  const node = keepKeys(after.parsed.node, before.parsed.node, edit);
  return node === after.parsed.node ? after : { ...after, parsed: { ...after.parsed, node } };
}
