import type { Path } from '../../core/document/path.ts';
import type { Command } from '../../state/commands.ts';

export type ViewAction = 'fit' | 'actual-size' | 'detail' | 'fold' | 'fold-all';

/** What commands can ask of the graph. */
export interface MountedGraph {
  readonly perform: (action: ViewAction) => void;
  readonly startNewRow: (gap: Path) => void;
}

let mounted: MountedGraph | undefined;

/** Sends commands to a graph while it is mounted. Returns a function that stops that. */
export function connectGraph(graph: MountedGraph): () => void {
  mounted = graph;
  return () => (mounted = undefined);
}

/** Opens an empty row at a gap, to be typed in. Returns false if no graph is shown. */
export function startNewRow(gap: Path): boolean {
  mounted?.startNewRow(gap);
  return mounted !== undefined;
}

function viewCommand(action: ViewAction, label: string, key: string): Command {
  return { id: action, label, keys: [key], effect: () => mounted && (() => mounted?.perform(action)) };
}

/** They change how the graph is shown, and never the document. */
export const viewCommands: readonly Command[] = [
  viewCommand('fit', 'Fit the graph', 'F'),
  viewCommand('actual-size', 'Zoom the graph to 100%', '0'),
  viewCommand('detail', 'Show titles only, or everything', 'T'),
  viewCommand('fold', 'Collapse or expand', 'C'),
  viewCommand('fold-all', 'Collapse or expand all', 'Shift+C'),
];
