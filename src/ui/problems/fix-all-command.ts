import { planFixesInWorker } from '../../platform/fixer.ts';
import type { Command } from '../../state/commands.ts';
import { fixAll } from '../../state/fix-all.ts';

export const fixAllCommand: Command = {
  id: 'fix-all',
  label: 'Fix all safe problems',
  effect: ({ document }) =>
    document?.problems?.fixable ? () => fixAll(document.id, planFixesInWorker) : undefined,
};
