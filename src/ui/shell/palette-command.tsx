import { lazy } from 'react';
import { entryCommands, fixAllCommand, type Command, type Target } from '../../state/commands.ts';
import { activate } from '../../state/documents.ts';
import { showCanvas, showPane, studio } from '../../state/store.ts';
import { showDialog } from '../kit/dialogs.ts';
import { targetAt } from '../kit/target.ts';
import {
  copyCommand,
  downloadCommand,
  historyCommands,
  newCommands,
  openFolderCommand,
  pageCommands,
  shareCommand,
  themeCommand,
} from './commands.ts';
import { documentCommands, workspaceCommands } from './document-commands.tsx';
import { exportCommands } from './export-commands.tsx';
import { Palette } from './Palette.tsx';
import { dockPanes, paneTitle, screenOf } from './screens.ts';

export const paletteCommand: Command = {
  id: 'palette',
  label: 'Find or run a command',
  keys: ['Mod+K'],
  effect: () => () => {
    const target = targetAt();
    showDialog(<Palette commands={everyCommand(target)} target={target} />);
  },
};

const Shortcuts = lazy(() => import('./Shortcuts.tsx'));

export const shortcutsCommand: Command = {
  id: 'shortcuts',
  label: 'Keyboard shortcuts',
  keys: ['?', 'Shift+?'],
  effect:
    ({ document }) =>
    () =>
      showDialog(
        <Shortcuts
          anywhere={[
            paletteCommand,
            ...historyCommands,
            ...pageCommands,
            { ...shortcutsCommand, label: 'This sheet, outside a text' },
          ]}
          inGraph={screenOf(document).commands}
        />,
      ),
};

function everyCommand({ document }: Target): Command[] {
  const screen = screenOf(document);
  const showing = (title: string, show: () => void): Command => ({
    id: `show:${title}`,
    label: `Show ${title}`,
    effect: (target) => target.document && show,
  });
  const others = studio.getState().documents.filter(({ id }) => id !== document?.id);
  return [
    ...screen.commands,
    ...entryCommands,
    ...historyCommands,
    fixAllCommand,
    ...pageCommands,
    downloadCommand,
    shareCommand,
    copyCommand,
    ...exportCommands(document).flat(),
    ...screen.canvases.map(({ title }, index) => showing(title, () => showCanvas(index))),
    ...dockPanes(screen).map((pane) => showing(paneTitle(pane, screen), () => showPane(pane))),
    ...others.map(({ id, name }) => ({
      id: `switch:${id}`,
      label: `Switch to ${name}`,
      effect: () => () => activate(id),
    })),
    ...newCommands.flat(),
    openFolderCommand,
    ...documentCommands,
    ...workspaceCommands,
    themeCommand,
    shortcutsCommand,
  ];
}
