import { destinationOf, type Edit } from './edit.ts';
import { adoptKeys, keysAfterMove, pathOfKey } from './identity.ts';
import { nodeAt, type TreeNode } from './tree.ts';

/** Returns the tree that was parsed after a `move` or `set`, in which the moved or replaced node has the key that it had before. */
export type KeepKeys = (after: TreeNode, before: TreeNode, edit: Edit) => TreeNode;

/** For a parser that matches nodes by offset, and so never follows the edited node. */
export const restoreKeys: KeepKeys = (after, before, edit) => {
  const donor = nodeAt(before, edit.op === 'move' ? edit.from : edit.path);
  return donor ? adoptKeys(after, edit.op === 'move' ? destinationOf(edit) : edit.path, donor) : after;
};

/** For a parser that matches nodes by value, and so has usually followed the edited node already. */
export const restoreLostKeys: KeepKeys = (after, before, edit) => {
  const donor = nodeAt(before, edit.op === 'move' ? edit.from : edit.path);
  return donor && pathOfKey(after, donor.key) ? after : restoreKeys(after, before, edit);
};

/** For a parser that may take list items that begin alike for each other. After a move, every key is restored. */
export const restoreListKeys: KeepKeys = (after, before, edit) => {
  if (edit.op !== 'move') return restoreLostKeys(after, before, edit);
  const destination = destinationOf(edit);
  const isFollowed = nodeAt(after, destination)?.key === nodeAt(before, edit.from)?.key;
  return isFollowed ? after : keysAfterMove(after, before, edit.from, destination);
};
