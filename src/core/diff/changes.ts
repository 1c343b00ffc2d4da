import type { Contract } from '../contract/contract.ts';
import type { Edit } from '../document/edit.ts';
import type { Path } from '../document/path.ts';
import { rootLocation } from '../schema/location.ts';
import type { Parsed, Syntax } from '../syntax/syntax.ts';
import { existingPart, locate } from '../document/tree.ts';
import { maxQuotedLength } from '../text/format.ts';
import { compare, type Delta } from './compare.ts';
import { describeDelta, type ChangeClassifier } from './describe.ts';
import { restoredBy, type Restored } from './restore.ts';
import { revertEdits } from './revert.ts';

/** One semantic difference between two documents. */
export interface DocumentChange {
  readonly kind: Delta['kind'];
  readonly message: string;
  /** True if the change relaxes a restriction on the agent or the model. */
  readonly loosens: boolean;
  /** The nearest existing path in the new document. */
  readonly path: Path;
  /** The old and new text, when they are too long for the message. */
  readonly texts: readonly [before: string, after: string] | undefined;
  /** Returns the edits that revert it, or undefined if another change must be reverted first. */
  readonly revert: () => Edit[] | undefined;
  /** The entries that those edits write, for `restoringSplices`. */
  readonly restored: (edits: readonly Edit[]) => Restored[];
}

/** Lists the changes between two documents, with those that relax a restriction first. */
export function changesBetween(
  contract: Contract,
  classifyChange: ChangeClassifier,
  old: { readonly syntax: Syntax; readonly parsed: Parsed },
  now: Parsed,
): DocumentChange[] {
  const comparison = compare(
    rootLocation(contract.shape, old.parsed.node.value),
    rootLocation(contract.shape, now.node.value),
  );
  const oldSource = ({ path }: { readonly path: Path }): string | undefined => {
    const positioned = locate(old.parsed, path);
    // A string is edited in place, so that it keeps its quotes.
    return positioned && positioned.node.kind !== 'string'
      ? old.syntax.excerpt(old.parsed.text, positioned)
      : undefined;
  };
  return comparison.deltas
    .flatMap((delta): DocumentChange[] => {
      const {
        message = describeDelta(delta),
        loosens = false,
        revert,
        hidden = false,
      } = classifyChange(delta, comparison) ?? {};
      const [before, after] = [delta.before.value, delta.after.value];
      const long =
        delta.kind === 'changed' &&
        typeof before === 'string' &&
        typeof after === 'string' &&
        Math.max(before.length, after.length) > maxQuotedLength;
      const path = existingPart(now.node, delta.after.path);
      return hidden
        ? []
        : [
            {
              kind: delta.kind,
              message,
              loosens,
              path,
              texts: long ? [before, after] : undefined,
              revert: () => revert ?? revertEdits(delta, comparison, old.parsed.node, oldSource),
              restored: (edits) => restoredBy(edits, delta),
            },
          ];
    })
    .toSorted((a, b) => Number(b.loosens) - Number(a.loosens));
}
