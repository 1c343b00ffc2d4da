import { landingOf, Refusal, type Change, type Edit } from './edit.ts';
import { adoptKeys, pathOfKey, widenDamage, type Damage } from './identity.ts';
import { retypeLiteral, type AroundLiteral } from './json/literal.ts';
import { describeLimit, maxBytesOf } from './limits.ts';
import { applySplice, invertSplice, type Splice } from './splice.ts';
import type { Parsed, ParseError, ParseResult, Previous, Syntax } from './syntax.ts';
import { nodeAt, type Placed } from './tree.ts';
import type { Value } from './value.ts';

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

/** A file is measured before it is read. This is for text that has grown past the limit since. */
function parseWithinLimit(syntax: Syntax, text: string, previous?: Previous): ParseResult {
  if (text.length <= maxBytesOf(syntax.id)) return syntax.parse(text, previous);
  return {
    error: {
      code: 'syntax/too-large',
      message: `The document is larger than ${describeLimit(syntax.id)}.`,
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

/** The edits that belong with one just made, given the document's value before and after it. */
export type Related = (edit: Edit, before: Value | undefined, after: Value | undefined) => readonly Edit[];

/** Applies the changes in turn, all or none. Throws a `Refusal` when one cannot be made. */
export function applyChanges(start: Snapshot, changes: readonly Change[], related?: Related): Applied {
  let snapshot = start;
  const splices: Splice[] = [];
  const inverse: Splice[] = [];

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
    const steps = change.op === 'splice' ? [change] : splicesFor(before, change);
    for (const step of steps) {
      splices.push(step);
      inverse.push(invertSplice(snapshot.text, step));
      snapshot = reparse(snapshot, step);
    }
    if (change.op !== 'splice') snapshot = finishEdit(before, snapshot, change);
  }

  for (const change of changes) {
    const before = snapshot.parsed?.node.value;
    apply(change);
    if (change.op !== 'splice') related?.(change, before, snapshot.parsed?.node.value).forEach(apply);
  }
  return { snapshot, splices, inverse: inverse.toReversed() };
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
export function restore(snapshot: Snapshot, splices: readonly Splice[], root: Placed | undefined): Snapshot {
  if (!root) return applySplices(snapshot, splices);
  const text = splices.reduce(applySplice, snapshot.text);
  return { syntax: snapshot.syntax, text, parsed: { ...root, text } };
}

function splicesFor(snapshot: Snapshot, edit: Edit): Splice[] {
  const parsed = currentTree(snapshot);
  if (!parsed) throw new Refusal('The text has a syntax error. Mend it in Source first.');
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
  const node = adoptKeys(after.parsed.node, edit.op === 'move' ? landingOf(edit) : edit.path, donor);
  return { ...after, parsed: { ...after.parsed, node } };
}
