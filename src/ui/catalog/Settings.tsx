import type { ReactNode } from 'react';
import {
  decisionTypes,
  settingOf,
  settingText,
  type DecisionType,
  type SettingName,
} from '../../contracts/catalog/decisions.ts';
import { parentOf } from '../../core/document/path.ts';
import { retypeDecision } from '../../state/catalog/change-type.ts';
import { locationIn } from '../../state/document.ts';
import { labelling, type EditorProps } from '../form/binding.ts';
import { NumberEditor } from '../form/controls/NumberEditor.tsx';
import { TextEditor } from '../form/controls/TextEditor.tsx';
import { Segments } from '../kit/Segments.tsx';
import { useDocument, useReadOnly } from '../kit/use-studio.ts';

const typeNames: Readonly<Record<DecisionType, string>> = {
  choice: 'Choice',
  score: 'Score',
  noul: 'Yes / no',
};
const settingNames: readonly SettingName[] = ['maker', 'model', 'minConfidence'];

export function TypeSwitch(props: EditorProps): ReactNode {
  const { path, value } = props.binding.location;
  return (
    <Segments
      {...labelling(props)}
      label={props.label}
      options={decisionTypes}
      value={decisionTypes.find((type) => type === value)}
      wordFor={(type) => typeNames[type]}
      disabled={useReadOnly()}
      onChange={(type) => retypeDecision(parentOf(path), type)}
    />
  );
}

/** A decision's own maker, model or floor. While it has none, the box shows the inherited value and its source. */
export function Inherited(props: EditorProps): ReactNode {
  const name = settingNames.find((one) => one === props.binding.location.path.at(-1)) ?? 'maker';
  const placeholder = useDocument((open) => {
    const { value, origin } = settingOf(locationIn(open).value, undefined, name);
    return value === undefined
      ? 'None: the maker chooses'
      : `${settingText(open.snapshot.parsed?.node, undefined, name)}, ${origin === 'defaults' ? 'from Defaults' : 'built in'}`;
  });
  const Editor = name === 'minConfidence' ? NumberEditor : TextEditor;
  return (
    <div className="decision-setting">
      <Editor {...props} placeholder={placeholder} />
    </div>
  );
}
