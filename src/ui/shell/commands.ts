import { contracts } from '../../contracts/index.ts';
import { inSentence } from '../../core/wording.ts';
import { copyDocument, download } from '../../platform/delivering.ts';
import { openTemplate } from '../../platform/opening.ts';
import { problemCommands, redoCommand, undoCommand, type Command } from '../../state/commands.ts';
import { toggleTheme } from '../kit/theme.ts';

export const fileInputId = 'open-file';

export const openCommand: Command = {
  id: 'open',
  label: 'Open',
  keys: ['Mod+O'],
  effect: () => () => document.getElementById(fileInputId)?.click(),
};

export const downloadCommand: Command = {
  id: 'download',
  label: 'Download',
  keys: ['Mod+S'],
  effect: ({ document }) => document && (() => download(document)),
};

export const copyCommand: Command = {
  id: 'copy',
  label: 'Copy',
  fullLabel: 'Copy the document',
  effect: ({ document }) => document && (() => copyDocument(document)),
};

export const themeCommand: Command = {
  id: 'theme',
  label: 'Switch between light and dark',
  effect: () => toggleTheme,
};

/** One group for each contract. */
export const newCommands: readonly (readonly Command[])[] = contracts.map(({ templates }) =>
  templates.map((template) => ({
    id: `new:${template.file}`,
    label: template.title,
    fullLabel: `New ${inSentence(template.title)}`,
    effect: () => () => openTemplate(template),
  })),
);

export const historyCommands: readonly Command[] = [undoCommand, redoCommand];

/** The commands whose keys work anywhere in the page. */
export const pageCommands: readonly Command[] = [openCommand, downloadCommand, ...problemCommands];
