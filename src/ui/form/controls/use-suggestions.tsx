import { useId, useState, type AriaAttributes, type KeyboardEvent, type ReactNode } from 'react';

export interface Suggestions {
  /** For the text box, which keeps the focus. */
  readonly aria: AriaAttributes;
  /** Returns true if the list handled the key. */
  readonly onKeyDown: (event: KeyboardEvent) => boolean;
  readonly list: ReactNode;
}

const maxSuggestions = 8;

/** A list of completions under a text box. With `eager`, Enter takes the first without an arrow key. */
export function useSuggestions(
  all: readonly string[],
  onPick: (word: string) => void,
  eager: boolean = false,
): Suggestions {
  const id = useId();
  const words = all.slice(0, maxSuggestions);
  const [moved, setMoved] = useState<string>();
  const current = Math.max(moved === undefined ? -1 : words.indexOf(moved), eager ? 0 : -1);
  const open = words.length > 0;

  const onKeyDown = (event: KeyboardEvent): boolean => {
    const word = words[current];
    if (!open || event.altKey) return false;
    if (event.key === 'ArrowDown') setMoved(words[(current + 1) % words.length]);
    else if (event.key === 'ArrowUp') setMoved(words.at(Math.max(current, 0) - 1));
    else if ((event.key === 'Enter' || (eager && event.key === 'Tab')) && word !== undefined) onPick(word);
    else return false;
    event.preventDefault();
    return true;
  };

  return {
    aria: {
      'aria-autocomplete': 'list',
      'aria-controls': open ? id : undefined,
      'aria-activedescendant': open && current >= 0 ? `${id}${current}` : undefined,
    },
    onKeyDown,
    list: open && (
      <div
        id={id}
        className="menu suggestions"
        role="listbox"
        aria-label="Suggestions"
        onMouseDown={(event) => event.preventDefault()}
      >
        {words.map((word, index) => (
          <div
            key={word}
            id={`${id}${index}`}
            className="menu-item mono"
            role="option"
            aria-selected={index === current}
            onClick={() => onPick(word)}
          >
            <span className="clip">{word}</span>
          </div>
        ))}
      </div>
    ),
  };
}
