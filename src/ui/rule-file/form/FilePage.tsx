import { Fragment, type ReactNode } from 'react';
import { kindOfPath, kindTitles } from '../../../contracts/rule-file/kinds.ts';
import { capitalise, either } from '../../../core/text/format.ts';
import type { FileKindId } from '../../../repository/agents/agent.ts';
import { describeEvidence } from '../../../repository/agents/evidence.ts';
import { readersOf } from '../../../repository/agents/index.ts';
import { activeDocument } from '../../../state/store.ts';
import type { EditorProps } from '../../form/binding.ts';
import { ObjectForm } from '../../form/rjsf/ObjectForm.tsx';
import { showDialog } from '../../kit/dialogs.ts';
import { lazy } from '../../kit/lazy.ts';
import { targetAt } from '../../kit/target.ts';
import { useDocument, useHasRepository } from '../../kit/use-studio.ts';
import { openRepositoryCommand } from '../../repository/stub.ts';
import { useFileKind } from './use-file-kind.ts';

const Rename = lazy(() => import('../../shell/Rename.tsx'));

const examplePaths: Readonly<Partial<Record<FileKindId, string>>> = {
  subagent: '.claude/agents/reviewer.md',
  skill: '.claude/skills/release/SKILL.md',
  'cursor-rule': '.cursor/rules/api.mdc',
  'copilot-scoped': '.github/instructions/api.instructions.md',
  'windsurf-rule': '.windsurf/rules/api.md',
};

function rename(): void {
  const open = activeDocument();
  if (open) showDialog(<Rename open={open} />);
}

/** The form of the file itself, under a line that says what kind of file it is and which agents read it. */
export function FilePage({ binding }: EditorProps): ReactNode {
  const kind = useFileKind();
  const isGuess = useDocument(({ name }) => kindOfPath(name) === 'plain');
  const hasRepository = useHasRepository();
  return (
    <>
      <p className="file-kind">
        {kind === 'plain' ? (
          'No agent loads a file by this name. '
        ) : (
          <>
            <strong>{kindTitles[kind]}</strong>
            {isGuess && ', judging by its header'}. Read by <Readers kind={kind} />.{' '}
            {unconfirmedReadersNote(kind)}
            {isGuess &&
              kind === 'cursor-rule' &&
              'Cursor needs the extension .mdc, and Claude Code ignores “globs”. '}
          </>
        )}
        {isGuess && (
          <>
            <button type="button" className="link" onClick={rename}>
              Give its path
            </button>
            , such as {examplePaths[kind] ?? '.claude/rules/sql.md'}, to get the{' '}
            {kind === 'plain' && 'fields and '}checks for its kind.
          </>
        )}
      </p>
      {!hasRepository && (
        <p className="file-kind">
          Paths and scripts are not checked without the code.{' '}
          <button type="button" className="link" onClick={openRepositoryCommand.effect(targetAt())}>
            Open its repository
          </button>{' '}
          to check them, and to see what each agent reads.
        </p>
      )}
      <ObjectForm binding={binding} />
    </>
  );
}

/** A sentence that names the readers whose behaviour was not observed. Empty if there is none. */
function unconfirmedReadersNote(kind: FileKindId): string {
  const names = readersOf(kind).flatMap(({ agent }) =>
    agent.evidence.basis === 'observed' ? [] : agent.name,
  );
  return names.length > 0 ? `Not confirmed by running ${either(names)}. ` : '';
}

function Readers({ kind }: { readonly kind: FileKindId }): ReactNode {
  const readers = readersOf(kind);
  return readers.map(({ agent, condition = '' }, index) => (
    <Fragment key={agent.id}>
      {index > 0 && (index === readers.length - 1 ? ' and ' : ', ')}
      <span title={capitalise(describeEvidence(agent.evidence))}>{agent.name}</span>
      {condition && ` (${condition})`}
    </Fragment>
  ));
}
