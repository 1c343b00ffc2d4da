import { memberOf, type Value } from '../../core/document/value.ts';
import { settingOf, type Answer } from './decisions.ts';

export const failures = ['timeout', 'error', 'no-backend'] as const;
export type Failure = (typeof failures)[number];

/** A simulated reply from the backend. */
export type Reply =
  | { readonly failure: Failure }
  /** A label, or an expected level, which need not be whole. */
  | { readonly answer: string | number; readonly confidence: number }
  /** For yes or no: the probability of yes. */
  | { readonly probability: number };

export interface Outcome {
  readonly value: Value | undefined;
  /** Absent when the model's own answer was accepted. */
  readonly reason?: Failure | 'low-confidence';
  /** The model's answer, if it gave one. */
  readonly answer?: Answer;
  readonly confidence?: number;
  readonly floor: number;
}

/** Returns a decision's floor: its effective `minConfidence`, below which the caller gets the fallback. */
export function floorOf(root: Value | undefined, decision: Value | undefined): number {
  const { value } = settingOf(root, decision, 'minConfidence');
  return typeof value === 'number' ? value : Number(settingOf(undefined, undefined, 'minConfidence').value);
}

/**
 * Returns what the caller gets. As in ai-decision, a confidence equal to the floor is accepted, without
 * rounding.
 */
export function outcomeOf(root: Value | undefined, decision: Value | undefined, reply: Reply): Outcome {
  const [floor, fallback] = [floorOf(root, decision), memberOf(decision, 'fallback')];
  if ('failure' in reply) return { value: fallback, reason: reply.failure, floor };
  const { answer, confidence } =
    'probability' in reply
      ? { answer: reply.probability >= 0.5, confidence: Math.max(reply.probability, 1 - reply.probability) }
      : reply;
  return confidence >= floor
    ? { value: answer, answer, confidence, floor }
    : { value: fallback, reason: 'low-confidence', answer, confidence, floor };
}

/** The confidence to two decimals, or to as many more as it takes to show it on the correct side of the floor. */
export function formatConfidence(confidence: number, floor: number): string {
  for (let digits = 2; digits <= 15; digits += 1) {
    const text = confidence.toFixed(digits);
    if (Number(text) >= floor === confidence >= floor) return text;
  }
  return String(confidence);
}
