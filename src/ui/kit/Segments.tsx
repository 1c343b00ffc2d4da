import { useId, type ReactNode } from 'react';

interface Props<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option | undefined;
  readonly onChange: (option: Option) => void;
  /** Returns an option's label. */
  readonly wordFor?: (option: Option) => string;
  readonly disabled?: boolean;
}

/** A few radio buttons, side by side. */
export function Segments<Option>({
  label,
  options,
  value,
  onChange,
  wordFor = String,
  disabled,
  ...rest
}: Props<Option>): ReactNode {
  const group = useId();
  return (
    <div {...rest} className="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={JSON.stringify(option)}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            disabled={disabled}
            onChange={() => onChange(option)}
          />
          {wordFor(option)}
        </label>
      ))}
    </div>
  );
}
