import { flushSync } from 'react-dom';
import { gapAfter } from '../../contracts/ruleset/structure.ts';
import { isList, type Value } from '../../core/document/value.ts';
import type { SchemaLocation } from '../../core/schema/location.ts';
import { copyText } from '../../platform/download.ts';
import { reportFailure } from '../../platform/report-failure.ts';
import type { Command } from '../../state/commands.ts';
import { locationIn } from '../../state/document.ts';
import { dispatch } from '../../state/dispatch.ts';
import { notify } from '../../state/notices.ts';
import { ensureList, sizeOf } from '../../state/ruleset/add-rules.ts';
import { onRulesetTarget } from '../../state/ruleset/commands.ts';
import { showPane } from '../../state/store.ts';
import { startNewRow } from '../graph/commands.ts';
import { showDialog } from '../kit/dialogs.ts';
import { exportCommand, onValue } from '../kit/export-command.ts';
import { lazy, partsFrom } from '../kit/lazy.ts';

const moveDialog = partsFrom(() => import('./MoveTo.tsx'));
const MoveParts = moveDialog((parts) => parts.MoveParts);
const MoveRules = moveDialog((parts) => parts.MoveRules);

export const moveToCommand: Command = {
  id: 'move-to',
  label: 'Move to…',
  keys: ['M'],
  effect: onRulesetTarget(({ open, pane, phase, rule, parts }) => {
    if (rule) return () => showDialog(<MoveRules open={open} rules={parts} focus={pane} />);
    return phase && (() => showDialog(<MoveParts open={open} parts={parts} focus={pane} />));
  }),
};

function startRuleInForm(list: SchemaLocation): void {
  flushSync(() => {
    showPane('form');
    dispatch({ changes: ensureList(list), select: { path: list.path, origin: 'form' } });
  });
  document.querySelector<HTMLElement>('.rule-list .quick-add')?.focus();
}

/** In the graph, the new rule goes after the selected one. From another pane, it is typed in the form. */
export const addRuleCommand: Command = {
  id: 'add-rule',
  label: 'Add rule',
  keys: ['R'],
  effect: onRulesetTarget(({ open, pane = 'canvas', phase, step, rule }) => {
    if (phase && !step) return undefined;
    const list = locationIn(open, step ? [...step.path, 'rules'] : ['globalPrinciples']);
    if (list.value !== undefined && !isList(list.value)) return undefined;
    const gap = rule ? gapAfter(rule) : [...list.path, sizeOf(list)];
    return () => {
      if (pane !== 'canvas' || !startNewRow(gap)) startRuleInForm(list);
    };
  }),
};

async function printPrompt(root: Value): Promise<string> {
  return (await import('../../contracts/ruleset/prompt.ts')).printPrompt(root);
}

async function printMermaid(root: Value): Promise<string> {
  return (await import('../../contracts/ruleset/mermaid.ts')).printMermaid(root);
}

async function copy(text: Promise<string>, noun: string): Promise<void> {
  await reportFailure(`copy the ${noun}`, async () => {
    if (await copyText(await text)) notify('done', `Copied the ${noun}.`);
  });
}

export const copyPromptCommand: Command = {
  id: 'copy-prompt',
  label: 'Copy the prompt',
  effect: onValue((root) => copy(printPrompt(root), 'prompt')),
};

const pictures = (): Promise<typeof import('./flow/picture.ts')> => import('./flow/picture.ts');

const ExportDialog = lazy(() => import('./agents/ExportDialog.tsx'));

export const exportForAgentCommand: Command = {
  id: 'export:agent',
  label: 'Export for an agent…',
  fullLabel: 'Export for an agent: AGENTS.md, CLAUDE.md, Cursor, Copilot, Gemini…',
  effect: onValue(() => showDialog(<ExportDialog />)),
};

export const rulesetExports: readonly Command[] = [
  exportCommand('Prompt as text', 'prompt.txt', printPrompt),
  exportCommand('Graph as PNG', 'png', async (_root, open) => (await pictures()).rulesetAsPng(open)),
  exportCommand('Graph as SVG', 'svg', async (_root, open) => (await pictures()).rulesetAsSvg(open)),
  exportCommand('Graph as Mermaid', 'mmd', printMermaid),
  {
    id: 'copy-mermaid',
    label: 'Copy the graph as Mermaid',
    effect: onValue((root) => copy(printMermaid(root), 'Mermaid text')),
  },
];
