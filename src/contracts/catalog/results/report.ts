import { memberOf, type Value } from '../../../core/document/value.ts';
import { decisionsOf } from '../decisions.ts';
import { floorOf } from '../outcome.ts';
import { evidenceFor, unknownDecisions, type UnknownDecision } from './evidence.ts';
import { accuracyAt, countsAt } from './figures.ts';
import { notesAt } from './notes.ts';
import type { Recording } from './read.ts';
import type { UnreadRow } from './row.ts';

export interface DecisionReport {
  readonly id: string;
  readonly floor: number;
  readonly accepted: number;
  readonly fallbacks: number;
  /** This and the next three are absent when no accepted answer can be compared with an expected one. */
  readonly accuracy?: number;
  readonly interval?: readonly [low: number, high: number];
  readonly correct?: number;
  readonly judged?: number;
  readonly notes: readonly string[];
}

/** The JSON output of `replay`. */
export interface ReplayReport {
  readonly decisions: readonly DecisionReport[];
  readonly rows: number;
  readonly unread: readonly UnreadRow[];
  readonly unknownDecisions: readonly UnknownDecision[];
}

/** Counts the recorded calls that the catalog's floors would accept, and how many of those are right. */
export function replayReport(root: Value | undefined, recording: Recording): ReplayReport {
  const all = decisionsOf(root);
  const decisions = Object.keys(all).map((id): DecisionReport => {
    const decision = memberOf(all, id);
    const [evidence, floor] = [
      evidenceFor(recording.results.get(id) ?? [], decision),
      floorOf(root, decision),
    ];
    const [{ accepted, fallbacks }, accuracy] = [countsAt(evidence, floor), accuracyAt(evidence, floor)];
    return {
      id,
      floor,
      accepted,
      fallbacks,
      ...(accuracy && {
        accuracy: accuracy.rate,
        interval: [accuracy.low, accuracy.high],
        correct: accuracy.correct,
        judged: accuracy.judged,
      }),
      notes: notesAt(evidence, floor),
    };
  });
  const { rowCount: rows, unread } = recording;
  return { decisions, rows, unread, unknownDecisions: unknownDecisions(recording, root) };
}
