import { useId, type ReactNode } from 'react';
import type { Value } from '../../../core/value.ts';
import { putValue } from '../../../state/editing.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';

/** More choices than this go in a drop-down list. */
const maxSideBySide = 4;

function wordFor(choice: Value): string {
  return typeof choice === 'string' ? choice : JSON.stringify(choice);
}

export function ChoiceEditor(props: EditorProps): ReactNode {
  const { path, value, shape } = props.binding.place;
  const group = useId();
  const readOnly = useReadOnly();
  const chosen = value === undefined ? -1 : shape.choices.indexOf(value);

  if (shape.choices.length > maxSideBySide) {
    return (
      <select
        {...labelling(props)}
        className="input"
        value={chosen}
        disabled={readOnly}
        onChange={({ target }) => putValue(path, shape.choices[Number(target.value)] ?? null)}
      >
        {chosen < 0 && (
          <option value={-1} disabled>
            {value === undefined ? 'Choose…' : wordFor(value)}
          </option>
        )}
        {shape.choices.map((choice, index) => (
          <option key={wordFor(choice)} value={index}>
            {wordFor(choice)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div {...labelling(props)} className="segments" role="radiogroup" aria-label={props.label}>
      {shape.choices.map((choice, index) => (
        <label key={wordFor(choice)}>
          <input
            type="radio"
            name={group}
            checked={index === chosen}
            disabled={readOnly}
            onChange={() => putValue(path, choice)}
          />
          {shape.hint.words?.[wordFor(choice)] ?? wordFor(choice)}
        </label>
      ))}
    </div>
  );
}
