import { FileQuestion, FolderX, GitCompare, Lightbulb, Unplug, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../core/text/format.ts';
import {
  exampleId,
  openExampleRepository,
  rememberedFolder,
  reopenFolder,
} from '../../platform/folder/remembered.ts';
import { reportFailure } from '../../platform/report-failure.ts';
import type { Origin } from '../../state/disk/link.ts';
import { deleteDocument } from '../../state/document-list.ts';
import { notify } from '../../state/notices.ts';
import { savesInPlace } from '../../state/repository/documents.ts';
import { connectToRepository } from '../../state/repository/files.ts';
import { closeRepository } from '../../state/repository/session.ts';
import { activeDocument, studio } from '../../state/store.ts';
import { targetAt } from '../kit/target.ts';
import { useStudio } from '../kit/use-studio.ts';
import { openRepositoryCommand } from '../repository/stub.ts';
import { save, showConflict } from './save.tsx';

interface BarProps {
  readonly name: string;
  readonly tone: 'info' | 'warning' | 'error';
  readonly icon: LucideIcon;
  /** By label. One that is undefined is left out. */
  readonly actions?: Readonly<Record<string, (() => unknown) | undefined>>;
  readonly children: ReactNode;
}

function Bar({ name, tone, icon: Icon, actions = {}, children }: BarProps): ReactNode {
  return (
    <section className="banner storage-warning" data-tone={tone} aria-label={name}>
      <Icon aria-hidden />
      <span role={tone === 'info' ? undefined : 'alert'}>{children}</span>
      {Object.entries(actions).map(
        ([label, run]) =>
          run && (
            <button key={label} type="button" className="button small" onClick={() => void run()}>
              {label}
            </button>
          ),
      )}
    </section>
  );
}

/** Says why the visible document is out of step with its file, and what can be done. */
export default function DiskBanners(): ReactNode {
  const offline = useStudio(({ repository }) => repository?.offline);
  const repositoryId = useStudio(({ repository }) => repository?.id);
  const origin = useStudio((state) => activeDocument(state)?.origin);
  return (
    <>
      {offline !== undefined && (
        <Bar name="Connection" tone="error" icon={Unplug}>
          <strong>{offline}</strong> Until then, your edits stay in this browser.
        </Bar>
      )}
      {repositoryId === exampleId && origin?.id === exampleId && <Example />}
      {origin && origin.id !== repositoryId ? (
        <NotOpen key={origin.id} origin={origin} />
      ) : (
        <FileProblem isOffline={offline !== undefined} />
      )}
    </>
  );
}

function Example(): ReactNode {
  const actions = {
    'Open your own…': openRepositoryCommand.effect(targetAt()),
    'Close the example': () => closeRepository(),
  };
  return (
    <Bar name="Example repository" tone="info" icon={Lightbulb} actions={actions}>
      <strong>This is an example repository.</strong> Can you find why Claude Code never reads its AGENTS.md?
    </Bar>
  );
}

function connectActive(): void {
  const open = activeDocument();
  if (!open) return;
  try {
    connectToRepository(open);
  } catch (error) {
    notify('error', `Could not connect ${open.name}. ${messageOf(error)}`);
  }
}

function NotOpen({ origin: { id, name } }: { readonly origin: Origin }): ReactNode {
  const hasSameName = useStudio(({ repository }) => repository?.name === name);
  const [handle, setHandle] = useState<FileSystemDirectoryHandle>();
  useEffect(() => void rememberedFolder(id).then(setHandle), [id]);
  const open = id === exampleId ? openExampleRepository : handle && (() => reopenFolder(handle));
  const reopen = open && (() => reportFailure(`open ${name}`, open));
  return (
    <Bar
      name="Repository not open"
      tone="info"
      icon={FolderX}
      actions={{
        [`Open ${name} again`]: reopen,
        'Connect it to this folder': hasSameName ? connectActive : undefined,
      }}
    >
      <strong>
        {hasSameName
          ? `This file is from a folder named ${name}, which may not be this one.`
          : `This file is from ${name}, which is not open.`}
      </strong>{' '}
      For now, edits stay in this browser and Save downloads a copy.
    </Bar>
  );
}

function FileProblem({ isOffline }: { readonly isOffline: boolean }): ReactNode {
  const problem = useStudio((state) => activeDocument(state)?.diskProblem);
  // Read without a subscription, so that typing does not render this.
  const open = activeDocument();
  if (!problem || !open) return null;
  const { id, name } = open;
  if (problem.kind === 'conflict')
    return (
      <Bar name="Conflict" tone="warning" icon={GitCompare} actions={{ 'Compare…': () => showConflict(id) }}>
        <strong>{name} has changed on disk, and the change conflicts with the text here.</strong> Both texts
        stay as they are until you choose.
      </Bar>
    );
  if (problem.kind === 'missing') {
    const actions = {
      'Create it again': savesInPlace(open) ? () => save(open) : undefined,
      'Close it': () => deleteDocument(open, studio, `Closed ${name}.`),
    };
    return (
      <Bar name="File not on disk" tone="warning" icon={FileQuestion} actions={actions}>
        <strong>{name} is no longer on disk.</strong> It was deleted or moved, or this branch does not have
        it.
      </Bar>
    );
  }
  const retry = (): unknown => studio.getState().repository?.session.refresh([name]);
  return (
    !isOffline && (
      <Bar name="File not readable" tone="warning" icon={FileQuestion} actions={{ 'Try again': retry }}>
        <strong>{name} cannot be read on disk, so this text may be out of date.</strong> {problem.reason}
      </Bar>
    )
  );
}
