import { count, formatInteger, quote } from '../../../core/text/format.ts';
import type { Evidence, UnknownDecision } from './evidence.ts';
import { accuracyAt, countAtLeast, minJudged } from './figures.ts';
import type { RecordedResult } from './row.ts';

function misfitNote(
  results: readonly RecordedResult[],
  field: keyof Evidence['misfits'],
  what: string,
  effect: string,
): string | undefined {
  const [first] = results;
  if (!first) return undefined;
  const example = `${quote(String(first[field]))} on line ${formatInteger(first.line)}`;
  return `${count(results.length, 'result has', 'results have')} ${what} (${results.length > 1 ? 'such as ' : ''}${example}). ${effect}`;
}

/** Returns the caveats for the figures at this floor, as sentences. */
export function notesAt(evidence: Evidence, floor: number): string[] {
  const { type, total, failures, right, wrong, undetermined, misfits } = evidence;
  if (total === 0) return ['No result is recorded for this decision.'];
  const [accuracy, hidden] = [accuracyAt(evidence, floor), countAtLeast(evidence.hidden, floor)];
  const hasExpected = right.length + wrong.length + undetermined.length > 0;
  const leftOut = 'Accuracy leaves such results out.';
  return [
    hidden > 0 &&
      `The model’s answer is unknown for ${count(hidden, 'result')} that this floor accepts: a record of a fallback does not hold it.` +
        (type === 'noul' ? ' Record "probability" to know it.' : '') +
        (accuracy?.undetermined ? ' The interval allows for any answer there.' : ''),
    accuracy?.isTooFew &&
      `Only ${count(accuracy.judged, 'accepted answer')} can be compared with an expected one. That is too few to rely on; collect at least ${minJudged}.`,
    hasExpected && !accuracy && 'At this floor, no accepted answer can be compared with an expected one.',
    !hasExpected &&
      misfits.expected.length + misfits.type.length === 0 &&
      failures < total &&
      'Without "expected" answers, the records cannot tell whether the accepted ones are right.',
    failures > 0 &&
      `${count(failures, 'call')} timed out, failed or had no backend, and ${failures === 1 ? 'falls' : 'fall'} back at every floor.`,
    accuracy && type === 'score' && 'A score counts as right when it rounds to the expected level.',
    misfitNote(
      misfits.reason,
      'reason',
      'an unknown reason',
      'Such results are counted by their confidence. A failed call needs the reason timeout, error or no-backend.',
    ),
    misfitNote(misfits.type, 'type', 'another type than this decision', leftOut),
    misfitNote(misfits.expected, 'expected', 'an expected answer that this decision cannot give', leftOut),
    misfitNote(misfits.answer, 'answer', 'an answer that this decision cannot give', 'It is never right.'),
  ].filter((note) => typeof note === 'string');
}

export function unknownDecisionNote({ id, rows, line }: UnknownDecision): string {
  const where = `${rows === 1 ? 'on' : 'from'} line ${formatInteger(line)}`;
  return `The catalog has no decision ${quote(id)}, so ${count(rows, 'row')} ${where} ${rows === 1 ? 'is' : 'are'} left out.`;
}
