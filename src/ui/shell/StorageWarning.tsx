import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { count } from '../../core/text/format.ts';
import { autosave } from '../../platform/workspace/browser-autosave.ts';
import { labelOf } from '../../state/document.ts';
import { storageStatus } from '../../state/storage-state.ts';
import type { Studio } from '../../state/store.ts';
import { CommandButton } from '../kit/CommandButton.tsx';
import { useStudio } from '../kit/use-studio.ts';
import { downloadWorkspaceCommand } from './document-commands.tsx';
import './banner.css';

const maxNamed = 3;

function warningOf({ storage, documents }: Studio): readonly [heading: string, reason: string] | undefined {
  if (storage.error !== undefined) return ['Your changes are not being saved.', storage.error];
  const failed = documents.filter((document) => storageStatus(document) === 'failed');
  const reason = failed[0]?.storage.failure?.reason;
  const named = failed.slice(0, maxNamed).map(labelOf).join(', ');
  const others = failed.length > maxNamed ? ` and ${count(failed.length - maxNamed, 'other')}` : '';
  return reason === undefined
    ? undefined
    : [`${named}${others} ${failed.length === 1 ? 'is' : 'are'} not being saved.`, reason];
}

export function StorageWarning(): ReactNode {
  const warning = useStudio(useShallow(warningOf));
  return (
    warning && (
      <div className="banner storage-warning" data-tone="error" role="alert">
        <TriangleAlert aria-hidden />
        <span>
          <strong>{warning[0]}</strong> {warning[1]} You can go on editing, but download your work before you
          leave.
        </span>
        <CommandButton command={downloadWorkspaceCommand} className="button small" />
        <button type="button" className="button small" onClick={() => void autosave.flush()}>
          Try again
        </button>
      </div>
    )
  );
}
