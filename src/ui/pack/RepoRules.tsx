import { useState, type ReactNode } from 'react';
import { rulesInForce } from '../../contracts/ruleset/inheritance.ts';
import { nameOf, stepsUnder, breadcrumbsTo } from '../../contracts/ruleset/structure.ts';
import { toPointer } from '../../core/document/path.ts';
import { matcher } from '../../core/schema/search.ts';
import { textOf, type Value } from '../../core/document/value.ts';
import { count } from '../../core/text/format.ts';
import { labelOf, locationIn, type OpenDocument } from '../../state/document.ts';
import { addEntry } from '../../state/entries.ts';
import { addRepoRules } from '../../state/pack/add-entries.ts';
import { studio } from '../../state/store.ts';
import { AddButton } from '../form/AddButton.tsx';
import type { EditorProps } from '../form/binding.ts';
import { EntryList } from '../form/entries/EntryList.tsx';
import { Chooser, type Choice, type ChoiceGroup } from '../kit/Chooser.tsx';
import { CommandButton } from '../kit/CommandButton.tsx';
import { showDialog } from '../kit/dialogs.ts';
import { suggestRulesCommand } from './build/commands.tsx';
import { EditLink } from './EditLink.tsx';

export function RepoRules({ binding }: EditorProps): ReactNode {
  return (
    <EntryList binding={binding}>
      <div className="omitted">
        <AddButton noun="Repo rule" onClick={() => addEntry(binding.location.path)} />
        <CommandButton command={suggestRulesCommand} className="link" />
        <EditLink onClick={() => showDialog(<RulesetChooser />)}>Fill from a ruleset</EditLink>
      </div>
    </EntryList>
  );
}

/** Returns a rule's summary and detail on one line, since a pack's list item in Markdown has only one. */
function ruleText(rule: Value): string {
  return `${textOf(rule, 'summary')} ${textOf(rule, 'detail')}`.replace(/\s+/g, ' ').trim();
}

function choicesIn(open: OpenDocument): Choice[] {
  const root = locationIn(open).value;
  return [undefined, ...stepsUnder(root)].flatMap((step) => {
    const rules = rulesInForce(root, step);
    if (rules.length === 0) return [];
    return {
      id: `${open.id} ${toPointer(step?.path ?? [])}`,
      label: step ? `In force at ${nameOf(step)}` : 'Global principles',
      detail: breadcrumbsTo(step?.parent).join(' › '),
      note: count(rules.length, 'rule'),
      run: () => addRepoRules(rules.map(({ value }) => ruleText(value))),
    };
  });
}

export function RulesetChooser(): ReactNode {
  const [all] = useState(() =>
    studio
      .getState()
      .documents.filter(({ contract }) => (contract?.source?.base ?? contract?.id) === 'ruleset')
      .map((open) => ({ heading: labelOf(open), choices: choicesIn(open) })),
  );
  const groups = (query: string): ChoiceGroup[] => {
    const matches = matcher(query);
    return all.map(({ heading, choices }) => ({
      heading,
      choices: choices.filter(({ label, detail }) => matches(`${heading} ${label} ${detail}`)),
    }));
  };
  const emptyMessage =
    all.length === 0 ? 'No ruleset is open. Open one, and then come back to this pack.' : undefined;
  return (
    <Chooser
      label="Fill from a ruleset"
      placeholder="Take the global rules, or a step’s"
      groups={groups}
      emptyMessage={emptyMessage}
    />
  );
}
