import type { Command } from '../../state/commands.ts';

export type ViewAction = 'fit' | 'fold' | 'fold-all';

let perform: ((action: ViewAction) => void) | undefined;

/** Sends the view commands to the graph while it is mounted. Returns a function that unsubscribes. */
export function onViewAction(listener: (action: ViewAction) => void): () => void {
  perform = listener;
  return () => (perform = undefined);
}

function viewCommand(action: ViewAction, label: string, key: string): Command {
  return { id: action, label, keys: [key], effect: () => perform && (() => perform?.(action)) };
}

/** They change how the graph is shown, and never the document. */
export const viewCommands: readonly Command[] = [
  viewCommand('fit', 'Fit the graph', 'F'),
  viewCommand('fold', 'Collapse or expand', 'C'),
  viewCommand('fold-all', 'Collapse or expand all', 'Shift+C'),
];
