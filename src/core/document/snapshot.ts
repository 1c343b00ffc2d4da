import { applyEdit } from './apply-edit.ts';
import { applyBatch } from './batch/batch.ts';
import { destinationOf, Refusal, type Change, type Edit } from './edit.ts';
import { adoptKeys, pathOfKey, widenDamage, type Damage } from './identity.ts';
import { retypeLiteral, type AroundLiteral } from '../syntax/json/literal.ts';
import { describeLimit, maxBytesOf } from '../syntax/limits.ts';
import { applySplice, invertSplice, mergeSplices, replacing, type Splice } from './splice.ts';
import type { Parsed, ParseError, ParseResult, Previous, Syntax } from '../syntax/syntax.ts';
import { nodeAt, type PositionedNode } from './tree.ts';
import type { Value } from './value.ts';
import { parseCodes } from '../syntax/parse-errors.ts';

/** One immutable revision of a document's text, with what was derived from it. */
export interface Snapshot {
  readonly syntax: Syntax;
  readonly text: string;
  /** The latest text that parsed: this one, unless `error` is set. */
  readonly parsed?: Parsed;
  readonly error?: ParseError;
  /** Where `text` differs from `parsed.text`. */
  readonly damage?: Damage;
  /** Set while the latest change was typed inside a JSON string. */
  readonly around?: AroundLiteral;
}

/** A new snapshot, and the splices that lead to it and back. */
export interface Applied {
  readonly snapshot: Snapshot;
  readonly splices: readonly Splice[];
  readonly inverse: readonly Splice[];
}

function tooLarge({ id }: Syntax): string {
  return `The document is larger than ${describeLimit(id)}.`;
}

/** A file is measured before it is read. This is for text that has grown past the limit since. */
function parseWithinLimit(syntax: Syntax, text: string, previous?: Previous): ParseResult {
  if (text.length <= maxBytesOf(syntax.id)) return syntax.parse(text, previous);
  return {
    error: {
      code: parseCodes.tooLarge.id,
      message: tooLarge(syntax),
      range: { from: 0, to: 0 },
    },
  };
}

export function createSnapshot(syntax: Syntax, text: string): Snapshot {
  const result = parseWithinLimit(syntax, text);
  return 'error' in result ? { syntax, text, ...result } : { syntax, text, parsed: { ...result.root, text } };
}

/** The tree of this very text; nothing while the text does not parse. */
export function currentTree(snapshot: Snapshot): Parsed | undefined {
  return snapshot.error ? undefined : snapshot.parsed;
}

/** The edits that belong with one just made. In a batch, the values before and after it are computed only if asked for. */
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
      snapshot = reparse(snapshot, step);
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
      if (parsed && parsed.text.length <= maxBytesOf(syntax.id)) {
        if (parsed.text !== text) record(replacing(text, parsed.text));
        snapshot = { syntax, text: parsed.text, parsed };
      } else if (parsed) {
        throw new Refusal(tooLarge(syntax));
      } else {
        applyEdits(taken.slice(0, taken.length >> 1));
        applyEdits(taken.slice(taken.length >> 1));
      }
    }
    rest.forEach(apply);
  }

  function applyWithRelated(edit: Edit): void {
    const before = snapshot.parsed?.node.value;
    apply(edit);
    const after = snapshot.parsed?.node.value;
    applyEdits(
      related?.(
        edit,
        () => before,
        () => after,
      ) ?? [],
    );
  }

  for (const run of runsOf(changes)) {
    const [edits, steps] = [run.filter(isEdit), run.filter(isSplice)];
    const merged = steps.length > fewChanges ? mergeSplices(snapshot.text, steps.toReversed()) : undefined;
    (merged ? [merged] : steps).forEach(apply);
    const value = currentTree(snapshot)?.node.value;
    if (edits.length <= fewChanges || value === undefined) edits.forEach(applyWithRelated);
    else applyEdits(related ? withRelated(value, edits, related) : edits);
  }
  return { snapshot, splices, inverse: inverse.toReversed() };
}

function isSplice(change: Change): change is Splice {
  return change.op === 'splice';
}

function isEdit(change: Change): change is Edit {
  return change.op !== 'splice';
}

/** Splits the changes into runs of edits, and runs of splices of which each lies before the last. */
function runsOf(changes: readonly Change[]): Change[][] {
  const runs: Change[][] = [];
  for (const change of changes) {
    const last = runs.at(-1)?.at(-1);
    const continues = last && (isSplice(change) ? isSplice(last) && change.to <= last.from : isEdit(last));
    if (continues) runs.at(-1)?.push(change);
    else runs.push([change]);
  }
  return runs;
}

/** Each edit followed by those that belong with it, worked out on the value alone. */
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

/** Any number of splices for the cost of one parse. Nodes between the first and the last may get new keys. */
export function applySplices(snapshot: Snapshot, splices: readonly Splice[]): Snapshot {
  const last = splices.at(-1);
  if (!last) return snapshot;
  const earlier = splices.slice(0, -1);
  return reparse(
    {
      ...snapshot,
      text: earlier.reduce(applySplice, snapshot.text),
      damage: earlier.reduce(widenDamage, snapshot.damage),
    },
    last,
  );
}

/** Returns to a revision whose tree is known, so that every node has the key it had then. */
export function restore(
  snapshot: Snapshot,
  splices: readonly Splice[],
  root: PositionedNode | undefined,
): Snapshot {
  if (!root) return applySplices(snapshot, splices);
  const text = splices.reduce(applySplice, snapshot.text);
  return { syntax: snapshot.syntax, text, parsed: { ...root, text } };
}

function splicesFor(snapshot: Snapshot, edit: Edit): Splice[] {
  const parsed = currentTree(snapshot);
  if (!parsed) throw new Refusal('The text has a syntax error. Fix it in Source first.');
  return snapshot.syntax.splices(parsed, edit);
}

function reparse(snapshot: Snapshot, change: Splice): Snapshot {
  const { syntax, parsed } = snapshot;
  const text = applySplice(snapshot.text, change);
  const damage = widenDamage(snapshot.damage, change);
  const result = parseWithinLimit(syntax, text, parsed && { parsed, damage });
  if ('error' in result) return { syntax, text, parsed, damage, error: result.error };
  return { syntax, text, parsed: { ...result.root, text } };
}

/** Refuses an edit that broke the text, and lets a moved or replaced node keep its identity. */
function finishEdit(before: Snapshot, after: Snapshot, edit: Edit): Snapshot {
  if (after.error) throw new Refusal(after.error.message);
  if (after === before || !after.parsed || (edit.op !== 'move' && edit.op !== 'set')) return after;
  const donor = nodeAt(before.parsed?.node, edit.op === 'move' ? edit.from : edit.path);
  // A parser that matches nodes by their value has followed the node already.
  if (!donor || (after.syntax.id !== 'json' && pathOfKey(after.parsed.node, donor.key))) return after;
  const node = adoptKeys(after.parsed.node, edit.op === 'move' ? destinationOf(edit) : edit.path, donor);
  return { ...after, parsed: { ...after.parsed, node } };
}
