import { useId, useState, type ReactNode } from 'react';
import { textOf } from '../../../core/document/value.ts';
import { count, formatInteger, shorten } from '../../../core/text/format.ts';
import { proposedFields, type Proposal, type ProposedField } from '../../../repository/pack/proposal.ts';
import type { Choices, Choosable } from './use-choices.ts';

export interface Row extends Choosable {
  readonly label: string;
  readonly reason: string;
  readonly isCode?: boolean;
  /** The whole text, where the label is only its name or its start. */
  readonly text?: string;
  readonly note?: string;
}

/** More rows than this are shown on request. */
const firstRows = 30;
/** A folded group shows at least this many rows. */
const fewestRows = 3;
const maxShownText = 20_000;

function ChecklistRow({ row, choices }: { readonly row: Row; readonly choices: Choices }): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const lines = row.text?.split('\n').length ?? 0;
  return (
    <li className="proposal">
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-reason`}
        checked={choices.isChosen(row)}
        onChange={({ target }) => choices.choose([row], target.checked)}
      />
      <label htmlFor={id} className={row.isCode ? 'mono' : undefined}>
        {row.label}
      </label>
      {row.note !== undefined && <span className="muted">{row.note}</span>}
      {row.text !== undefined && (
        <button type="button" className="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Hide' : 'Show'} {lines > 1 ? count(lines, 'line') : 'text'}
        </button>
      )}
      <small id={`${id}-reason`}>{row.reason}</small>
      {isOpen && <pre className="mono">{shorten(row.text ?? '', maxShownText)}</pre>}
    </li>
  );
}

interface ChecklistProps {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly choices: Choices;
  /** Whether to fold away the rows after the last recommended one, so that the groups below stay in view. */
  readonly folds?: boolean;
}

/** Things to accept or drop, each with its reason. */
export function Checklist({ title, rows, choices, folds }: ChecklistProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return null;
  const chosen = rows.filter(choices.isChosen).length;
  const wanted = folds ? rows.findLastIndex(({ recommended }) => recommended) + 1 : rows.length;
  const shown = showsAll ? rows : rows.slice(0, Math.min(firstRows, Math.max(fewestRows, wanted)));
  const chooseAll = (): void => {
    choices.choose(rows, true);
    if (rows.length <= firstRows) setShowsAll(true);
  };
  return (
    <div className="proposal-group" role="group" aria-label={title}>
      <div className="proposal-head">
        <h3>{title}</h3>
        {rows.length > 1 && (
          <>
            <span className="muted">
              {formatInteger(chosen)} of {formatInteger(rows.length)}
            </span>
            <button type="button" className="link" onClick={chooseAll}>
              Select all
            </button>
            <button type="button" className="link" onClick={() => choices.choose(rows, false)}>
              Select none
            </button>
          </>
        )}
      </div>
      <ul>
        {shown.map((row) => (
          <ChecklistRow key={row.id} row={row} choices={choices} />
        ))}
      </ul>
      {shown.length < rows.length && (
        <button type="button" className="link" onClick={() => setShowsAll(true)}>
          Show {formatInteger(rows.length - shown.length)} more
        </button>
      )}
    </div>
  );
}

const titles: Readonly<Record<ProposedField, string>> = {
  task: 'Task',
  relevant_files: 'Files',
  relevant_snippets: 'Snippets',
  repo_rules: 'Repo rules',
  observed_errors: 'Observed errors',
  test_commands: 'Test commands',
};

function rowOf({ value, field, ...proposal }: Proposal): Row {
  const text = typeof value === 'string' ? value : textOf(value, 'content');
  return {
    ...proposal,
    isCode: field !== 'task' && field !== 'repo_rules',
    text: text === '' || text === proposal.label ? undefined : text,
  };
}

interface Props {
  readonly proposals: readonly Proposal[];
  readonly choices: Choices;
}

export function ProposalList({ proposals, choices }: Props): ReactNode {
  const hasSeveralGroups = new Set(proposals.map(({ field }) => field)).size > 1;
  return proposedFields.map((field) => (
    <Checklist
      key={field}
      title={titles[field]}
      rows={proposals.filter((proposal) => proposal.field === field).map(rowOf)}
      choices={choices}
      folds={hasSeveralGroups}
    />
  ));
}
