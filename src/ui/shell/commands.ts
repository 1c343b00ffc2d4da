import { createElement } from 'react';
import type { Template } from '../../core/contract/contract.ts';
import { inSentence } from '../../core/text/format.ts';
import { copyDocument, download } from '../../platform/download.ts';
import { isCancel } from '../../platform/in-place.ts';
import { openTemplate } from '../../platform/open-files.ts';
import { problemCommands, redoCommand, undoCommand, type Command } from '../../state/commands.ts';
import { select } from '../../state/dispatch.ts';
import { currentRegistry } from '../../state/store.ts';
import { showDialog } from '../kit/dialogs.ts';
import { toggleTheme } from '../kit/theme.ts';
import { lazy } from '../kit/lazy.ts';
import { panelCommands } from './panel-commands.ts';
import { isPaneClosed } from './panels.ts';
import { saveCommand } from './save-command.tsx';
import { screens } from './screen.ts';
import { receiveHandles } from './receive-files.ts';

export const fileInputId = 'open-file';

export function chooseFiles(): void {
  document.getElementById(fileInputId)?.click();
}

/** The browser's own picker gives files that can be written back. The file input works everywhere. */
export async function pickAndOpenFiles(): Promise<void> {
  try {
    const picked = await window.showOpenFilePicker?.({ multiple: true });
    if (picked) return await receiveHandles(picked);
  } catch (error) {
    if (isCancel(error)) return undefined;
  }
  return chooseFiles();
}

export const openCommand: Command = {
  id: 'open',
  label: 'Open',
  fullLabel: 'Open a file',
  keys: ['Mod+O'],
  effect: () => pickAndOpenFiles,
};

const Share = lazy(() => import('./Share.tsx'));

export const shareCommand: Command = {
  id: 'share',
  label: 'Share',
  effect: ({ document }) => document && (() => showDialog(createElement(Share, { open: document }))),
};

export const downloadCommand: Command = {
  id: 'download',
  label: 'Download',
  effect: ({ document }) => document && (() => download(document)),
};

export const copyCommand: Command = {
  id: 'copy',
  label: 'Copy the document',
  effect: ({ document }) => document && (() => copyDocument(document)),
};

export const themeCommand: Command = {
  id: 'theme',
  label: 'Switch between light and dark',
  effect: () => toggleTheme,
};

/** Opens a template and selects its first field's text, unless the focus has moved while it loaded or the form is closed. */
async function startFrom(template: Template): Promise<void> {
  const focused = document.activeElement;
  if (!(await openTemplate(template)) || isPaneClosed('form')) return;
  if ([focused, document.body].includes(document.activeElement))
    select({ path: [], focus: 'form', fresh: true });
}

/** Returns one group for each contract in the registry, which grows at startup. */
export function newCommands(): Command[][] {
  return currentRegistry().contracts.map(({ id, templates }) => [
    ...templates.map((template, index) => ({
      id: `new:${template.file}`,
      label: template.title,
      fullLabel: `New ${inSentence(template.title)}`,
      // A contract's first template is its minimal one.
      effect: () => () => void (index === 0 ? startFrom(template) : openTemplate(template)),
    })),
    ...(screens.byContractId[id]?.newCommands ?? []),
  ]);
}

export const historyCommands: readonly Command[] = [undoCommand, redoCommand];

/** The commands whose keys work anywhere in the page. */
export const pageCommands: readonly Command[] = [
  openCommand,
  saveCommand,
  ...problemCommands,
  ...panelCommands,
];
