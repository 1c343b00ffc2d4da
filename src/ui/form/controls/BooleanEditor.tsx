import type { ReactNode } from 'react';
import { putValue } from '../../../state/dispatch.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';

export function BooleanEditor(props: EditorProps): ReactNode {
  const { path, value } = props.binding.location;
  return (
    <div className="check">
      <input
        {...labelling(props)}
        type="checkbox"
        checked={value === true}
        disabled={useReadOnly()}
        onChange={({ target }) => putValue(path, target.checked)}
      />
      <span aria-hidden>{value === undefined ? 'Not set' : value === true ? 'Yes' : 'No'}</span>
    </div>
  );
}
