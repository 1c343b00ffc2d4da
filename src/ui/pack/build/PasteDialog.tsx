import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Value } from '../../../core/document/value.ts';
import { count } from '../../../core/text/format.ts';
import { openPastedText } from '../../../platform/open-files.ts';
import { askPackWorker } from '../../../platform/pack-worker/client.ts';
import type { SearchStage } from '../../../platform/pack-worker/job.ts';
import { emptyPack, leftToWrite, withProposals, type LeftOut } from '../../../repository/pack/proposal.ts';
import { acceptProposals, goToUnwritten, openEmptyPack } from '../../../state/pack/accept-proposals.ts';
import { activeDocument } from '../../../state/store.ts';
import { Sheet } from '../../kit/Dialog.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { Segments } from '../../kit/Segments.tsx';
import { attachment, codeOf } from '../folder/attached.ts';
import { FolderChoice, useDialogCode } from './FolderChoice.tsx';
import { PastedText } from './PastedText.tsx';
import { Progress } from './Progress.tsx';
import { ProposalList } from './ProposalList.tsx';
import { useAnswer } from './use-answer.ts';
import { usePack } from './use-pack.ts';
import { useSearch } from './use-search.ts';

interface Props {
  /** The pack to add to. Without one, a new pack is made. */
  readonly id?: number;
  readonly pasted?: string;
  /** For text that was pasted into a field: puts it there as it is. */
  readonly onPlainPaste?: () => void;
}

const destinations = ['This pack', 'A new pack'] as const;

/** In milliseconds: how long after the last key the text is read again. */
const typingDelay = 250;
const maxLeftOutShown = 50;

/** Reads an issue, a trace, test output or a diff, and proposes what a pack can take from it. */
export function PasteDialog({ id, pasted = '', onPlainPaste }: Props): ReactNode {
  const [typed, setTyped] = useState(pasted);
  const [text, setText] = useState(pasted);
  useEffect(() => {
    const timer = setTimeout(() => setText(typed), typingDelay);
    return () => clearTimeout(timer);
  }, [typed]);
  const [destination, setDestination] = useState<(typeof destinations)[number]>('This pack');
  const existing = usePack(id);
  const isNew = existing === undefined || destination === 'A new pack';
  const pack = isNew ? emptyPack : existing;
  const [code, setCode] = useDialogCode(id, !isNew);
  const inFolder = code?.folder && code;
  const isBlank = text.trim() === '';

  const fromText = useAnswer(
    useMemo(
      () => (isBlank ? undefined : () => askPackWorker(inFolder, (job) => job.propose(text, pack))),
      [isBlank, inFolder, text, pack],
    ),
  );
  // The search waits for the first answer, or its reads of the whole folder would queue ahead of that answer's.
  const canSearch = inFolder !== undefined && !fromText.isPending && fromText.value !== undefined;
  const { answer: searched, choices } = useSearch(
    useMemo(
      () =>
        canSearch
          ? (stage: SearchStage) => askPackWorker(inFolder, (job) => job.proposeWithSearch(text, pack, stage))
          : undefined,
      [canSearch, inFolder, text, pack],
    ),
  );
  const result = searched.value ?? fromText.value;
  const accepted = result?.proposals.filter(choices.isChosen) ?? [];

  const accept = (): void => {
    closeDialog();
    if (isNew) openEmptyPack();
    const target = activeDocument()?.id;
    // The open repository is not attached, so that the pack goes on following it.
    if (target !== undefined && code && codeOf(target)?.folder !== code.folder)
      attachment.write(target, { attached: code });
    acceptProposals(accepted, goToUnwritten);
  };
  const alternative = onPlainPaste
    ? { question: 'Is all of this the task?', label: 'Paste it as it is', run: onPlainPaste }
    : {
        question: 'Is this a rule file or another document?',
        label: 'Open it as a document',
        run: () => void openPastedText(typed),
      };
  const chooseAlternative = (): void => {
    closeDialog();
    alternative.run();
  };

  return (
    <Sheet
      title={id === undefined ? 'New pack from pasted text' : 'Add from pasted text'}
      className="wide paste-dialog"
      actions={
        <button
          type="button"
          className="button primary"
          disabled={accepted.length === 0 || fromText.isPending || typed !== text}
          onClick={accept}
        >
          {isNew ? 'Create pack' : 'Add to pack'}
        </button>
      }
    >
      <PastedText text={typed} onText={setTyped}>
        {pasted !== '' && typed === pasted && (
          <p className="muted">
            {alternative.question}{' '}
            <button type="button" className="link" onClick={chooseAlternative}>
              {alternative.label}
            </button>
          </p>
        )}
      </PastedText>
      <div className="paste-review" role="region" aria-label="Proposals">
        {existing !== undefined && (
          <Segments label="Add to" options={destinations} value={destination} onChange={setDestination} />
        )}
        <FolderChoice code={code} onChoose={setCode}>
          Open the project’s folder to resolve paths, cut snippets and find related files.
        </FolderChoice>
        {isBlank && (
          <div className="empty-state">
            <strong>Start from what you have</strong>
            <p>
              The task, the files, the errors and the test command that the text shows are listed here, for
              you to accept or drop. Nothing leaves your browser.
            </p>
          </div>
        )}
        {(!result || fromText.failure !== undefined) && <Progress of={fromText}>Reading the text…</Progress>}
        {result && (
          <>
            {result.proposals.length === 0 && !searched.isPending && (
              <p className="muted">The text holds nothing {isNew ? 'for a pack' : 'that the pack lacks'}.</p>
            )}
            {result.secretCount > 0 && (
              <p className="field-problem" data-tone="warning">
                {count(result.secretCount, 'secret')} in the text will be replaced with [REDACTED].
              </p>
            )}
            <ProposalList proposals={result.proposals} choices={choices} />
            <Progress of={searched}>
              {searched.value
                ? 'Related files are from those read so far. Still searching…'
                : 'Searching the folder for related files…'}
            </Progress>
            <LeftOutPaths leftOut={result.leftOut} />
            <LeftToWrite pack={withProposals(pack, accepted)} />
          </>
        )}
      </div>
    </Sheet>
  );
}

function LeftOutPaths({ leftOut }: { readonly leftOut: readonly LeftOut[] }): ReactNode {
  const messages = [...new Set(leftOut.map(({ message }) => message))];
  if (messages.length === 0) return null;
  return (
    <div className="proposal-notes">
      <h3>Left out</h3>
      <ul className="sheet-list">
        {messages.slice(0, maxLeftOutShown).map((message) => (
          <li key={message}>{message}</li>
        ))}
        {messages.length > maxLeftOutShown && <li>And {messages.length - maxLeftOutShown} more.</li>}
      </ul>
    </div>
  );
}

function LeftToWrite({ pack }: { readonly pack: Value }): ReactNode {
  const toWrite = leftToWrite(pack);
  if (toWrite.length === 0) return null;
  return (
    <div className="proposal-notes">
      <h3>Left for you to write</h3>
      <ul className="sheet-list">
        {toWrite.map(({ field, message }) => (
          <li key={field}>{message}</li>
        ))}
      </ul>
    </div>
  );
}
