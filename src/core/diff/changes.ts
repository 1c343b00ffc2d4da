import type { Contract } from '../contract/contract.ts';
import type { Edit } from '../document/edit.ts';
import type { Path } from '../document/path.ts';
import { rootLocation } from '../schema/location.ts';
import type { Parsed, Syntax } from '../syntax/syntax.ts';
import { existingPart, locate } from '../document/tree.ts';
import { longestQuoted } from '../text/format.ts';
import { compare, type Delta } from './compare.ts';
import { plainWords, type ChangeClassifier } from './describe.ts';
import { restoredBy, type Restored } from './restore.ts';
import { reverting } from './revert.ts';

/** One difference between two documents, by its meaning. */
export interface DocumentChange {
  readonly kind: Delta['kind'];
  readonly message: string;
  /** True when the agent or the model is held less tightly than before. */
  readonly loosens: boolean;
  /** The nearest place in the new document. */
  readonly path: Path;
  /** Both wordings, for a text that is too long for the message. */
  readonly texts: readonly [before: string, after: string] | undefined;
  /** Gives the edits that take it back in the new document; nothing when another has to go first. */
  readonly revert: () => Edit[] | undefined;
  /** The entries that those edits write, for `restoringSplices`. */
  readonly restored: (edits: readonly Edit[]) => Restored[];
}

/** What has changed, with whatever loosens control first. */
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
  const spell = ({ path }: { readonly path: Path }): string | undefined => {
    const positioned = locate(old.parsed, path);
    // A text is retyped and not respelt, so that it keeps its quotes.
    return positioned && positioned.node.kind !== 'string'
      ? old.syntax.excerpt(old.parsed.text, positioned)
      : undefined;
  };
  return comparison.deltas
    .flatMap((delta): DocumentChange[] => {
      const {
        message = plainWords(delta),
        loosens = false,
        revert,
        hidden = false,
      } = classifyChange(delta, comparison) ?? {};
      const [before, after] = [delta.before.value, delta.after.value];
      const long =
        delta.kind === 'changed' &&
        typeof before === 'string' &&
        typeof after === 'string' &&
        Math.max(before.length, after.length) > longestQuoted;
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
              revert: () => revert ?? reverting(delta, comparison, old.parsed.node, spell),
              restored: (edits) => restoredBy(edits, delta),
            },
          ];
    })
    .toSorted((a, b) => Number(b.loosens) - Number(a.loosens));
}
