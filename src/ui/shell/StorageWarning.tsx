import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { flush } from '../../platform/workspace/keeper.ts';
import { CommandButton } from '../kit/CommandButton.tsx';
import { useStudio } from '../kit/use-studio.ts';
import { downloadWorkspaceCommand } from './document-commands.tsx';

export function StorageWarning(): ReactNode {
  const reason = useStudio(({ keeping }) => keeping.reason);
  return (
    reason !== undefined && (
      <div className="banner storage-warning" data-tone="error" role="alert">
        <TriangleAlert aria-hidden />
        <span>
          <strong>Your changes are not being kept.</strong> {reason} You can go on editing, but download your
          work before you leave.
        </span>
        <CommandButton command={downloadWorkspaceCommand} className="button small" />
        <button type="button" className="button small" onClick={() => void flush()}>
          Try again
        </button>
      </div>
    )
  );
}
