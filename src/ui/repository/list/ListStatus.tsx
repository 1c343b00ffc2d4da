import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { count } from '../../../core/text/format.ts';
import { checkRepositoryAgain } from '../../../platform/repository-worker/client.ts';
import type { OpenRepository } from '../../../state/repository/open-repository.ts';
import { overview } from '../../../state/repository/overview.ts';
import { targetAt } from '../../kit/target.ts';
import { newRuleFileCommand } from '../../shell/save-command.tsx';

interface Status {
  readonly text: string;
  readonly tone?: 'warning';
  /** How much is done, from 0 to 1, or true if that is not known. */
  readonly progress?: number | true;
  readonly action?: readonly [label: string, run: () => unknown];
}

function useStatus({ status, found, error, session }: OpenRepository): Status | undefined {
  const { total, unsearched, reported, checking, failure } = useStore(
    overview,
    useShallow((state) => ({
      total: state.files?.length,
      unsearched: state.unsearched ?? 0,
      reported: state.files?.filter(({ path }) => state.reports.has(path)).length ?? 0,
      checking: state.checking,
      failure: state.failure,
    })),
  );
  const list = (): unknown => session.refresh();
  if (status === 'listing')
    return { text: `${count(found, 'file')} so far`, progress: true, action: ['Stop', session.stopListing] };
  if (status === 'stopped') return { text: 'The listing was stopped.', action: ['Start again', list] };
  if (error !== undefined)
    return { text: `The files could not be listed. ${error}`, tone: 'warning', action: ['Try again', list] };
  if (failure !== undefined)
    return { text: `Not checked. ${failure}`, tone: 'warning', action: ['Try again', checkRepositoryAgain] };
  if (total === undefined) return { text: `Searching ${count(found, 'file')}`, progress: true };
  const skipped = `The search for contracts skipped ${count(unsearched, 'file')}. It always reads names such as x.rules.json.`;
  if (total === 0) {
    const create = newRuleFileCommand.effect(targetAt());
    const text =
      unsearched > 0
        ? `No rule files or contracts were found. ${skipped}`
        : `No rule files or contracts were found in ${count(found, 'file')}.`;
    return { text, action: create && [newRuleFileCommand.label, create] };
  }
  // After an edit the counts are merely a moment old, and a line that came and went would move the outline.
  if (checking && reported < total)
    return { text: `Checked ${reported} of ${count(total, 'file')}`, progress: reported / total };
  return unsearched > 0 ? { text: skipped } : undefined;
}

/** Says why the list or its counts are incomplete, so that a file without a badge is known to be clean. */
export function ListStatus({ repository }: { readonly repository: OpenRepository }): ReactNode {
  const status = useStatus(repository);
  if (!status) return null;
  const { text, tone, progress, action } = status;
  return (
    <div className="repository-status" data-tone={tone}>
      <span role={tone && 'alert'}>{text}</span>
      {action && (
        <button type="button" className="link" onClick={() => void action[1]()}>
          {action[0]}
        </button>
      )}
      {progress !== undefined && (
        <progress
          aria-label={`Reading ${repository.name}`}
          value={progress === true ? undefined : progress}
        />
      )}
    </div>
  );
}
