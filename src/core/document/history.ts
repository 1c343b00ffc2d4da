import type { Path } from './path.ts';
import { joinSplices, type Splice } from './splice.ts';
import type { PositionedNode } from './tree.ts';

/** The state before or after a transaction, and the splices that lead to it. */
export interface HistoryEntry {
  readonly splices: readonly Splice[];
  /** Absent when the text did not parse. */
  readonly root: PositionedNode | undefined;
  readonly selection: Path;
}

/** One undoable step, from any pane. */
export interface Transaction {
  readonly before: HistoryEntry;
  readonly after: HistoryEntry;
  /** Identifies a run of typing. Consecutive transactions of one run merge into one undo step. */
  readonly run: string | undefined;
  readonly time: number;
  /** True if another program made the change, in the document's file. */
  readonly external?: boolean;
}

export interface History {
  readonly done: readonly Transaction[];
  readonly undone: readonly Transaction[];
}

export interface HistoryStep {
  readonly history: History;
  readonly entry: HistoryEntry;
}

export const emptyHistory: History = { done: [], undone: [] };

/** A pause this long, in milliseconds, ends a run of typing. */
const runPause = 5000;

/** Adds a transaction and clears the redo stack. One that continues a run of typing merges with the last. */
export function record({ done, undone }: History, next: Transaction): History {
  const last = done.at(-1);
  const continues = next.run !== undefined && last?.run === next.run && next.time - last.time < runPause;
  if (!continues || undone.length > 0) return { done: [...done, next], undone: [] };
  const merged: Transaction = {
    ...next,
    before: { ...last.before, splices: joinSplices(next.before.splices, last.before.splices) },
    after: { ...next.after, splices: joinSplices(last.after.splices, next.after.splices) },
  };
  return { done: [...done.slice(0, -1), merged], undone: [] };
}

/** The tree before the first keystroke of a run of typing that is still going on, however long its pauses were. */
export function treeBeforeRun({ done }: History, run: string | undefined): PositionedNode | undefined {
  if (run === undefined) return undefined;
  return done[done.findLastIndex((transaction) => transaction.run !== run) + 1]?.before.root;
}

export function stepBack({ done, undone }: History): HistoryStep | undefined {
  const last = done.at(-1);
  return last && { history: { done: done.slice(0, -1), undone: [...undone, last] }, entry: last.before };
}

export function stepForward({ done, undone }: History): HistoryStep | undefined {
  const next = undone.at(-1);
  return next && { history: { done: [...done, next], undone: undone.slice(0, -1) }, entry: next.after };
}

function textOnly(transaction: Transaction): Transaction {
  return {
    ...transaction,
    run: undefined,
    before: { splices: transaction.before.splices, root: undefined, selection: [] },
    after: { splices: transaction.after.splices, root: undefined, selection: [] },
  };
}

/** For a document that has changed its syntax, and so cannot use the trees and paths of the former one. */
export function withoutTrees({ done, undone }: History): History {
  return { done: done.map(textOnly), undone: undone.map(textOnly) };
}
