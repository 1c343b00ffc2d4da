import { useState, type ReactNode } from 'react';
import { rulesInForce } from '../../contracts/ruleset/inheritance.ts';
import { sentencesIn } from '../../contracts/ruleset/sentences.ts';
import { nameOf, stepAt } from '../../contracts/ruleset/structure.ts';
import type { Path } from '../../core/path.ts';
import { shorten } from '../../core/wording.ts';
import { addRules } from '../../state/ruleset/building.ts';
import { activeDocument } from '../../state/store.ts';
import type { EditorProps } from '../form/binding.ts';
import { QuickAdd } from '../form/controls/QuickAdd.tsx';
import { EntryList } from '../form/entries/EntryList.tsx';
import { useSettledValue } from '../kit/use-studio.ts';
import { RulesInForce } from './RulesInForce.tsx';
import './ruleset.css';

/** A step's rules or the global principles, with a box in which a sentence becomes a rule. */
export function RuleList({ binding }: EditorProps): ReactNode {
  const { path } = binding.place;
  const add = (text: string): boolean => {
    const open = activeDocument();
    return open !== undefined && addRules(open, path, sentencesIn(text));
  };
  return (
    <div className="rule-list">
      <EntryList binding={binding}>
        <QuickAdd label="New rule" placeholder="Type a rule and press Enter, or paste a list" onAdd={add} />
      </EntryList>
      <Inherited path={path} />
    </div>
  );
}

function Inherited({ path }: { readonly path: Path }): ReactNode {
  const root = useSettledValue();
  const [open, setOpen] = useState(false);
  const step = stepAt(root, path);
  const rules = step ? rulesInForce(root, step.parent) : [];
  if (rules.length === 0) return null;
  const origins = [...new Set(rules.map(({ from }) => from))].map((origin) => {
    const amount = rules.filter(({ from }) => from === origin).length;
    return origin ? `${amount} from “${shorten(nameOf(origin), 30)}”` : `${amount} global`;
  });
  return (
    <details className="inherited" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {rules.length} more in force here: {origins.join(', ')}
      </summary>
      {open && <RulesInForce label="Inherited rules" rules={rules} step={step} />}
    </details>
  );
}
