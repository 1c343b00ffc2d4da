import { ArrowLeft, Scissors } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { capitalise, count, formatInteger } from '../../../core/text/format.ts';
import { describeEvidence } from '../../../repository/agents/evidence.ts';
import type { AgentLoads, FileLoad, TextPart } from '../../../repository/loading/loads.ts';
import { showFile, showFileAt } from '../show-file.ts';
import { LoadBadge } from './LoadBadge.tsx';

interface Props {
  readonly loads: AgentLoads;
  /** True if it has just replaced the table, which had the focus. */
  readonly takesFocus: boolean;
  readonly onBack: () => void;
}

/** The text that one agent gets, in order, and then the files that it leaves out. */
export function AssembledText({ loads, takesFocus, onBack }: Props): ReactNode {
  const { agent, tokens, files, parts } = loads;
  const byFile = new Map(files.map((load) => [load.file, load]));
  const leftOut = files.filter(({ status }) => status === 'not-loaded' || status === 'on-demand');
  return (
    <section
      className="assembled"
      aria-label={`What ${agent.name} reads`}
      onKeyDown={({ key }) => key === 'Escape' && onBack()}
    >
      <header>
        <button type="button" className="button small" autoFocus={takesFocus} onClick={onBack}>
          <ArrowLeft aria-hidden /> All agents
        </button>
        <h3>{agent.name}</h3>
        <span>{parts.length > 0 ? count(tokens, 'token') : 'reads nothing here'}</span>
        <span className="muted">{capitalise(describeEvidence(agent.evidence))}</span>
      </header>
      {parts.map((part, index) => {
        const load = byFile.get(part.file);
        const isOfFile = ({ file }: TextPart): boolean => file === part.file;
        return (
          <Fragment key={index}>
            <Part part={part} load={parts.findIndex(isOfFile) === index ? load : undefined} />
            {load && parts.findLastIndex(isOfFile) === index && <Cut load={load} />}
          </Fragment>
        );
      })}
      {leftOut.length > 0 && (
        <>
          <h4>Not loaded</h4>
          <ul aria-label="Not loaded">
            {leftOut.map((load) => (
              <li key={load.file} className="assembled-line">
                <button type="button" className="link mono" onClick={() => void showFile(load.file)}>
                  {load.file}
                </button>
                <LoadBadge load={load} />
                <span className="muted">{load.reason}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

/** Only a file's first part is given its `load`. */
function Part({ part, load }: { readonly part: TextPart; readonly load: FileLoad | undefined }): ReactNode {
  const { file, from, line, text } = part;
  return (
    <div className="assembled-part">
      <div className="assembled-line">
        <button
          type="button"
          className="link mono"
          title="Show it in Source"
          onClick={() => void showFileAt(file, from)}
        >
          {file}:{line}
        </button>
        {load && <LoadBadge load={load} />}
        <span className="muted">{load ? load.reason : 'continued'}</span>
        {load && <span className="side-note">{count(load.tokens, 'token')}</span>}
      </div>
      <pre className="mono">{text}</pre>
    </div>
  );
}

function Cut({ load: { file, cut } }: { readonly load: FileLoad }): ReactNode {
  return (
    cut && (
      <p className="assembled-cut" data-tone="warning">
        <Scissors aria-hidden />
        <button type="button" onClick={() => void showFileAt(file, cut.offset)}>
          {file} is cut at line {formatInteger(cut.line)}. The agent does not get the rest.
        </button>
      </p>
    )
  );
}
