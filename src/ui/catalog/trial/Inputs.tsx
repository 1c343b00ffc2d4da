import { useId, type ReactNode } from 'react';
import type { CallerError } from '../../../contracts/catalog/request.ts';
import { formatTypedValue } from '../../../contracts/catalog/parameters.ts';
import { withInput, type Trial, type TrialInput } from '../../../state/catalog/trial.ts';
import { TextBox } from '../../form/controls/TextBox.tsx';

interface Props {
  readonly inputs: readonly TrialInput[];
  readonly trial: Trial;
  readonly errors: readonly CallerError[];
  readonly onChange: (trial: Trial) => void;
}

/** What the caller passes. None of it is in the document, so each box keeps the browser's own undo. */
export function Inputs({ inputs, trial, errors, onChange }: Props): ReactNode {
  const id = useId();
  const messages = new Map(errors.map(({ name, message }) => [name, message]));
  return (
    <div className="trial-inputs" data-own-undo>
      {inputs.map((input) => (
        <ParameterInput
          key={input.key}
          input={input}
          error={input.text === undefined ? undefined : messages.get(input.parameter.name)}
          onChange={(text) => onChange(withInput(trial, input.key, text))}
        />
      ))}
      <div className="trial-text">
        <label className="field-head" htmlFor={id}>
          Caller text
        </label>
        <TextBox
          id={id}
          placeholder="What the application passes in"
          value={trial.callerText}
          onText={(callerText) => onChange({ ...trial, callerText })}
        />
      </div>
    </div>
  );
}

interface InputProps {
  readonly input: TrialInput;
  readonly error: string | undefined;
  readonly onChange: (text: string | undefined) => void;
}

function ParameterInput({ input: { parameter, options, text }, error, onChange }: InputProps): ReactNode {
  const id = useId();
  const { name, type, description } = parameter;
  const absent =
    parameter.default === undefined
      ? 'Required'
      : `${formatTypedValue(parameter, parameter.default) || 'Empty'}, by default`;
  const shared = { id, title: description || undefined, 'aria-invalid': error !== undefined };
  return (
    <div>
      <label className="field-head mono" htmlFor={id}>
        {name}
      </label>
      {options ? (
        // By position, since an enum may have the empty text among its values.
        <select
          {...shared}
          className="input"
          value={text === undefined ? -1 : options.indexOf(text)}
          onChange={({ target }) => onChange(options[Number(target.value)])}
        >
          <option value={-1}>{absent}</option>
          {options.map((option, index) => (
            <option key={option} value={index}>
              {option || 'Empty text'}
            </option>
          ))}
        </select>
      ) : (
        <TextBox
          {...shared}
          placeholder={text === '' ? 'Empty text' : absent}
          spellCheck={false}
          value={text ?? ''}
          onText={(typed) => onChange(typed || undefined)}
        />
      )}
      {type === 'string' && !text && parameter.default !== '' && (
        <label className="trial-empty">
          <input
            type="checkbox"
            aria-label={`Pass empty text as ${name}`}
            checked={text === ''}
            onChange={({ target }) => onChange(target.checked ? '' : undefined)}
          />
          Pass empty text
        </label>
      )}
      {error && <p className="draft-note">{error}</p>}
    </div>
  );
}
