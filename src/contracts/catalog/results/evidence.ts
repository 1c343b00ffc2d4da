import type { Value } from '../../../core/document/value.ts';
import { answersOf, decisionsOf, typeOf, type Answer, type DecisionType } from '../decisions.ts';
import { booleanIn, isMissing, numberIn } from './cells.ts';
import type { Recording } from './read.ts';
import type { RecordedResult } from './row.ts';

/** One decision's results, arranged so that any floor costs a few binary searches. Every list is sorted. */
export interface Evidence {
  readonly type: DecisionType | undefined;
  readonly total: number;
  /** Timeouts, errors and missing backends, which fall back at every floor. */
  readonly failures: number;
  /** The confidence of every result that is not a failure. */
  readonly confidences: Float64Array;
  /** The confidences of results with an expected answer that the model gave, did not give, or may have given. */
  readonly right: Float64Array;
  readonly wrong: Float64Array;
  readonly undetermined: Float64Array;
  /** The confidences of all results that do not hold the model's answer, with an expected one or without. */
  readonly hidden: Float64Array;
  /** Results that do not fit the decision as it is now. */
  readonly misfits: Readonly<Record<'type' | 'answer' | 'expected' | 'reason', readonly RecordedResult[]>>;
}

/** Returns a function that gives the decision's answer that a cell stands for, if there is one. */
function answerReader(decision: Value | undefined): (cell: Answer) => Answer | undefined {
  const [type, answers = []] = [typeOf(decision), answersOf(decision)];
  if (type === 'noul') return booleanIn;
  if (type === 'score')
    return (cell) => {
      const level = Math.round(numberIn(cell) ?? -1);
      return level >= 0 && level < answers.length ? level : undefined;
    };
  const labels = new Set(answers);
  return (cell) => {
    const text = String(cell);
    if (labels.has(text)) return text;
    // A spreadsheet or a data frame turns the label `true` into TRUE or True, and `1` into 1.0.
    const spellings = [
      text.trim(),
      /^(?:true|false)$/i.test(text) ? text.toLowerCase() : text.replace(/^(-?\d+)\.0$/, '$1'),
    ];
    return spellings.find((spelling) => labels.has(spelling));
  };
}

function ascending(amounts: readonly number[]): Float64Array {
  return Float64Array.from(amounts).toSorted();
}

/** Arranges one decision's results. This depends on the decision's type and criteria, and not on its floor. */
export function evidenceFor(results: readonly RecordedResult[], decision: Value | undefined): Evidence {
  const [type, answerIn] = [typeOf(decision), answerReader(decision)];
  const lists: Record<'confidences' | 'right' | 'wrong' | 'undetermined' | 'hidden', number[]> = {
    confidences: [],
    right: [],
    wrong: [],
    undetermined: [],
    hidden: [],
  };
  const misfits: Record<keyof Evidence['misfits'], RecordedResult[]> = {
    type: [],
    answer: [],
    expected: [],
    reason: [],
  };
  for (const result of results) {
    const { confidence } = result;
    if (confidence === undefined) continue;
    lists.confidences.push(confidence);
    if (result.reason !== undefined) misfits.reason.push(result);
    if (result.type !== undefined && result.type !== type) {
      misfits.type.push(result);
      continue;
    }
    const answer = result.answer === undefined ? undefined : answerIn(result.answer);
    const isHidden = answer === undefined && isMissing(result.answer);
    if (isHidden) lists.hidden.push(confidence);
    else if (answer === undefined) misfits.answer.push(result);
    if (result.expected === undefined) continue;
    const expected = answerIn(result.expected);
    if (expected === undefined) {
      if (!isMissing(result.expected)) misfits.expected.push(result);
    } else if (isHidden) lists.undetermined.push(confidence);
    else lists[answer === expected ? 'right' : 'wrong'].push(confidence);
  }
  return {
    type,
    total: results.length,
    failures: results.length - lists.confidences.length,
    confidences: ascending(lists.confidences),
    right: ascending(lists.right),
    wrong: ascending(lists.wrong),
    undetermined: ascending(lists.undetermined),
    hidden: ascending(lists.hidden),
    misfits,
  };
}

export interface UnknownDecision {
  readonly id: string;
  readonly rows: number;
  /** The line of its first row. */
  readonly line: number;
}

/** The decisions that the results name and the catalog does not have. */
export function unknownDecisions({ results }: Recording, root: Value | undefined): UnknownDecision[] {
  const decisions = decisionsOf(root);
  return [...results]
    .filter(([id]) => !Object.hasOwn(decisions, id))
    .map(([id, rows]) => ({ id, rows: rows.length, line: rows[0]?.line ?? 1 }));
}
