import type { ReactNode } from 'react';
import { filesIn } from '../../contracts/pack/entries.ts';
import { isMaterial } from '../../contracts/pack/material/detect.ts';
import { positionFinder } from '../../core/text/lines.ts';
import { memberOf, textOf } from '../../core/document/value.ts';
import { count, withArticle } from '../../core/text/format.ts';
import { putValue } from '../../state/dispatch.ts';
import { notify } from '../../state/notices.ts';
import { addCode } from '../../state/pack/add-entries.ts';
import { bind, childBinding, type EditorProps } from '../form/binding.ts';
import { Cell, CellProblems } from '../form/Cell.tsx';
import { QuickAdd } from '../form/controls/QuickAdd.tsx';
import { EntryList } from '../form/entries/EntryList.tsx';
import { isRegular, type RowProps } from '../form/refinements.ts';
import { useDocument } from '../kit/use-studio.ts';
import { useTokenCount } from '../kit/use-token-counts.ts';
import { rootLocation } from '../../core/schema/location.ts';
import { effectiveContract } from '../../state/document.ts';
import { reviewPaste } from './build/commands.tsx';
import { EditLink } from './EditLink.tsx';
import { useFile, type ReadFile } from './folder/file-state.ts';
import { FolderBar } from './folder/FolderBar.tsx';
import { codeDropZone } from './folder/pick-code.tsx';

function addFilesIn(text: string): boolean {
  const files = filesIn(text);
  if (files.length > 0) return addCode(files) !== undefined;
  notify('warning', 'No file was added: the text has no path, or only paths of libraries.');
  return false;
}

export function FileList({ binding }: EditorProps): ReactNode {
  const id = useDocument((open) => open.id);
  const add = (text: string): boolean => {
    // A log or a diff holds more than paths, and its paths may be another machine's.
    if (!text.trim().includes('\n') || !isMaterial(text)) return addFilesIn(text);
    reviewPaste(text, id);
    return true;
  };
  return (
    <div className="row-table" {...codeDropZone(id, false)}>
      {binding.node && <Discovery />}
      {(binding.node?.entries.length ?? 0) > 0 && (
        <div className="file-row table-head" aria-hidden>
          <span>Path</span>
          <span>Lines</span>
          <span>Reason</span>
          <span>New</span>
        </div>
      )}
      <EntryList binding={binding}>
        <QuickAdd
          label="New file"
          placeholder="Type or paste paths such as src/a.ts:10-40, or drop files here"
          onAdd={add}
        />
      </EntryList>
      <FolderBar />
    </div>
  );
}

/** The discovery field says how complete the list of files is, so it is shown with that list. */
function Discovery(): ReactNode {
  const { shape } = useDocument(effectiveContract);
  const root = useDocument(({ snapshot }) => snapshot.parsed?.node);
  const discovery = root && childBinding(bind(rootLocation(shape, root.value), root), 'discovery');
  if (!discovery || !isRegular(discovery.location)) return null;
  return (
    <>
      <div className="discovery">
        <span className="muted" aria-hidden>
          Discovery
        </span>
        <Cell owner={discovery} name="status" label="Discovery" />
        {discovery.node && <Cell owner={discovery} name="note" label="Discovery note" />}
      </div>
      <CellProblems owner={discovery} />
    </>
  );
}

export function FileRow({ binding, children }: RowProps): ReactNode {
  return (
    <>
      <div className="file-row table-row">
        <Cell owner={binding} name="path" />
        <Cell owner={binding} name="lines" />
        <Cell owner={binding} name="reason" />
        <Cell owner={binding} name="create" />
        {children}
      </div>
      <InFolder binding={binding} />
      <CellProblems owner={binding} />
    </>
  );
}

function InFolder({ binding: { location } }: Pick<RowProps, 'binding'>): ReactNode {
  const file = useFile(textOf(location.value, 'path'));
  const isNew = memberOf(location.value, 'create') === true;
  if (file.state === 'unknown' || (file.state === 'missing' && isNew)) return null;
  const warns =
    file.state === 'read' ? file.isOutsideFolder || file.secrets.length > 0 : file.state !== 'skipped';
  return (
    <p className="in-folder" data-tone={warns ? 'warning' : 'plain'}>
      {file.state === 'read' && <FileSummary file={file} isNew={isNew} />}
      {file.state === 'unreadable' && file.reason}
      {file.state === 'skipped' && 'Ignored or binary, so it was not checked.'}
      {file.state === 'missing' && (
        <>
          The folder has no such file.{' '}
          <EditLink onClick={() => putValue([...location.path, 'create'], true)}>Mark it as new</EditLink>
        </>
      )}
    </p>
  );
}

function FileSummary({ file, isNew }: { readonly file: ReadFile; readonly isNew: boolean }): ReactNode {
  const tokens = useTokenCount(file.text);
  const [secret] = file.secrets;
  return (
    <>
      {secret &&
        `Line ${positionFinder(file.text)(secret.from).line} holds what looks like ${withArticle(secret.kind)}. `}
      {secret && 'The file is sent whole, so the model would see it. '}
      {file.isOutsideFolder && 'This dropped file is not in the folder. '}
      {tokens === undefined ? 'In the folder.' : `The whole file is ${count(tokens, 'token')}.`}
      {isNew && !file.isOutsideFolder && ' It is marked new, but the folder has it already.'}
    </>
  );
}
