import { bisect } from '../../../core/collections/bisect.ts';
import type { Evidence } from './evidence.ts';

export interface Counts {
  readonly accepted: number;
  /** Results under the floor, and failures. */
  readonly fallbacks: number;
  /** The share of all results that is accepted, from 0 to 1. */
  readonly coverage: number;
}

/** How often the accepted answers are the expected ones. */
export interface Accuracy {
  readonly correct: number;
  /** Accepted results whose answer and expected answer are both known. */
  readonly judged: number;
  /** Accepted results with an expected answer, where the record does not hold the model's. */
  readonly undetermined: number;
  /** `correct / judged`. */
  readonly rate: number;
  /** A 95% Wilson interval. Undetermined results count as wrong for `low`, and as right for `high`. */
  readonly low: number;
  readonly high: number;
  readonly isTooFew: boolean;
}

export interface CurvePoint extends Counts, Accuracy {
  readonly floor: number;
}

/** With fewer judged answers, the interval can be wider than a third of the scale. */
export const minJudged = 30;

/** How many of the ascending confidences meet the floor. One that equals it does. */
export function countAtLeast(confidences: Float64Array, floor: number): number {
  return confidences.length - bisect(confidences.length, (index) => (confidences[index] ?? 0) >= floor);
}

export function countsAt({ confidences, total }: Evidence, floor: number): Counts {
  const accepted = countAtLeast(confidences, floor);
  return { accepted, fallbacks: total - accepted, coverage: total === 0 ? 0 : accepted / total };
}

/** The lower end of the 95% Wilson score interval. */
function wilsonLow(successes: number, trials: number): number {
  if (successes === 0) return 0;
  const z = 1.959964;
  const margin = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  return (successes + z ** 2 / 2 - margin) / (trials + z ** 2);
}

/** Returns undefined if no accepted result can be judged. */
export function accuracyAt(evidence: Evidence, floor: number): Accuracy | undefined {
  const [correct, wrong] = [countAtLeast(evidence.right, floor), countAtLeast(evidence.wrong, floor)];
  const [judged, undetermined] = [correct + wrong, countAtLeast(evidence.undetermined, floor)];
  if (judged === 0) return undefined;
  return {
    correct,
    judged,
    undetermined,
    rate: correct / judged,
    low: wilsonLow(correct, judged + undetermined),
    high: 1 - wilsonLow(wrong, judged + undetermined),
    isTooFew: judged < minJudged,
  };
}

/** Accuracy against coverage, at each floor from 0 to 1 in hundredths at which it is known. */
export function accuracyCurve(evidence: Evidence): CurvePoint[] {
  return Array.from({ length: 101 }, (_, step) => step / 100).flatMap((floor) => {
    const accuracy = accuracyAt(evidence, floor);
    return accuracy ? [{ floor, ...countsAt(evidence, floor), ...accuracy }] : [];
  });
}
