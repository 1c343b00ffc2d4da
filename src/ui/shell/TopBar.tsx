import { ChevronDown, Keyboard, Redo2, Search, SunMoon, Undo2 } from 'lucide-react';
import { Suspense, type ChangeEvent, type MouseEvent, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { redoCommand, undoCommand } from '../../state/commands.ts';
import { activeDocument, showPane } from '../../state/store.ts';
import { CommandButton } from '../kit/CommandButton.tsx';
import { shortcutOf } from '../kit/keys.ts';
import { Menu } from '../kit/Menu.tsx';
import { targetAt } from '../kit/target.ts';
import { useStudio } from '../kit/use-studio.ts';
import { fileInputId, newCommands, openCommand, pickAndOpenFiles, themeCommand } from './commands.ts';
import { MainAction } from './MainAction.tsx';
import { lazy } from '../kit/lazy.ts';
import { openExampleCommand, openRepositoryCommand } from '../repository/stub.ts';
import { paletteCommand, shortcutsCommand } from './palette-command.tsx';
import { PanelToggles } from './PanelButtons.tsx';
import { receiveFiles } from './receive-files.ts';
import './top-bar.css';

function onFilesChosen({ target }: ChangeEvent<HTMLInputElement>): void {
  void receiveFiles([...(target.files ?? [])].map((file) => ({ file })));
  // Lets the same file be chosen again.
  target.value = '';
}

/** A real click or key goes to the picker that can write back, where there is one. */
function onOpenClick(event: MouseEvent): void {
  if (!window.showOpenFilePicker || !event.isTrusted) return;
  event.preventDefault();
  void pickAndOpenFiles();
}

const ChangeCount = lazy(() => import('../changes/ChangeCount.tsx'));
/** Past this many characters, counting the changes after each pause would be noticeably slow. */
const maxCounted = 300_000;

function ChangesButton(): ReactNode {
  const changed = useStudio(
    (state) => activeDocument(state)?.settled.text !== activeDocument(state)?.openedText,
  );
  const countable = useStudio((state) => (activeDocument(state)?.settled.text.length ?? 0) <= maxCounted);
  // Its space is reserved, so that the first edit moves nothing.
  if (!changed) return <span className="change-count when-wide" />;
  return (
    <button type="button" className="change-count when-wide" onClick={() => showPane('changes')}>
      <ErrorBoundary fallback="Changed">
        <Suspense fallback="Changed">{countable ? <ChangeCount /> : 'Changed'}</Suspense>
      </ErrorBoundary>
    </button>
  );
}

export function TopBar(): ReactNode {
  return (
    <header className="top-bar">
      <h1 className="brand">
        <img src="icon.svg" alt="" width={22} height={22} />
        <span>Contract Studio</span>
      </h1>
      <Menu groups={newCommands} target={targetAt} align="start">
        <button type="button" className="button">
          New
        </button>
      </Menu>
      <div className="split-button open-button">
        <label className="button file-button" title={`Open (${shortcutOf(openCommand)})`}>
          Open
          <input
            id={fileInputId}
            className="visually-hidden"
            type="file"
            multiple
            onClick={onOpenClick}
            onChange={onFilesChosen}
          />
        </label>
        <Menu
          groups={() => [
            [{ ...openCommand, label: 'Open a file…' }, openRepositoryCommand],
            [openExampleCommand],
          ]}
          target={targetAt}
          align="start"
        >
          <button
            type="button"
            className="button"
            aria-label="Files or a repository"
            title="Open a file or a repository"
          >
            <ChevronDown aria-hidden />
          </button>
        </Menu>
      </div>
      <CommandButton command={undoCommand} icon={Undo2} />
      <CommandButton command={redoCommand} icon={Redo2} />
      <span className="spacer" />
      <button
        type="button"
        className="palette-button"
        aria-label={paletteCommand.label}
        onClick={() => void paletteCommand.effect(targetAt())?.()}
      >
        <Search aria-hidden />
        <span className="clip">{paletteCommand.label}</span>
        <kbd aria-hidden>{shortcutOf(paletteCommand)}</kbd>
      </button>
      <span className="spacer" />
      <ChangesButton />
      <PanelToggles />
      <CommandButton command={shortcutsCommand} icon={Keyboard} className="when-wide" />
      <CommandButton command={themeCommand} icon={SunMoon} className="when-wide" />
      <MainAction />
    </header>
  );
}
