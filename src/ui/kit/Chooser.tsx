import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import { closeDialog } from './dialogs.ts';

export interface Choice {
  readonly id: string;
  readonly label: string;
  /** A second line, such as a breadcrumb. */
  readonly detail?: string;
  /** A word or a shortcut at the end of the row. */
  readonly note?: string;
  readonly run: () => unknown;
}

export interface ChoiceGroup {
  readonly heading: string;
  readonly choices: readonly Choice[];
}

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly groups: (query: string) => readonly ChoiceGroup[];
  /** What to say when there is nothing to list. */
  readonly emptyMessage?: string;
  /** True when headings and choices are sentences, to be shown whole. */
  readonly wraps?: boolean;
  /** False to drop the keys that were typed while its code loaded. */
  readonly replays?: boolean;
}

/** The most choices that a group shows. Typing finds the rest. */
export const maxChoices = 60;

/** A dialog in which to type a few letters and pick one thing. */
export function Chooser({
  label,
  placeholder,
  groups,
  emptyMessage = 'Nothing matches.',
  wraps,
  replays,
}: Props): ReactNode {
  const [query, setQuery] = useState('');
  const shown = groups(query).filter(({ choices }) => choices.length > 0);
  return (
    <Dialog label={label} className={wraps ? 'chooser wraps' : 'chooser'}>
      <Command label={label} shouldFilter={false} vimBindings={false} loop>
        <div className="chooser-search">
          <Search aria-hidden />
          <Command.Input
            data-autofocus
            data-replays={replays}
            value={query}
            placeholder={placeholder}
            onValueChange={setQuery}
          />
          <kbd aria-hidden>Esc</kbd>
        </div>
        {shown.length === 0 && (
          <p className="empty-state" role="status">
            {emptyMessage}
          </p>
        )}
        <Command.List label="Matches" hidden={shown.length === 0} tabIndex={0}>
          {shown.map(({ heading, choices }) => (
            <Command.Group key={choices[0]?.id} value={choices[0]?.id} heading={heading}>
              {choices.slice(0, maxChoices).map((choice) => (
                <Row key={choice.id} choice={choice} />
              ))}
              {choices.length > maxChoices && (
                <p className="chooser-more" aria-hidden>
                  Type to find the rest.
                </p>
              )}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}

function Row({ choice: { id, label, detail, note, run } }: { readonly choice: Choice }): ReactNode {
  const choose = (): void => {
    closeDialog();
    run();
  };
  return (
    <Command.Item value={id} onSelect={choose}>
      <span className="clip">
        {label}
        {detail && <small className="clip">{detail}</small>}
      </span>
      {note && <kbd>{note}</kbd>}
    </Command.Item>
  );
}
