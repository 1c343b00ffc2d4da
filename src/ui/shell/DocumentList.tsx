import { Ellipsis, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isEdited, labelOf } from '../../state/document.ts';
import { activate } from '../../state/document-list.ts';
import { pathInRepository } from '../../state/repository/documents.ts';
import { storageStatus } from '../../state/storage-state.ts';
import { builtInContract, documentById } from '../../state/store.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Menu } from '../kit/Menu.tsx';
import { targetAt } from '../kit/target.ts';
import { useHasRepository, useStudio } from '../kit/use-studio.ts';
import { documentCommands, restoreCommands, workspaceCommands } from './document-commands.tsx';
import { openContractsCommand, openRepositoryCommand } from '../repository/stub.ts';
import { ClosePanel } from './PanelButtons.tsx';
import './sidebar.css';

/** The documents that are not files of the open repository. */
export function DocumentList(): ReactNode {
  const ids = useStudio(
    useShallow((state) =>
      state.documents.filter((one) => pathInRepository(one, state) === undefined).map(({ id }) => id),
    ),
  );
  const hasRepository = useHasRepository();
  if (ids.length === 0) return null;
  return (
    <nav className="documents" aria-label="Documents">
      <div className="documents-head">
        <h2 className="side-heading">Documents</h2>
        <Menu
          groups={() => [[openRepositoryCommand, openContractsCommand], workspaceCommands, restoreCommands()]}
          target={targetAt}
          align="start"
        >
          <IconButton icon={Ellipsis} label="Workspace" />
        </Menu>
        {!hasRepository && <ClosePanel panel="outline" />}
      </div>
      <ul>
        {ids.map((id) => (
          <DocumentRow key={id} id={id} />
        ))}
      </ul>
    </nav>
  );
}

function DocumentRow({ id }: { readonly id: number }): ReactNode {
  const { name, label, kind, edited, failed, active } = useStudio(
    useShallow((state) => {
      const document = documentById(id, state);
      return {
        name: document?.name ?? '',
        label: document ? labelOf(document) : '',
        failed: document && storageStatus(document) === 'failed',
        kind:
          document &&
          (builtInContract(document)?.id.replace('rule-file', 'rule file') ?? (document.schema && 'custom')),
        edited: document && isEdited(document),
        active: state.activeId === id,
      };
    }),
  );
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (active) row.current?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  return (
    <li ref={row} className="side-row document-row" data-current={active}>
      <button type="button" aria-current={active} title={label} onClick={() => activate(id)}>
        <span className="clip">{name}</span>
        {/* Apart from the name, so that it stays visible when that is truncated. */}
        {label !== name && <span className="name-number">{label.slice(name.length)}</span>}
        {failed && (
          <TriangleAlert className="unsaved-mark" data-tone="error" role="img" aria-label="not saved" />
        )}
        {edited && (
          <span
            className="edited-dot"
            role="img"
            aria-label="edited"
            title="Changed since it was last saved or downloaded"
          />
        )}
        <span className="side-note">{kind}</span>
      </button>
      <Menu
        groups={() => [documentCommands]}
        target={() => ({ ...targetAt([]), document: documentById(id) })}
        align="start"
      >
        <IconButton icon={Ellipsis} label={`Actions for ${label}`} />
      </Menu>
    </li>
  );
}
