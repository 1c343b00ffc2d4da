import { useMemo, type ReactNode } from 'react';
import { nameOf, breadcrumbsTo } from '../../../contracts/ruleset/structure.ts';
import { locationAt, rootLocation, type SchemaLocation } from '../../../core/schema/location.ts';
import { textOf, textsOf } from '../../../core/document/value.ts';
import { shorten } from '../../../core/text/format.ts';
import { effectiveContract } from '../../../state/document.ts';
import { select } from '../../../state/dispatch.ts';
import { filterRows, noFilter, ruleRows, type RuleRow } from '../../../state/ruleset/rules-table.ts';
import { defineViewState } from '../../../state/view-state.ts';
import { ChoiceBadge } from '../../kit/ChoiceBadge.tsx';
import { ProblemMark, useProblemsUnder } from '../../kit/ProblemMark.tsx';
import { RulesTable } from '../../kit/RulesTable.tsx';
import { useDocument } from '../../kit/use-studio.ts';
import { useViewState } from '../../kit/use-view-state.ts';
import { BulkActions } from './BulkActions.tsx';
import { RuleFilters } from './RuleFilters.tsx';
import './tables.css';

const filterState = defineViewState(noFilter);

export default function RulesView(): ReactNode {
  const { shape } = useDocument(effectiveContract);
  const node = useDocument(({ settled }) => settled.parsed?.node);
  const all = useMemo(() => ruleRows(node), [node]);
  const [filter, setFilter] = useViewState(filterState);
  const rows = useMemo(() => filterRows(node, all, filter), [node, all, filter]);

  if (!node) return <p className="empty-state">The rules appear once the text in Source can be read.</p>;
  const root = rootLocation(shape, node.value);
  return (
    <RulesTable
      className="rules-table"
      filters={<RuleFilters root={node} filter={filter} onChange={setFilter} />}
      rows={rows}
      total={all.length}
      headings={['Severity', 'Rule', 'Where']}
      cellsOf={(row) => <Cells rule={row} root={root} withId={filter.query !== ''} />}
      nameOf={nameOf}
      Actions={BulkActions}
    />
  );
}

interface CellsProps {
  readonly rule: RuleRow;
  readonly root: SchemaLocation;
  /** True during a search, which may have matched the id. Otherwise the id is only a tooltip. */
  readonly withId: boolean;
}

function Cells({ rule, root, withId }: CellsProps): ReactNode {
  const name = nameOf(rule);
  const id = shorten(textOf(rule.value, 'id'), 200);
  const detail = textOf(rule.value, 'detail');
  const during = textsOf(rule.value, 'appliesDuring').join(', ');
  return (
    <>
      <td>
        <ChoiceBadge location={locationAt(root, [...rule.path, 'severity'])} of={name} />
      </td>
      <td>
        <button type="button" title={id} onClick={() => select({ path: rule.path, origin: 'canvas' })}>
          {name} <ProblemMark counts={useProblemsUnder(rule.key)} />
          {detail && <small className="clip gist">{shorten(detail, 200)}</small>}
          {withId && <small className="mono">{id}</small>}
        </button>
      </td>
      <td>
        {breadcrumbsTo(rule.parent).join(' › ') || 'Global principles'}
        {during && <small>During {during}</small>}
      </td>
    </>
  );
}
