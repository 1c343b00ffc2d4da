import { textOf } from '../../../core/document/value.ts';
import type { Edit } from '../../../core/document/edit.ts';
import type { Command } from '../../../state/commands.ts';
import { dispatch } from '../../../state/dispatch.ts';
import { onRuleFileTarget } from '../../../state/rule-file/commands.ts';
import { textPathOf } from '../../../state/rule-file/parts.ts';

export const taskBox: RegExp = /^\[([ xX])\](?: +|$)/;

/** Ticks the selected tasks, or clears them if all are ticked. */
export const toggleTaskCommand: Command = {
  id: 'toggle-task',
  label: 'Tick or clear the task',
  keys: ['X'],
  effect: onRuleFileTarget(({ parts }) => {
    const tasks = parts
      .map((part) => ({ path: textPathOf(part), text: textOf(part.value, 'item') }))
      .filter(({ text }) => taskBox.test(text));
    if (tasks.length === 0) return undefined;
    const unticked = tasks.filter(({ text }) => text.startsWith('[ ]'));
    const [changed, box] = unticked.length > 0 ? [unticked, '[x]'] : [tasks, '[ ]'];
    const changes = changed.map(({ path, text }): Edit => ({
      op: 'set',
      path,
      value: box + text.slice(box.length),
    }));
    return () => dispatch({ changes });
  }),
};
