import type { ReactNode } from 'react';
import { parentOf, type Path } from '../../../core/document/path.ts';
import { addItems, addSection } from '../../../state/rule-file/add-parts.ts';
import { gapForSection, onRuleFileTarget } from '../../../state/rule-file/commands.ts';
import { gapAtEnd } from '../../../state/rule-file/parts.ts';
import { AddButton } from '../../form/AddButton.tsx';
import type { Binding, EditorProps } from '../../form/binding.ts';
import { QuickAdd } from '../../form/controls/QuickAdd.tsx';
import { EntryList } from '../../form/entries/EntryList.tsx';
import { targetAt } from '../../kit/target.ts';

function gapAtEndOf({ location }: Binding, list: 'content' | 'sections'): Path {
  return gapAtEnd({ path: parentOf(location.path), value: location.parent?.value }, list);
}

/** The items and other blocks under a heading, with a box in which a sentence becomes an item. */
export function Blocks({ binding }: EditorProps): ReactNode {
  return (
    <EntryList binding={binding}>
      <QuickAdd
        label="New rule"
        placeholder="Type a rule and press Enter, or paste a list"
        onAdd={(text) => addItems(gapAtEndOf(binding, 'content'), text) !== undefined}
      />
    </EntryList>
  );
}

const addToFile = onRuleFileTarget((found) => () => addSection(gapForSection(found), 'form'));

export function Sections({ binding }: EditorProps): ReactNode {
  const isOutermost = binding.location.path.length === 1;
  return (
    <EntryList binding={binding}>
      {isOutermost ? (
        <AddButton noun="Section" onClick={() => addToFile(targetAt([]))?.()} />
      ) : (
        <AddButton noun="Subsection" onClick={() => addSection(gapAtEndOf(binding, 'sections'), 'form')} />
      )}
    </EntryList>
  );
}
