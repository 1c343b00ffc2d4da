import { Refusal } from '../core/edit.ts';
import { stepBack, stepForward, type History, type Travel } from '../core/history.ts';
import type { Path } from '../core/path.ts';
import { put } from '../core/schema/put.ts';
import type { Value } from '../core/value.ts';
import { placeIn } from './document.ts';
import { notify } from './notices.ts';
import { nextSelection, type SelectionRequest } from './selection.ts';
import { activeDocument, updateDocument } from './store.ts';
import { transact, travel, type Proposal } from './transaction.ts';

/** How long after the last key, in milliseconds, the outline, the graph and the check catch up. */
const settleDelay = 150;

const settleTimers = new Map<number, ReturnType<typeof setTimeout>>();

let lastRun = 0;

/** A name for a new run of typing. */
export function newRun(): string {
  lastRun += 1;
  return `run ${lastRun}`;
}

/** The one way to change the active document. Gives the reason when the change is refused. */
export function propose(proposal: Proposal): string | undefined {
  const document = activeDocument();
  if (!document) return 'No document is open.';
  try {
    const next = transact(document, proposal, Date.now());
    updateDocument(document.id, () => next);
    if (next.settled !== next.snapshot) settleSoon(document.id);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** Proposes, and tells the user of a refusal. True when the change was made. */
export function dispatch(proposal: Proposal): boolean {
  const refusal = propose(proposal);
  if (refusal !== undefined) notify('error', refusal);
  return refusal === undefined;
}

/** Gives a place a value, whether or not it has one yet. */
export function putValue(
  path: Path,
  value: Value,
  options: Omit<Proposal, 'changes'> & { readonly spelling?: string } = {},
): boolean {
  const document = activeDocument();
  return (
    document !== undefined &&
    dispatch({ ...options, changes: [put(placeIn(document, path), value, options.spelling)] })
  );
}

export function select(request: SelectionRequest): void {
  updateDocument(activeDocument()?.id, (document) => ({
    ...document,
    selection: nextSelection(document.selection, request),
  }));
}

export function undo(): void {
  go(stepBack);
}

export function redo(): void {
  go(stepForward);
}

function go(step: (history: History) => Travel | undefined): void {
  const document = activeDocument();
  const way = document && step(document.history);
  if (way) updateDocument(document.id, (current) => travel(current, way));
}

function settleSoon(id: number): void {
  clearTimeout(settleTimers.get(id));
  const settle = (): void => {
    settleTimers.delete(id);
    updateDocument(id, (document) => ({ ...document, settled: document.snapshot }));
  };
  settleTimers.set(id, setTimeout(settle, settleDelay));
}
