import type { ReactNode } from 'react';
import {
  answersOf,
  settingText,
  typeOf,
  wordFor,
  type SettingName,
} from '../../contracts/catalog/decisions.ts';
import type { TreeNode } from '../../core/document/tree.ts';
import { memberOf, textOf, type Value } from '../../core/document/value.ts';
import { count, shorten } from '../../core/text/format.ts';
import { select } from '../../state/dispatch.ts';
import type { EditorProps } from '../form/binding.ts';
import { EntryList } from '../form/entries/EntryList.tsx';
import type { RowProps } from '../form/refinements.ts';
import { ProblemMark, useProblemsUnder } from '../kit/ProblemMark.tsx';
import { useDocument } from '../kit/use-studio.ts';

export function DecisionTable({ binding }: EditorProps): ReactNode {
  return (
    <div className="row-table">
      {(binding.node?.entries.length ?? 0) > 0 && (
        <div className="decision-row table-head" aria-hidden>
          <span>Decision</span>
          <span>Type</span>
          <span>Fallback</span>
          <span>Floor</span>
          <span>Maker</span>
        </div>
      )}
      <EntryList binding={binding} />
    </div>
  );
}

function kindOfDecision(decision: Value | undefined): string {
  const [type, size = 0] = [typeOf(decision), answersOf(decision)?.length];
  if (!type) return shorten(textOf(decision, 'type'), 20);
  return type === 'noul' ? 'yes / no' : `${type}, ${count(size, type === 'choice' ? 'label' : 'level')}`;
}

export function DecisionRow({ binding: { location, node }, children }: RowProps): ReactNode {
  const { path, value } = location;
  return (
    <div className="decision-row table-row">
      <button type="button" className="card-opener" onClick={() => select({ path, focus: 'form' })}>
        <span className="mono">{path.at(-1)}</span> <ProblemMark counts={useProblemsUnder(node?.key)} />{' '}
        <small>{shorten(textOf(value, 'description'), 90)}</small>
      </button>
      <span>{kindOfDecision(value)}</span>
      <span>
        <span className="visually-hidden">Fallback </span>
        {shorten(wordFor(memberOf(value, 'fallback')), 200)}
      </span>
      <SettingCell decision={node} name="minConfidence" spoken="Floor" />
      <SettingCell decision={node} name="maker" spoken="Maker" />
      {children}
    </div>
  );
}

interface SettingProps {
  readonly decision: TreeNode | undefined;
  readonly name: SettingName;
  /** The column's name, for screen readers. */
  readonly spoken: string;
}

function SettingCell({ decision, name, spoken }: SettingProps): ReactNode {
  const words = useDocument(({ snapshot }) => settingText(snapshot.parsed?.node, decision, name));
  const inherited = memberOf(decision?.value, name) === undefined;
  return (
    <span data-inherited={inherited} title={inherited ? 'Inherited' : undefined}>
      <span className="visually-hidden">{inherited ? `Inherited ${spoken.toLowerCase()}` : spoken} </span>
      {shorten(words, 200)}
    </span>
  );
}
