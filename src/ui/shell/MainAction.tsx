import { ChevronDown, Download, Link } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Command } from '../../state/commands.ts';
import { savesInPlace } from '../../state/repository/documents.ts';
import { activeDocument, type Studio } from '../../state/store.ts';
import { CommandButton } from '../kit/CommandButton.tsx';
import { Menu } from '../kit/Menu.tsx';
import { targetAt } from '../kit/target.ts';
import { useStudio } from '../kit/use-studio.ts';
import { downloadCommand, shareCommand } from './commands.ts';
import { exportCommands } from './export-commands.tsx';
import { saveCommand } from './save-command.tsx';
import { screenOf } from './screen.ts';

function mainCommand(state: Studio): Command | undefined {
  const open = activeDocument(state);
  if (!open) return undefined;
  return savesInPlace(open, state) ? saveCommand : (screenOf(open).mainAction ?? downloadCommand);
}

/** The primary button, such as Save or Download, with Share and the Export menu beside it. */
export function MainAction(): ReactNode {
  const main = useStudio(mainCommand);
  if (!main) return null;
  return (
    <>
      <CommandButton command={shareCommand} icon={Link} />
      {main !== downloadCommand && <CommandButton command={downloadCommand} icon={Download} />}
      <div className="split-button">
        <CommandButton command={main} className="button primary">
          <span className="main-label">{main.label}</span>
          <span className="main-verb">{main.label.split(' ')[0]}</span>
        </CommandButton>
        <Menu groups={() => exportCommands(activeDocument())} target={targetAt}>
          <button type="button" className="button primary" aria-label="Export" title="Export, copy or share">
            <ChevronDown aria-hidden />
          </button>
        </Menu>
      </div>
    </>
  );
}
