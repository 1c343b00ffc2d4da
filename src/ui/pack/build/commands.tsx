import type { ComponentType } from 'react';
import { templateTexts } from '../../../contracts/pack/checks/stand-ins.ts';
import { packText } from '../../../contracts/pack/cost.ts';
import { textOf, type Value } from '../../../core/document/value.ts';
import { allOf } from '../../../core/text/format.ts';
import { copyText, reportDelivery } from '../../../platform/download.ts';
import type { Command } from '../../../state/commands.ts';
import type { OpenDocument } from '../../../state/document.ts';
import { showDialog } from '../../kit/dialogs.ts';
import { partsFrom } from '../../kit/lazy.ts';
import { budgetOf } from '../budget.ts';

const part = partsFrom(() => import('./parts.ts'));
const PasteDialog = part((parts) => parts.PasteDialog);

/** Shows what a pack could take from a text: the pack with this id, or else a new one. */
export function reviewPaste(pasted: string, id?: number, onPlainPaste?: () => void): void {
  showDialog(<PasteDialog id={id} pasted={pasted} onPlainPaste={onPlainPaste} />);
}

/** A pack that is written in Markdown is copied as it is, since printing it again would drop text that no field holds. */
export async function copyForAgent(pack: Value, open: OpenDocument): Promise<void> {
  const { syntax, text } = open.snapshot;
  if (!(await copyText(syntax.id === 'markdown' ? text : packText(pack).whole))) return;
  const unwritten = Object.entries(templateTexts)
    .filter(([name, standIn]) => textOf(pack, name) === standIn)
    .map(([name]) => `the ${name}`);
  const caveat =
    unwritten.length > 0 ? `It still has the template’s text for ${allOf(unwritten)}.` : undefined;
  await reportDelivery(open, 'Copied the Markdown of', caveat);
}

function showing(Dialog: ComponentType<{ readonly id: number }>): Command['effect'] {
  return ({ document }) =>
    document && !document.snapshot.error ? () => showDialog(<Dialog id={document.id} />) : undefined;
}

export const pasteCommand: Command = {
  id: 'paste-into-pack',
  label: 'Paste an issue, a trace, test output or a diff…',
  effect: showing(({ id }) => <PasteDialog id={id} />),
};

export const suggestFilesCommand: Command = {
  id: 'suggest-files',
  label: 'Suggest files',
  effect: showing(part((parts) => parts.SuggestedFiles)),
};

export const suggestRulesCommand: Command = {
  id: 'suggest-rules',
  label: 'Fill from rule files',
  fullLabel: 'Fill from the rule files that apply',
  effect: showing(part((parts) => parts.SuggestedRules)),
};

const showFit = showing(part((parts) => parts.FitDialog));

export const fitCommand: Command = {
  id: 'fit-to-budget',
  label: 'Fit to budget',
  effect: (target) =>
    budgetOf(target.document?.snapshot.parsed?.node.value) === undefined ? undefined : showFit(target),
};

export const copyWithCodeCommand: Command = {
  id: 'copy-with-code',
  label: 'Copy with code',
  effect: showing(part((parts) => parts.CopyWithCode)),
};

export const buildCommands: readonly Command[] = [
  pasteCommand,
  suggestFilesCommand,
  suggestRulesCommand,
  fitCommand,
  copyWithCodeCommand,
];
