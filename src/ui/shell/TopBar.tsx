import { Redo2, SunMoon, Undo2 } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { openFiles } from '../../platform/opening.ts';
import { redoCommand, undoCommand } from '../../state/commands.ts';
import { CommandButton } from '../kit/CommandButton.tsx';
import { shortcutOf } from '../kit/keys.ts';
import { Menu } from '../kit/Menu.tsx';
import { targetAt } from '../kit/target.ts';
import {
  copyCommand,
  downloadCommand,
  fileInputId,
  newCommands,
  openCommand,
  themeCommand,
} from './commands.ts';

function onFilesChosen({ target }: ChangeEvent<HTMLInputElement>): void {
  void openFiles([...(target.files ?? [])]);
  // Lets the same file be chosen again.
  target.value = '';
}

export function TopBar(): ReactNode {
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
      <CommandButton command={themeCommand} icon={SunMoon} className="when-wide" />
      <CommandButton command={copyCommand} />
      <CommandButton command={downloadCommand} className="button primary" />
    </header>
  );
}
