import { useMemo, useState, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import { checkRepositoryAgain } from '../../../platform/repository-worker/client.ts';
import type { AgentId } from '../../../repository/agents/agent.ts';
import { pathInRepository } from '../../../state/repository/documents.ts';
import { useDocument, useStudio } from '../../kit/use-studio.ts';
import { AssembledText } from './AssembledText.tsx';
import { describeQuery, pathFromRoot } from './completions.ts';
import { LoadTable } from './LoadTable.tsx';
import { PathInput } from './PathInput.tsx';
import { useLoads } from './use-loads.ts';
import './agents.css';

/** What the user has typed and chosen. It outlasts the pane, so that a visit to Source does not lose it. */
interface Query {
  readonly path: string;
  readonly start: string;
  readonly agent?: AgentId;
}

const queries = createStore<Readonly<Record<string, Query>>>(() => ({}));
const firstQuery: Query = { path: '', start: '' };

export function AgentsPane(): ReactNode {
  const id = useStudio(({ repository }) => repository?.id);
  const files = useStudio(({ repository }) => repository?.listing?.files);
  if (id === undefined || !files)
    return <p className="empty-state">The repository’s files have not been listed yet.</p>;
  return <Explorer key={id} id={id} files={files} />;
}

function Explorer({ id, files }: { readonly id: string; readonly files: readonly string[] }): ReactNode {
  const query = useStore(queries, (all) => all[id] ?? firstQuery);
  const change = (changed: Partial<Query>): void => queries.setState({ [id]: { ...query, ...changed } });
  const [path, start] = [pathFromRoot(query.path), pathFromRoot(query.start)];
  const isInside = path !== undefined && start !== undefined;
  const remark = useMemo(() => isInside && describeQuery(files, path, start), [isInside, files, path, start]);
  // A slash at the end marks a folder, even one that does not exist yet.
  const target = path && /[/\\]\s*$/.test(query.path) ? `${path}/` : path;
  return (
    <>
      <h2 className="visually-hidden">What agents read</h2>
      <div className="toolbar loads-toolbar">
        <PathInput
          label="When working on"
          placeholder="a file in the root"
          value={query.path}
          files={files}
          onChange={(typed) => change({ path: typed })}
        />
        <PathInput
          label="Started in"
          placeholder="the root"
          value={query.start}
          files={files}
          foldersOnly
          onChange={(typed) => change({ start: typed })}
        />
        <p className="muted" role="status">
          {remark || (!query.agent && 'Choose an agent to see its text.')}
          {!query.agent && <span className="scroll-hint"> Scroll sideways for more agents.</span>}
        </p>
      </div>
      {isInside ? (
        <Result
          path={target ?? ''}
          start={start}
          agent={query.agent}
          onChoose={(agent) => change({ agent })}
        />
      ) : (
        <p className="empty-state" role="alert">
          This path leads out of the repository. Write it from the root, as in src/main.ts.
        </p>
      )}
    </>
  );
}

interface ResultProps extends Query {
  readonly onChoose: (agent: AgentId | undefined) => void;
}

function Result({ path, start, agent, onChoose }: ResultProps): ReactNode {
  const { loads, failure, isBusy } = useLoads(path, start);
  const current = useDocument((document) => pathInRepository(document));
  /** The agent that was last chosen or left, so that the focus moves only after the user's own action. */
  const [visited, setVisited] = useState<AgentId>();
  if (failure !== undefined)
    return (
      <div className="empty-state" role="alert">
        <strong>Could not determine what agents read</strong>
        <p>{failure}</p>
        <button type="button" className="button" onClick={checkRepositoryAgain}>
          Try again
        </button>
      </div>
    );
  if (!loads) return <p className="empty-state">Loading the table of agents…</p>;
  const chosen = loads.agents.find((one) => one.agent.id === agent);
  const choose = (next: AgentId | undefined): void => {
    setVisited(next ?? agent);
    onChoose(next);
  };
  return (
    <div className="stack loads" aria-busy={isBusy}>
      {chosen ? (
        <AssembledText loads={chosen} takesFocus={visited === agent} onBack={() => choose(undefined)} />
      ) : (
        <LoadTable loads={loads} current={current} returningFrom={visited} onChoose={choose} />
      )}
    </div>
  );
}
