import { isList, isObject } from '../../../core/document/value.ts';
import { quote } from '../../../core/text/format.ts';
import type { Answer } from '../decisions.ts';
import { failures } from '../outcome.ts';
import { booleanIn, isMissing, numberIn } from './cells.ts';

/** One recorded call. It is plain data, and does not depend on a catalog. */
export interface RecordedResult {
  readonly id: string;
  /** The line on which its row starts, from 1. */
  readonly line: number;
  /** Undefined after a timeout, an error or a missing backend. */
  readonly confidence: number | undefined;
  /** The model's own answer. Undefined if the row holds the fallback in its place. */
  readonly answer: Answer | undefined;
  readonly expected: Answer | undefined;
  /** The decision's type at the time, if it was recorded. */
  readonly type: string | undefined;
  /** Its reason, if that does not tell whether the call was accepted. */
  readonly reason?: string;
}

export interface UnreadRow {
  readonly line: number;
  /** Why, as a sentence. */
  readonly message: string;
}

export type Row = RecordedResult | UnreadRow;

/** Makes `decision_id`, `decisionId` and `Decision ID` one name. */
export function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

export const fieldNames: readonly string[] = [
  'id',
  'decisionid',
  'type',
  'value',
  'confidence',
  'minconfidence',
  'probability',
  'source',
  'reason',
  'expected',
];
const fractionNames = ['confidence', 'probability', 'minconfidence'];
const failureNames = new Set(failures.map(normalizeName));
const acceptedNames = new Set(['accepted', 'ok', 'success']);

/** Returns a row's known, non-empty fields by their normalized names, or a sentence on why they cannot be read. */
function readFields(row: Readonly<Record<string, unknown>>): Map<string, Answer> | string {
  const fields = new Map<string, Answer>();
  for (const [key, cell] of Object.entries(row)) {
    const name = fieldNames.includes(key) ? key : normalizeName(key);
    if (cell === null || !fieldNames.includes(name)) continue;
    if (typeof cell === 'number' || typeof cell === 'boolean') {
      fields.set(name, cell);
    } else if (typeof cell === 'string') {
      if (cell.trim() !== '') fields.set(name, cell);
    } else if (name === 'expected') {
      // A row whose answers are lists or objects can still be counted.
      fields.set(name, JSON.stringify(cell));
    } else if (name !== 'value') {
      const hint = isObject(cell) && '0' in cell ? ' From pandas, save with orient="records".' : '';
      return `${quote(key)} must be a single value.${hint}`;
    }
  }
  return fields;
}

/** Reads one row of either shape: a result from ai-decision, or a log row with `decision_id` and `min_confidence`. */
export function readRow(row: unknown, line: number): Row {
  if (!isObject(row)) return { line, message: 'It is not an object.' };
  const fields = readFields(row);
  if (typeof fields === 'string') return { line, message: fields };
  // In a log that has both, `id` is the row's own.
  const id = fields.get('decisionid') ?? fields.get('id');
  if (id === undefined) {
    const wrapped = Object.keys(row).find(
      (key) => isList(row[key]) && row[key].some((item) => isObject(item)),
    );
    const hint =
      wrapped === undefined ? '' : ` If ${quote(wrapped)} holds the results, save that list alone.`;
    return { line, message: `It has no "id" or "decision_id".${hint}` };
  }

  const wordIn = (name: string): string =>
    isMissing(fields.get(name)) ? '' : normalizeName(String(fields.get(name)));
  const [reason, source] = [wordIn('reason'), wordIn('source')];
  const result: RecordedResult = {
    id: String(id).trim(),
    line,
    confidence: undefined,
    answer: undefined,
    expected: fields.get('expected'),
    type: wordIn('type') || undefined,
  };
  if (failureNames.has(reason)) return result;

  const fractions: (number | undefined)[] = [];
  for (const name of fractionNames) {
    const cell = fields.get(name);
    const amount = numberIn(cell);
    const isValid = amount === undefined ? isMissing(cell) : amount >= 0 && amount <= 1;
    if (!isValid) {
      const label = name === 'minconfidence' ? 'floor' : name;
      return { line, message: `Its ${label} must be a number from 0 to 1, not ${quote(String(cell))}.` };
    }
    fractions.push(amount);
  }
  const [recorded, probability, floor = 0] = fractions;
  const confidence =
    recorded ?? (probability === undefined ? undefined : Math.max(probability, 1 - probability));
  if (confidence === undefined)
    return { line, message: 'It has no confidence, and its reason is not timeout, error or no-backend.' };

  const isAccepted = acceptedNames.has(reason) || source === 'model';
  const isKnown = isAccepted || reason === '' || reason === 'lowconfidence';
  const answered = { ...result, confidence, ...(!isKnown && { reason: String(fields.get('reason')) }) };
  const value = fields.get('value');
  const isYesOrNo = result.type
    ? result.type === 'noul'
    : isMissing(value) || booleanIn(value ?? '') !== undefined;
  if (probability !== undefined && isYesOrNo) return { ...answered, answer: probability >= 0.5 };
  // A rounded confidence can be under the floor in a row that was accepted, so the reason comes first.
  const fellBack =
    reason === 'lowconfidence' ||
    source === 'fallback' ||
    source === 'default' ||
    (!isAccepted && confidence < floor);
  return { ...answered, answer: fellBack ? undefined : value };
}
