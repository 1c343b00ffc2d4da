import { useMemo, type ReactNode } from 'react';
import { snippetUpdates, type SnippetUpdate } from '../../contracts/pack/freshness.ts';
import { printItem } from '../../contracts/pack/markdown/print.ts';
import { parseRange } from '../../contracts/pack/ranges.ts';
import { listOf, textOf } from '../../core/document/value.ts';
import { count } from '../../core/text/format.ts';
import { addEntry } from '../../state/entries.ts';
import { updateSnippet } from '../../state/pack/add-entries.ts';
import { AddButton } from '../form/AddButton.tsx';
import type { EditorProps } from '../form/binding.ts';
import { Cell, CellProblems } from '../form/Cell.tsx';
import { EntryList } from '../form/entries/EntryList.tsx';
import type { RowProps } from '../form/refinements.ts';
import { useDocument } from '../kit/use-studio.ts';
import { useTokenCount } from '../kit/use-token-counts.ts';
import { EditLink } from './EditLink.tsx';
import { useFile } from './folder/file-state.ts';
import { codeDropZone, pickCode } from './folder/pick-code.tsx';

export function SnippetList({ binding }: EditorProps): ReactNode {
  const id = useDocument((open) => open.id);
  return (
    <div {...codeDropZone(id, true)}>
      <EntryList binding={binding}>
        <div className="omitted">
          <AddButton noun="Snippet" onClick={() => addEntry(binding.location.path)} />
          <EditLink onClick={() => pickCode(id)}>Pick lines from code</EditLink>
        </div>
      </EntryList>
    </div>
  );
}

/** A text area that grows with more text than this would stall at each key, so it gets a fixed height. */
const maxInForm = 60_000;

export function SnippetRow({ binding, children }: RowProps): ReactNode {
  const { value, path } = binding.location;
  const content = textOf(value, 'content');
  const first = parseRange(textOf(value, 'lines'))?.first ?? 1;
  const size = content.split('\n').length;
  const numbers = useMemo(
    () => Array.from({ length: size }, (_line, index) => first + index).join('\n'),
    [first, size],
  );
  // In pixels, as pack.css lays out the heading and the code. It stands in until the snippet has been in view.
  const height = 37 + (content.length > maxInForm ? 400 : Math.min(420, 19 * size + 11));
  return (
    <>
      <div className="card snippet" style={{ containIntrinsicHeight: `auto ${height}px` }}>
        <div className="snippet-head table-row">
          <Cell owner={binding} name="path" />
          <Cell owner={binding} name="lines" />
          <Cell owner={binding} name="language" />
          <SnippetTokens index={Number(path.at(-1))} />
          {children}
        </div>
        <div className="snippet-code" data-long={content.length > maxInForm}>
          {content.length <= maxInForm && (
            <div className="snippet-numbers mono" aria-hidden>
              {numbers}
            </div>
          )}
          <Cell owner={binding} name="content" />
        </div>
        <Freshness binding={binding} />
      </div>
      <CellProblems owner={binding} />
    </>
  );
}

function SnippetTokens({ index }: { readonly index: number }): ReactNode {
  const snippet = useDocument(
    ({ settled }) => listOf(settled.parsed?.node.value, 'relevant_snippets')[index],
  );
  const text = useMemo(() => printItem('relevant_snippets', snippet ?? null), [snippet]);
  const tokens = useTokenCount(text);
  return <span className="snippet-tokens">{tokens !== undefined && count(tokens, 'token')}</span>;
}

function Freshness({ binding: { location } }: Pick<RowProps, 'binding'>): ReactNode {
  const file = useFile(textOf(location.value, 'path'));
  const [update, alternative] = useMemo(
    () => (file.state === 'read' ? snippetUpdates(location.value, file.text, file.secrets) : []),
    [file, location.value],
  );
  if (file.state === 'unknown' || file.state === 'skipped') return null;
  const hasMoved = update?.content === textOf(location.value, 'content');
  const button = (label: string, chosen: SnippetUpdate): ReactNode => (
    <EditLink onClick={() => updateSnippet(location.path, chosen)}>{label}</EditLink>
  );
  const otherwise = hasMoved ? 'take' : 'keep this code, at';
  const matchesFile = file.state === 'read' && !file.isOutsideFolder && !update;
  return (
    <p className="in-folder" data-tone={matchesFile ? 'good' : 'warning'}>
      {file.state === 'missing' && 'The folder has no such file.'}
      {file.state === 'unreadable' && file.reason}
      {file.state === 'read' && file.isOutsideFolder && 'From a dropped file that is not in the folder. '}
      {matchesFile && '✓ Matches the file.'}
      {update && (
        <>
          No longer matches the file{hasMoved && `: this code is now at lines ${update.lines}`}.{' '}
          {button('Refresh', update)}
        </>
      )}
      {alternative && <> or {button(`${otherwise} lines ${alternative.lines}`, alternative)}</>}
    </p>
  );
}
