import { differences } from '../differences.ts';
import { Refusal, type Edit } from '../edit.ts';
import { widenDamage } from '../identity.ts';
import { reconcile } from '../reconcile.ts';
import { applySplice, mergeSplices } from '../splice.ts';
import type { Parsed, Syntax } from '../../syntax/syntax.ts';
import { aliasAlong, freshKey, type TreeNode } from '../tree.ts';
import { createDraft, recordEdit, valueOfDraft, type Draft } from './draft.ts';
import { planPass } from './plan.ts';

export interface Batch {
  /** How many of the edits, from the first, could be written together. */
  readonly size: number;
  /** The result. Undefined if the edits interfered with each other, or one was refused. */
  readonly parsed: Parsed | undefined;
}

/**
 * Makes as many of the edits as it can for the cost of two parses. Their splices are all worked out on one
 * text and merged, and the result counts only if it parses to the value that the edits ask for.
 */
export function applyBatch(syntax: Syntax, start: Parsed, edits: readonly Edit[]): Batch {
  const draft = createDraft(start.node);
  let size = 0;
  try {
    for (const edit of edits) {
      if (!recordEdit(draft, edit)) break;
      size += 1;
    }
    const first = size > 1 ? writePass(syntax, start, planPass(draft, 1)) : undefined;
    const second = first && writePass(syntax, first, planPass(draft, 2));
    const isCorrect = second && matches(draft, second.node) && keepsKeyOrder(draft, second.node);
    return { size, parsed: isCorrect ? { ...second, node: withKeys(draft, second.node) } : undefined };
  } catch (error) {
    // Making the edits one by one finds out which is refused, and why.
    if (error instanceof Refusal) return { size, parsed: undefined };
    throw error;
  }
}

function writePass(syntax: Syntax, parsed: Parsed, edits: readonly Edit[]): Parsed | undefined {
  if (edits.length === 0) return parsed;
  const splices = edits.flatMap(
    (edit) => syntax.quickSplices?.(parsed, edit) ?? syntax.splices(parsed, edit),
  );
  if (splices.length === 0) return parsed;
  const change = mergeSplices(parsed.text, splices);
  if (!change) return undefined;
  const text = applySplice(parsed.text, change);
  const result = syntax.parse(text, { parsed, damage: widenDamage(undefined, change) });
  return 'error' in result ? undefined : { ...result.root, text };
}

/** A YAML alias changes along with its anchor, so it may differ from the draft. */
function matches(draft: Draft, root: TreeNode): boolean {
  return differences(valueOfDraft(draft), root.value).every(
    ({ path }) => aliasAlong(root, path) !== undefined,
  );
}

/** Values compare equal with their keys in any order. */
function keepsKeyOrder({ children }: Draft, { entries }: TreeNode): boolean {
  return (children?.current ?? []).every((child, index) => {
    const entry = entries[index];
    return entry && (child.name ?? index) === entry.segment && keepsKeyOrder(child, entry.node);
  });
}

/** Gives every node the key that it had before the edits, so that the selection and the views can follow it. */
function withKeys(draft: Draft | undefined, node: TreeNode): TreeNode {
  if (!draft?.node) return withFreshKeys(node);
  const { children } = draft;
  if (!children) return reconcile(draft.node, draft.edit?.op === 'set' ? withFreshKeys(node) : node);
  const entries = node.entries.map((entry) => {
    const { segment } = entry;
    const child = typeof segment === 'number' ? children.current[segment] : children.byName.get(segment);
    return { ...entry, node: withKeys(child, entry.node) };
  });
  return { ...node, key: draft.node.key, entries };
}

/** Gives a subtree new keys, since the parser may have matched a new node with an old one that has moved. */
function withFreshKeys(node: TreeNode): TreeNode {
  const entries = node.entries.map((entry) => ({ ...entry, node: withFreshKeys(entry.node) }));
  return { ...node, key: freshKey(), entries };
}
