import { useMemo, useState, type ReactNode } from 'react';
import { capitalise, count, formatInteger } from '../../../core/text/format.ts';
import type { AgentId, Evidence } from '../../../repository/agents/agent.ts';
import { describeEvidence } from '../../../repository/agents/evidence.ts';
import type { FileLoad, Loads } from '../../../repository/loading/loads.ts';
import { showFile } from '../show-file.ts';
import { Breakable } from './Breakable.tsx';
import { LoadBadge } from './LoadBadge.tsx';
import { loadRows } from './table-rows.ts';

interface Props {
  readonly loads: Loads;
  /** The path of the visible document, whose row is always shown. */
  readonly current: string | undefined;
  /** The agent whose button gets the focus, on the way back from its text. */
  readonly returningFrom: AgentId | undefined;
  readonly onChoose: (agent: AgentId) => void;
}

/** A longer table starts with only the files that matter for the path. */
const maxRowsUnfiltered = 10;

const basisNames: Readonly<Record<Evidence['basis'], string>> = {
  observed: 'Observed',
  documented: 'From docs',
  'second-hand': 'Reported',
};

export function LoadTable({ loads, current, returningFrom, onChoose }: Props): ReactNode {
  const all = useMemo(() => loadRows(loads), [loads]);
  const [showsAll, setShowsAll] = useState(false);
  const relevant =
    all.length > maxRowsUnfiltered ? all.filter(({ file, matters }) => matters || file === current) : all;
  const rows = showsAll ? all : relevant;
  const { agents } = loads;
  const most = Math.max(...agents.map(({ tokens }) => tokens));
  return (
    <div className="table-scroller">
      <table className="table load-table" aria-label="Files by agents">
        <thead>
          <tr>
            <th scope="col">File</th>
            {agents.map(({ agent: { id, name } }) => (
              <th key={id} scope="col">
                <button
                  type="button"
                  title={`Show the text that ${name} gets`}
                  autoFocus={id === returningFrom}
                  onClick={() => onChoose(id)}
                >
                  {name}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ file, cells }) => (
            <tr key={file} data-current={file === current}>
              <th scope="row">
                <button type="button" className="mono" onClick={() => void showFile(file)}>
                  <Breakable text={file} />
                </button>
              </th>
              {cells.map((load, index) => (
                <Cell key={agents[index]?.agent.id} load={load} />
              ))}
            </tr>
          ))}
          {relevant.length < all.length && (
            <tr>
              <td colSpan={agents.length + 1}>
                <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
                  {showsAll ? 'Hide' : 'Show'} {count(all.length - relevant.length, 'file')} that no agent
                  loads here
                </button>
              </td>
            </tr>
          )}
        </tbody>
        <tfoot>
          <tr className="load-totals">
            <th scope="row">Tokens</th>
            {agents.map(({ agent, tokens, parts }) => (
              <td key={agent.id}>
                {parts.length === 0 ? (
                  <span className="badge load-badge" data-tone="warning">
                    Reads nothing
                  </span>
                ) : (
                  <>
                    <strong>{formatInteger(tokens)}</strong>
                    <div className="load-bar">
                      <div style={{ width: `${(100 * tokens) / (most || 1)}%` }} />
                    </div>
                  </>
                )}
              </td>
            ))}
          </tr>
          <tr className="load-evidence">
            <th scope="row">Evidence</th>
            {agents.map(({ agent }) => (
              <td key={agent.id} title={capitalise(describeEvidence(agent.evidence))}>
                {basisNames[agent.evidence.basis]}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

function Cell({ load }: { readonly load: FileLoad | undefined }): ReactNode {
  if (!load || load.status === 'not-read') {
    return (
      <td className="muted" title={load?.reason}>
        <span aria-hidden>–</span>
        <span className="visually-hidden">Not read</span>
      </td>
    );
  }
  return (
    <td>
      <LoadBadge load={load} />
      {load.cut && !/\bcut\b/.test(load.label) && <small>cut at line {formatInteger(load.cut.line)}</small>}
    </td>
  );
}
