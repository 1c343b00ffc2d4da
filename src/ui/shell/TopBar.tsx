import { Redo2, Search, SunMoon, Undo2 } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { openFiles } from '../../platform/opening.ts';
import { redoCommand, undoCommand } from '../../state/commands.ts';
import { activeDocument } from '../../state/store.ts';
import { CommandButton } from '../kit/CommandButton.tsx';
import { shortcutOf } from '../kit/keys.ts';
import { Menu } from '../kit/Menu.tsx';
import { targetAt } from '../kit/target.ts';
import { useStudio } from '../kit/use-studio.ts';
import {
  copyCommand,
  downloadCommand,
  fileInputId,
  newCommands,
  openCommand,
  themeCommand,
} from './commands.ts';
import { exportCommands } from './export-commands.tsx';
import { paletteCommand } from './palette-command.tsx';
import './top-bar.css';

function onFilesChosen({ target }: ChangeEvent<HTMLInputElement>): void {
  void openFiles([...(target.files ?? [])]);
  // Lets the same file be chosen again.
  target.value = '';
}

export function TopBar(): ReactNode {
  const exportable = useStudio((state) => activeDocument(state)?.contract !== undefined);
  return (
    <header className="top-bar">
      <h1 className="brand">
        <img src="icon.svg" alt="" width={22} height={22} />
        <span>Contract Studio</span>
      </h1>
      <Menu groups={() => newCommands} target={targetAt} align="start">
        <button type="button" className="button">
          New
        </button>
      </Menu>
      <label className="button file-button" title={`Open (${shortcutOf(openCommand)})`}>
        Open
        <input id={fileInputId} className="unseen" type="file" multiple onChange={onFilesChosen} />
      </label>
      <CommandButton command={undoCommand} icon={Undo2} />
      <CommandButton command={redoCommand} icon={Redo2} />
      <span className="spring" />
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
      <span className="spring" />
      <CommandButton command={themeCommand} icon={SunMoon} className="when-wide" />
      <CommandButton command={copyCommand} className="button when-wide" />
      {exportable && (
        <Menu groups={() => exportCommands(activeDocument())} target={targetAt}>
          <button type="button" className="button when-roomy">
            Export
          </button>
        </Menu>
      )}
      <CommandButton command={downloadCommand} className="button primary" />
    </header>
  );
}
