import { useId, type ReactNode } from 'react';
import type { CallerError } from '../../../contracts/catalog/asking.ts';
import { asTyped, callerText, type Parameter } from '../../../contracts/catalog/parameters.ts';

/** What has been typed for each parameter. One that is not here is not passed. */
export type Typed = ReadonlyMap<string, string>;

interface Props {
  readonly parameters: readonly Parameter[];
  readonly typed: Typed;
  readonly errors: readonly CallerError[];
  readonly onChange: (typed: Typed) => void;
}

/** What the caller passes. None of it is in the document, so each box keeps the browser's own undo. */
export function Inputs({ parameters, typed, errors, onChange }: Props): ReactNode {
  const id = useId();
  const set = (name: string, text: string): void =>
    onChange(
      new Map(
        [...typed, [name, text] as const].filter(([other, words]) => (other === name ? text : words) !== ''),
      ),
    );
  return (
    <div className="trial-inputs" data-own-undo>
      {parameters.map((parameter, index) => {
        const { name, type, values, description } = parameter;
        const error = typed.has(name) ? errors.find((one) => one.name === name) : undefined;
        const absent =
          parameter.default === undefined
            ? 'Required'
            : `${asTyped(parameter, parameter.default) || 'Empty'}, by default`;
        const options = type === 'enum' ? values : type === 'boolean' ? ['true', 'false'] : undefined;
        const shared = {
          id: id + index,
          className: 'input',
          value: typed.get(name) ?? '',
          title: description || undefined,
          'aria-invalid': error !== undefined,
        };
        return (
          <div key={name}>
            <label className="field-head mono" htmlFor={id + index}>
              {name}
            </label>
            {options ? (
              <select {...shared} onChange={({ target }) => set(name, target.value)}>
                <option value="">{absent}</option>
                {[...new Set(options)].map((option) => (
                  <option key={option} value={option}>
                    {option}
                  </option>
                ))}
              </select>
            ) : (
              <textarea
                {...shared}
                rows={1}
                placeholder={absent}
                spellCheck={false}
                onChange={({ target }) => set(name, target.value)}
              />
            )}
            {error && <p className="draft-note">{error.message}</p>}
          </div>
        );
      })}
      <div className="trial-text">
        <label className="field-head" htmlFor={id}>
          Caller text
        </label>
        <textarea
          id={id}
          className="input"
          rows={1}
          placeholder="What the application passes in"
          value={typed.get(callerText) ?? ''}
          onChange={({ target }) => set(callerText, target.value)}
        />
      </div>
    </div>
  );
}
