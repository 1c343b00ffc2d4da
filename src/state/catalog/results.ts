import { answersOf, decisionsOf, settingOf, typeOf } from '../../contracts/catalog/decisions.ts';
import { evidenceFor, type Evidence } from '../../contracts/catalog/results/evidence.ts';
import type { Recording } from '../../contracts/catalog/results/read.ts';
import type { RecordedResult } from '../../contracts/catalog/results/row.ts';
import { sameValue } from '../../core/document/differences.ts';
import { treeBeforeRun } from '../../core/document/history.ts';
import { nodeAt } from '../../core/document/tree.ts';
import { memberOf, type Value } from '../../core/document/value.ts';
import { allOf, count, quote } from '../../core/text/format.ts';
import { dispatch, putValue, undo } from '../dispatch.ts';
import { notifyOfRevision } from '../notices.ts';
import { activeDocument } from '../store.ts';
import { defineViewState, type ViewState } from '../view-state.ts';

export interface LoadedResults {
  readonly name: string;
  readonly recording: Recording;
  readonly isMadeUp: boolean;
}

/** View state is never stored, shared or exported, and so neither are the records. */
export const loadedResults: ViewState<LoadedResults | undefined> = defineViewState<LoadedResults | undefined>(
  undefined,
  { transient: true },
);

/** The file that is being read. When another has taken its place, its result is dropped. */
export const pendingResults: ViewState<File | undefined> = defineViewState<File | undefined>(undefined, {
  transient: true,
});

const cachedEvidence = new WeakMap<readonly RecordedResult[], { answers: string; evidence: Evidence }>();

/** Like `evidenceFor`, but goes through the results again only when the decision's type or answers change. */
export function evidenceOf(results: readonly RecordedResult[], decision: Value | undefined): Evidence {
  const answers = JSON.stringify([typeOf(decision), answersOf(decision)]);
  const cached = cachedEvidence.get(results);
  if (cached?.answers === answers) return cached.evidence;
  const evidence = evidenceFor(results, decision);
  cachedEvidence.set(results, { answers, evidence });
  return evidence;
}

/** A decision's own or inherited floor. Undefined if there is no such decision, or its floor is not from 0 to 1. */
export function floorIn(root: Value | undefined, id: string): number | undefined {
  const decision = memberOf(memberOf(root, 'decisions'), id);
  const { value } = settingOf(root, decision, 'minConfidence');
  return decision !== undefined && typeof value === 'number' && value >= 0 && value <= 1 ? value : undefined;
}

/**
 * Sets the decision's own floor, never the default. A floor that it has or inherits already is not written, and
 * a run of keys that returns to the inherited floor it started from leaves it inherited. Warns if a YAML alias
 * passes the change on.
 */
export function setFloor(id: string, floor: number, run?: string): void {
  const open = activeDocument();
  const before = open?.snapshot.parsed?.node.value;
  if (!open || floor === floorIn(before, id)) return;
  const path = ['decisions', id, 'minConfidence'];
  const start = treeBeforeRun(open.history, run)?.node;
  if (start && !nodeAt(start, path) && floor === floorIn(start.value, id))
    dispatch({ changes: [{ op: 'remove', path }], run });
  else putValue(path, floor, { run });

  const others = describeOtherChanges(id, before, activeDocument()?.snapshot.parsed?.node.value);
  if (others === '') return;
  const message = `The floor of ${quote(id)} is shared through a YAML anchor, so this also changed ${others}.`;
  notifyOfRevision('side-effects', 'warning', message, { label: 'Undo', run: undo });
}

const maxNamedDecisions = 3;

/** Names what differs apart from one decision: the other decisions, by value or by floor, and the defaults. Empty if nothing does. */
function describeOtherChanges(id: string, before: Value | undefined, after: Value | undefined): string {
  const [old, now] = [decisionsOf(before), decisionsOf(after)];
  const differs = (other: string): boolean =>
    !sameValue(old[other], now[other]) || floorIn(before, other) !== floorIn(after, other);
  const names = Object.keys(now).filter((other) => other !== id && differs(other));
  const unnamed = names.length - maxNamedDecisions;
  return allOf([
    ...(sameValue(memberOf(before, 'defaults'), memberOf(after, 'defaults')) ? [] : ['the defaults']),
    ...names.slice(0, maxNamedDecisions).map(quote),
    ...(unnamed > 0 ? [count(unnamed, 'more decision')] : []),
  ]);
}
