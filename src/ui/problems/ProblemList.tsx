import { useState, type ReactNode } from 'react';
import type { Diagnostic } from '../../core/contract/diagnostic.ts';
import { trailOf } from '../../core/schema/location.ts';
import { count, formatInteger } from '../../core/text/format.ts';
import { checkStatus, locationIn } from '../../state/document.ts';
import { checkAgain } from '../../state/check-results.ts';
import { showProblem } from '../../state/problem-navigation.ts';
import { activeDocument } from '../../state/store.ts';
import { CommandButton } from '../kit/CommandButton.tsx';
import { lazy } from '../kit/lazy.ts';
import { severityIcons } from '../kit/ProblemMark.tsx';
import { useDocument } from '../kit/use-studio.ts';
import { fixAllCommand } from './fix-all-command.ts';
import { FixButtons } from './FixButtons.tsx';
import './problems.css';

const SchemaButton = lazy(() => import('../shell/own-schema/SchemaButton.tsx'));

const pageSize = 100;

export function ProblemList(): ReactNode {
  const list = useDocument(({ problems }) => problems?.list);
  const [limit, setLimit] = useState(pageSize);
  if (!list?.length) return <EmptyList />;
  return (
    <div className="problem-list" tabIndex={-1}>
      <Incomplete />
      <FixAll />
      <ul aria-label="Problems">
        {list.slice(0, limit).map((diagnostic) => (
          <ProblemRow key={`${diagnostic.range.from} ${diagnostic.message}`} diagnostic={diagnostic} />
        ))}
      </ul>
      {list.length > limit && (
        <button type="button" className="link" onClick={() => setLimit(limit + pageSize)}>
          Show more ({formatInteger(list.length - limit)} left)
        </button>
      )}
    </div>
  );
}

function Incomplete(): ReactNode {
  const failure = useDocument(({ checkFailure }) => checkFailure);
  return failure !== undefined && <p className="toolbar muted">This list may be incomplete. {failure}</p>;
}

function FixAll(): ReactNode {
  const fixable = useDocument(({ problems }) => problems?.fixable ?? 0);
  return (
    fixable > 0 && (
      <div className="toolbar">
        <CommandButton command={fixAllCommand} className="button small" />
        <span className="muted">{count(fixable, 'problem has', 'problems have')} an automatic fix.</span>
      </div>
    )
  );
}

function ProblemRow({ diagnostic }: { readonly diagnostic: Diagnostic }): ReactNode {
  const { severity, message, line, code, path, range } = diagnostic;
  const current = useDocument(({ selection }) => selection.range === range);
  const open = activeDocument();
  const trail = open ? trailOf(locationIn(open, path)).map(({ label }) => label) : [];
  const Icon = severityIcons[severity];
  const jump = (): void => {
    const document = activeDocument();
    if (document) showProblem(document, diagnostic, 'problems');
  };
  return (
    <li className="problem-row" data-tone={severity} data-current={current}>
      <button type="button" className="problem-jump" onClick={jump}>
        <Icon role="img" aria-hidden={false} aria-label={severity} />
        <span>
          {message}
          <small>{[trail.join(' › '), `line ${line}`, code].filter(Boolean).join(' · ')}</small>
        </span>
      </button>
      <FixButtons diagnostic={diagnostic} />
    </li>
  );
}

function EmptyList(): ReactNode {
  const status = useDocument(checkStatus);
  const failure = useDocument(({ checkFailure }) => checkFailure);
  const schemaProblem = useDocument((open) => open.schemaProblem);
  const link = useDocument(({ schema }) => schema);
  if (status === 'checking') return <p className="empty-state">Checking…</p>;
  if (status === 'checked') return <p className="empty-state">The checks found nothing.</p>;
  return (
    <div className="empty-state">
      <strong>This document has not been checked</strong>
      <p>{schemaProblem ?? failure ?? 'Choose what kind of document it is to have it checked.'}</p>
      {link && <SchemaButton link={link} />}
      {failure !== undefined && (
        <button type="button" className="button" onClick={() => checkAgain(activeDocument()?.id)}>
          Check again
        </button>
      )}
    </div>
  );
}
