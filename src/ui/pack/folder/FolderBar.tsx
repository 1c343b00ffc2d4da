import { Folder, FolderOpen, RefreshCw, X } from 'lucide-react';
import { useCallback, useEffect, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { pathOf } from '../../../contracts/pack/normalize-path.ts';
import { listOf } from '../../../core/document/value.ts';
import { count } from '../../../core/text/format.ts';
import { countInWorker } from '../../../platform/counter.ts';
import { folderFromFiles } from '../../../platform/folder/browser-folder.ts';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { IconButton } from '../../kit/IconButton.tsx';
import { useDocument } from '../../kit/use-studio.ts';
import { suggestFilesCommand } from '../build/commands.tsx';
import { attach, attachment, detach, readAgain } from './attached.ts';
import type { Attached } from './code-files.ts';
import { useCode } from './file-state.ts';
import { FolderFindings } from './FolderFindings.tsx';
import { attachAndPick, chooseFolder, folderInputId, pickCode } from './pick-code.tsx';
import { useAsync } from './use-async.ts';

/** The folder that the pack's paths are checked against, or the offer to attach one. */
export function FolderBar(): ReactNode {
  const id = useDocument((open) => open.id);
  const { attached: own, reading } = useDocument(attachment.read);
  const attached = useCode();
  const folder = attached?.folder;
  useEffect(() => {
    // Files are likely to have changed when the user returns from a code editor.
    const onFocus = (): void => readAgain(id);
    addEventListener('focus', onFocus);
    return () => removeEventListener('focus', onFocus);
  }, [id]);

  return (
    <div className="folder-bar" role="group" aria-label="Attached folder">
      <input
        id={folderInputId}
        type="file"
        aria-label="Folder"
        hidden
        ref={(input) => input?.setAttribute('webkitdirectory', '')}
        onChange={({ target }) => {
          if (target.files?.length) void attachAndPick(id, folderFromFiles([...target.files]));
          target.value = '';
        }}
      />
      <CommandButton command={suggestFilesCommand} className="link suggest-files" />
      <Folder aria-hidden />
      {/* One button for all three states, so that it keeps focus. */}
      <button
        type="button"
        className="link"
        onClick={reading?.stop ?? (() => (folder ? pickCode(id) : void chooseFolder(id)))}
      >
        {reading ? 'Stop' : `Pick from ${folder?.name ?? 'a folder'}`}
      </button>
      {reading && (
        <>
          <progress aria-label={`Reading ${reading.name}`} />
          <span className="muted">
            Reading {reading.name}: {count(reading.found, 'file')} so far
          </span>
        </>
      )}
      {!reading && !folder && <span className="muted">It stays in this browser.</span>}
      {!reading && folder && (
        <>
          <span className="muted">{count(attached.files.size, 'text file')}</span>
          {own?.folder ? (
            <>
              <IconButton
                icon={RefreshCw}
                label="Read the folder again"
                onClick={() => void attach(id, folder)}
              />
              <IconButton icon={X} label="Detach the folder" onClick={() => detach(id)} />
            </>
          ) : (
            <IconButton
              icon={FolderOpen}
              label="Use a folder other than the repository"
              onClick={() => void chooseFolder(id)}
            />
          )}
        </>
      )}
      {attached && <FolderFindings attached={attached} />}
      {attached && <WholeCost attached={attached} />}
    </div>
  );
}

/** What the listed files add to the pack's own tokens. */
function WholeCost({ attached }: { readonly attached: Attached }): ReactNode {
  const paths = useDocument(
    useShallow(({ settled }) => {
      const listed = listOf(settled.parsed?.node.value, 'relevant_files').map(pathOf);
      return [...new Set(listed)].filter((path) => attached.files.has(path));
    }),
  );
  const countTokens = useCallback(
    async (signal: AbortSignal) => {
      const texts = await Promise.all(paths.map((path) => attached.read(path).catch(() => [])));
      return countInWorker(texts.flat(), signal);
    },
    [paths, attached],
  );
  const counts = useAsync(countTokens);
  if (!counts?.length) return null;
  const total = counts.reduce((sum, tokens) => sum + tokens, 0);
  return (
    <p className="whole-cost">
      Files are sent whole, whatever their lines say: <strong>{count(total, 'more token')}</strong> for the{' '}
      {counts.length === 1 ? 'one' : counts.length} found here.
    </p>
  );
}
