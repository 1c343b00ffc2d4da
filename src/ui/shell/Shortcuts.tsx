import type { ReactNode } from 'react';
import { entryCommands, type Command } from '../../state/commands.ts';
import type { OpenDocument } from '../../state/document.ts';
import { Sheet } from '../kit/Dialog.tsx';
import { onMac, shortcutOf } from '../kit/keys.ts';
import { screenOf } from './screen.ts';
import { useScreenCommands } from './use-screen-commands.ts';
import './shortcuts.css';

type Shortcut = Pick<Command, 'label' | 'fullLabel' | 'keys'>;

interface Props {
  readonly anywhere: readonly Shortcut[];
  readonly document: OpenDocument | undefined;
}

// These keys belong to the controls themselves, so no command has them.
const inLists: readonly Shortcut[] = [
  { label: 'Select the next', keys: ['ArrowDown'] },
  { label: 'Go to its form', keys: ['Enter'] },
];
const selectingInGraph: readonly Shortcut[] = [
  { label: 'Select the next as well', keys: ['Shift+ArrowDown'] },
  { label: 'Select its siblings, and then all', keys: ['Mod+A'] },
];
const inSource: readonly Shortcut[] = [
  { label: 'Suggest completions', keys: ['Control+Space'] },
  { label: 'Quick fix', keys: ['Mod+.'] },
  { label: 'Find', keys: ['Mod+F'] },
  { label: 'Let Tab leave the editor', keys: [onMac ? 'Control+Shift+M' : 'Control+M'] },
];

export default function Shortcuts({ anywhere, document }: Props): ReactNode {
  const inGraph = useScreenCommands(screenOf(document)).filter(({ id }) =>
    entryCommands.every((command) => command.id !== id),
  );
  return (
    <Sheet title="Keyboard shortcuts" className="shortcuts" closeLabel="Close">
      <div className="shortcut-groups" role="group" aria-label="Shortcuts" tabIndex={0}>
        <Group title="Anywhere" shortcuts={anywhere} />
        <Group title="On a row or a card" shortcuts={[...inLists, ...entryCommands]} />
        <Group title="In Source" shortcuts={inSource} />
        <Group title="In the graph" shortcuts={inGraph.length > 0 ? [...selectingInGraph, ...inGraph] : []} />
      </div>
    </Sheet>
  );
}

function Group({
  title,
  shortcuts,
}: {
  readonly title: string;
  readonly shortcuts: readonly Shortcut[];
}): ReactNode {
  const rows = shortcuts.filter(({ keys }) => keys);
  return (
    rows.length > 0 && (
      <table>
        <caption>{title}</caption>
        <tbody>
          {rows.map((row) => (
            <tr key={row.label}>
              <th scope="row">{row.fullLabel ?? row.label}</th>
              <td>
                <kbd>{shortcutOf(row)}</kbd>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    )
  );
}
