import type { ReactNode } from 'react';

interface Props {
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function SearchRules({ value, onChange }: Props): ReactNode {
  return (
    <input
      className="input"
      type="search"
      aria-label="Search rules"
      placeholder="Search rules"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

interface SelectProps extends Props {
  readonly label: string;
  /** The label of the empty value, which filters nothing out. */
  readonly any: string;
  /** Labels by value. */
  readonly options: ReadonlyMap<string, string>;
}

export function FilterSelect({ label, any, options, value, onChange }: SelectProps): ReactNode {
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{any}</option>
      {value !== '' && !options.has(value) && <option value={value}>No longer there</option>}
      {[...options].map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
