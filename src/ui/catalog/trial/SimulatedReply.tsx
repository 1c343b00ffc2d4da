import { useId, type CSSProperties, type ReactNode } from 'react';
import {
  failures,
  floorOf,
  formatConfidence,
  outcomeOf,
  type Failure,
  type Outcome,
  type Reply,
} from '../../../contracts/catalog/outcome.ts';
import { settingOf, typeOf, wordFor, type Answer } from '../../../contracts/catalog/decisions.ts';
import type { Value } from '../../../core/document/value.ts';
import type { Trial } from '../../../state/catalog/trial.ts';
import { Segments } from '../../kit/Segments.tsx';
import { formatDecimal } from '../format-decimal.ts';
import { Select } from '../Select.tsx';

interface Props {
  readonly root: Value | undefined;
  readonly decision: Value | undefined;
  readonly answers: readonly Answer[];
  readonly trial: Trial;
  readonly onChange: (trial: Trial) => void;
}

const events = ['answers', ...failures] as const;
const eventWords = {
  answers: 'answers',
  timeout: 'times out',
  error: 'fails',
  'no-backend': 'is unavailable',
};
const causes: Readonly<Record<Failure, string>> = {
  timeout: 'The maker timed out',
  error: 'The maker failed',
  'no-backend': 'The maker is unavailable',
};
/** More labels than this go in a drop-down list. */
const maxSideBySide = 8;

/** Lets the user enter a model's reply, and shows what the caller would get. */
export function SimulatedReply({ root, decision, answers, trial, onChange }: Props): ReactNode {
  const [type, floor] = [typeOf(decision), floorOf(root, decision)];
  const { event, confidence, probability } = trial;
  const label = String(answers.find((answer) => answer === trial.label) ?? answers[0]);
  const expected = Math.min(trial.level, answers.length - 1);
  const answered: Reply =
    type === 'noul' ? { probability } : { answer: type === 'score' ? expected : label, confidence };
  const outcome = outcomeOf(root, decision, event === 'answers' ? answered : { failure: event });
  const LabelPicker = answers.length > maxSideBySide ? Select : Segments<string>;

  return (
    <>
      <h3>If the maker ({wordFor(settingOf(root, decision, 'maker').value)})…</h3>
      <Segments
        label="If the maker"
        options={events}
        value={event}
        wordFor={(one) => eventWords[one]}
        onChange={(next) => onChange({ ...trial, event: next })}
      />
      {event === 'answers' && type === 'choice' && (
        <LabelPicker
          label="Its answer"
          options={answers.map(String)}
          value={label}
          onChange={(next) => onChange({ ...trial, label: next })}
        />
      )}
      {event === 'answers' && type === 'score' && (
        <Slider
          label="Expected level"
          value={expected}
          max={answers.length - 1}
          onChange={(level) => onChange({ ...trial, level })}
        />
      )}
      {event === 'answers' && (
        <Slider
          label={type === 'noul' ? 'Probability of yes' : 'Confidence'}
          value={type === 'noul' ? probability : confidence}
          max={1}
          fallbackRange={type === 'noul' ? [Math.min(0.5, 1 - floor), Math.max(0.5, floor)] : [0, floor]}
          floor={floor}
          onChange={(next) =>
            onChange(type === 'noul' ? { ...trial, probability: next } : { ...trial, confidence: next })
          }
        />
      )}
      <Verdict {...outcome} />
    </>
  );
}

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** The range in which the fallback is used. */
  readonly fallbackRange?: readonly [from: number, to: number];
  readonly floor?: number;
  readonly onChange: (value: number) => void;
}

function Slider({ label, value, max, fallbackRange, floor, onChange }: SliderProps): ReactNode {
  const id = useId();
  const bands: CSSProperties & Record<string, string | undefined> = {
    '--from': fallbackRange && `${fallbackRange[0] * 100}%`,
    '--to': fallbackRange && `${fallbackRange[1] * 100}%`,
  };
  return (
    <div className="slider" style={bands} data-banded={fallbackRange !== undefined}>
      <div className="trial-head">
        <label htmlFor={id}>{label}</label>
        <strong aria-hidden>{formatDecimal(value)}</strong>
      </div>
      <input
        id={id}
        type="range"
        min={0}
        max={max}
        step={max > 1 ? 0.05 : 0.01}
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      {floor !== undefined && <span className="slider-floor">floor {formatDecimal(floor)}</span>}
    </div>
  );
}

function describeResult(value: Value | undefined): string {
  if (typeof value === 'string') return `“${value}”`;
  if (typeof value === 'boolean') return `${value} (${wordFor(value)})`;
  return value === undefined ? 'nothing' : wordFor(value);
}

function Verdict({ value, reason, answer, confidence = 0, floor }: Outcome): ReactNode {
  const leaning = typeof answer === 'boolean' ? `The model leans to ${wordFor(answer)}. ` : '';
  const confidenceText = `${leaning}Its confidence of ${formatConfidence(confidence, floor)}`;
  const isRoundingError = answer === false && confidence < floor && floor - confidence < 1e-12;
  return (
    <p className="verdict" role="status" aria-label="Outcome" data-tone={reason ? 'warning' : 'good'}>
      <strong>The caller gets {describeResult(value)}</strong>,{' '}
      {reason ? 'the fallback' : 'the model’s answer'}.{' '}
      <span>
        {reason === undefined && confidence === floor && 'A confidence equal to the floor is accepted.'}
        {reason === undefined &&
          confidence > floor &&
          answer === false &&
          `Its confidence in no is ${formatConfidence(confidence, floor)}.`}
        {reason === 'low-confidence' &&
          `${confidenceText} is under the floor of ${formatDecimal(floor)} (reason: low-confidence).`}
        {isRoundingError && ' The confidence of a no is 1 − p in floating point, and is not rounded.'}
        {reason && reason !== 'low-confidence' && `${causes[reason]} (reason: ${reason}).`}
      </span>
    </p>
  );
}
