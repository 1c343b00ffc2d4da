import { Command } from 'cmdk';
import { createElement, Fragment, useEffect, useMemo, useState, type ReactNode } from 'react';
import { snippetOf } from '../../../contracts/pack/freshness.ts';
import { isValidRange, linesOf, parseRange, formatRange } from '../../../contracts/pack/ranges.ts';
import { count } from '../../../core/text/format.ts';
import { describeError } from '../../../platform/errors.ts';
import { addCode } from '../../../state/pack/add-entries.ts';
import { CodeLines } from '../../kit/CodeLines.tsx';
import { Sheet } from '../../kit/Dialog.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { useTokenCount } from '../../kit/use-token-counts.ts';
import type { Attached } from './code-files.ts';
import { useFileSearch, type Hit } from './use-file-search.ts';
import './picker.css';

interface Props {
  readonly attached: Attached;
  /** The file to begin with. */
  readonly initial: Hit | undefined;
}

function keyOf({ line, path }: Hit): string {
  return `${line} ${path}`;
}

/** A dialog for searching the attached code, selecting lines, and adding files and snippets. It stays open after adding. */
export default function CodePicker({ attached, initial }: Props): ReactNode {
  const [query, setQuery] = useState('');
  const { hits, searching, limitNote } = useFileSearch(attached, query);
  const [chosen, setChosen] = useState(initial);
  const summary = limitNote || `${count(attached.files.size, 'text file')} in all`;
  return (
    <Sheet
      title={`Pick from ${attached.folder?.name ?? 'the dropped files'}`}
      className="wide code-picker"
      closeLabel="Done"
    >
      <Command
        className="picker-files chooser-list"
        label="Search files"
        shouldFilter={false}
        vimBindings={false}
      >
        <Command.Input
          className="input"
          data-autofocus
          value={query}
          placeholder="Search paths and text"
          onValueChange={setQuery}
        />
        <Command.List label="Files" tabIndex={0} hidden={hits.length === 0}>
          {hits.map((hit) => (
            <Command.Item key={keyOf(hit)} value={keyOf(hit)} onSelect={() => setChosen(hit)}>
              <span className="picker-path">
                <WrappingPath path={hit.path} />
                {hit.line && (
                  <small className="clip">
                    {hit.line}: {hit.excerpt}
                  </small>
                )}
              </span>
            </Command.Item>
          ))}
        </Command.List>
        <p className="muted" role="status">
          {searching ? 'Searching the text…' : hits.length === 0 ? 'Nothing matches.' : summary}
        </p>
      </Command>
      {chosen ? (
        <ChosenFile key={keyOf(chosen)} attached={attached} hit={chosen} />
      ) : (
        <p className="empty-state">Choose a file to see its lines.</p>
      )}
    </Sheet>
  );
}

/** Paths may differ anywhere, so none is cut. A long one wraps after a slash. */
function WrappingPath({ path }: { readonly path: string }): ReactNode {
  return createElement(
    Fragment,
    null,
    ...path.split(/(?<=\/)/).flatMap((name) => [name, createElement('wbr')]),
  );
}

function ChosenFile({ attached, hit }: { readonly attached: Attached; readonly hit: Hit }): ReactNode {
  const { path, line } = hit;
  const [file, setFile] = useState<{ readonly text?: string; readonly failure?: string }>({});
  useEffect(() => {
    void attached.read(path).then(
      (text) => setFile({ text }),
      (error: unknown) => setFile({ failure: describeError(error) }),
    );
  }, [attached, path]);
  const { text, failure } = file;
  const lines = useMemo(() => linesOf(text ?? ''), [text]);
  const [typed, setTyped] = useState(line ? `${line}-${line}` : '');
  const [status, setStatus] = useState('');
  if (text === undefined)
    return <p className="empty-state">{failure ? `Could not read ${path}. ${failure}` : 'Reading…'}</p>;

  const asked = parseRange(typed.trim().replace(/^\d+$/, '$&-$&'));
  const range =
    isValidRange(asked) && asked.first <= lines.length
      ? { ...asked, last: Math.min(asked.last, lines.length) }
      : undefined;
  const isInvalid = typed.trim() !== '' && !range;
  const hint = isInvalid ? `Use lines from 1 to ${lines.length}.` : 'Drag over lines, or take them all.';
  const add = (withSnippet: boolean): void => {
    const snippet = snippetOf(path, text, range ?? { first: 1, last: lines.length });
    const entry = { path, ...(range && { lines: formatRange(range) }) };
    const added = addCode([entry], withSnippet ? [snippet] : []);
    // A refusal is shown on the page, which this dialog would cover.
    if (!added) closeDialog();
    else if (!withSnippet) setStatus(added.files > 0 ? 'Listed the file.' : 'The file is listed already.');
    else if (added.snippets === 0) setStatus('The pack has this snippet already.');
    else setStatus(added.files > 0 ? 'Added the snippet and listed its file.' : 'Added the snippet.');
  };
  const choose = (rangeText: string): void => {
    setTyped(rangeText);
    setStatus('');
  };

  return (
    <div className="picker-code">
      <h3 className="mono picker-path">
        <WrappingPath path={path} />
      </h3>
      <CodeLines
        label="Text of the file"
        lines={lines}
        range={range}
        onRange={(next) => choose(formatRange(next))}
      />
      <div className="picker-actions">
        <label>
          Lines{' '}
          <input
            className="input mono"
            placeholder={`1-${lines.length}`}
            aria-invalid={isInvalid}
            value={typed}
            onChange={({ target }) => choose(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && !isInvalid && add(true)}
          />
        </label>
        <span className="muted" role="status">
          {status || (range ? <Cost lines={lines.slice(range.first - 1, range.last)} /> : hint)}
        </span>
        <div className="button-row">
          <button type="button" className="button" disabled={isInvalid} onClick={() => add(false)}>
            List the file
          </button>
          <button type="button" className="button primary" disabled={isInvalid} onClick={() => add(true)}>
            Add as a snippet
          </button>
        </div>
      </div>
    </div>
  );
}

function Cost({ lines }: { readonly lines: readonly string[] }): ReactNode {
  const tokens = useTokenCount(lines.join('\n'));
  return `${count(lines.length, 'line')}${tokens === undefined ? '' : `, ${count(tokens, 'token')}`}`;
}
