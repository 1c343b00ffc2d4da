import { flushSync } from 'react-dom';
import { entryCommands, type Command, type Target } from '../../state/commands.ts';
import type { Pane } from '../../state/selection.ts';
import { showCanvas, showPane, studio } from '../../state/store.ts';
import { showDialog } from '../kit/dialogs.ts';
import { targetAt } from '../kit/target.ts';
import { historyCommands, newCommands, pageCommands, themeCommand } from './commands.ts';
import { repositorySaveCommands } from './save-command.tsx';
import { fixAllCommand } from '../problems/fix-all-command.ts';
import { documentCommands, switchCommands, workspaceCommands } from './document-commands.tsx';
import { exportCommands } from './export-commands.tsx';
import { lazy, partsFrom } from '../kit/lazy.ts';
import { openContractsCommand, openExampleCommand, repositoryCommands } from '../repository/stub.ts';
import { focusPane } from './panel-commands.ts';
import { dockPanes, paneTitle, screenOf } from './screen.ts';

export const choosers = partsFrom(() => import('./choosers.ts'));
const Palette = choosers((parts) => parts.Palette);

export const paletteCommand: Command = {
  id: 'palette',
  label: 'Find or run a command',
  keys: ['Mod+K'],
  effect: () => () => {
    const target = targetAt();
    showDialog(<Palette commands={allCommands(target)} target={target} />);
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
            { ...shortcutsCommand, label: 'This list, outside a text box' },
          ]}
          document={document}
        />,
      ),
};

function allCommands({ document }: Target): Command[] {
  const screen = screenOf(document);
  const showCommand = (title: string, pane: Pane, show: () => void): Command => ({
    id: `show:${title}`,
    label: `Show ${title}`,
    effect: (target) =>
      target.document &&
      (() => {
        flushSync(show);
        focusPane(pane);
      }),
  });
  return [
    ...entryCommands,
    ...historyCommands,
    fixAllCommand,
    ...pageCommands,
    ...repositorySaveCommands,
    ...exportCommands(document).flat(),
    ...screen.canvases.map(({ title }, index) => showCommand(title, 'canvas', () => showCanvas(index))),
    ...(['outline', 'form', ...dockPanes(screen, studio.getState().repository !== undefined)] as const).map(
      (pane) => showCommand(paneTitle(pane, screen), pane, () => showPane(pane)),
    ),
    ...switchCommands(),
    ...newCommands().flat(),
    ...repositoryCommands,
    openContractsCommand,
    openExampleCommand,
    ...documentCommands,
    ...workspaceCommands,
    themeCommand,
    shortcutsCommand,
  ];
}
