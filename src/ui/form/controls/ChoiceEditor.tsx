import type { ReactNode } from 'react';
import { asText, type Value } from '../../../core/document/value.ts';
import { putValue } from '../../../state/dispatch.ts';
import { Segments } from '../../kit/Segments.tsx';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';

/** More choices than this go in a drop-down list. */
const maxSideBySide = 4;

export function ChoiceEditor(props: EditorProps): ReactNode {
  const { path, value, shape } = props.binding.location;

  const readOnly = useReadOnly();
  const chosen = value === undefined ? -1 : shape.choices.indexOf(value);

  const wordFor = (choice: Value): string => shape.hint.words?.[asText(choice)] ?? (asText(choice) || '""');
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
          <option key={JSON.stringify(choice)} value={index}>
            {wordFor(choice)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <Segments
      {...labelling(props)}
      label={props.label}
      options={shape.choices}
      value={value}
      disabled={readOnly}
      wordFor={wordFor}
      onChange={(choice) => putValue(path, choice)}
    />
  );
}
