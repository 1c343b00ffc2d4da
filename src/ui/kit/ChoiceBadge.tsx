import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SchemaLocation } from '../../core/schema/location.ts';
import { describe, shorten } from '../../core/text/format.ts';
import type { Command } from '../../state/commands.ts';
import { putValue } from '../../state/dispatch.ts';
import { announce } from '../../state/notices.ts';
import { Menu } from './Menu.tsx';
import { targetAt } from './target.ts';
import { useReadOnly } from './use-studio.ts';

interface Props {
  readonly location: SchemaLocation;
  /** The name of the entry that has this value. */
  readonly of: string;
}

/** A value with few choices, as a badge that opens them. */
export function ChoiceBadge({ location: { path, value, shape }, of }: Props): ReactNode {
  const word =
    typeof value === 'string' ? shorten(value, 20) : value === undefined ? 'not set' : describe(value);
  const commands = shape.choices
    .filter((choice) => typeof choice === 'string')
    .map((choice): Command => ({
      id: choice,
      label: choice,
      effect: () => () => putValue(path, choice) && announce(`${of} is now ${choice}.`),
    }));
  return (
    <Menu groups={() => [commands]} target={() => targetAt(path)} align="start">
      <button
        type="button"
        className="choice-badge"
        aria-label={`${shape.title} of ${of}: ${word}`}
        disabled={useReadOnly()}
      >
        <span className="badge" data-tone={word}>
          {word}
          <ChevronDown aria-hidden />
        </span>
      </button>
    </Menu>
  );
}
