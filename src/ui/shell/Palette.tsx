import { useState, type ReactNode } from 'react';
import { toPointer } from '../../core/path.ts';
import { findables, matcher, search, type Findable } from '../../core/search.ts';
import { shorten } from '../../core/wording.ts';
import type { Command, Target } from '../../state/commands.ts';
import { placeIn } from '../../state/document.ts';
import { select } from '../../state/editing.ts';
import { activeDocument, showPane } from '../../state/store.ts';
import { Chooser, maxChoices, type Choice, type ChoiceGroup } from '../kit/Chooser.tsx';
import { shortcutOf } from '../kit/keys.ts';

interface Props {
  readonly commands: readonly Command[];
  /** What was selected, and which pane had the keyboard, when the palette opened. */
  readonly target: Target;
}

function findablesIn({ document }: Target): Findable[] {
  const node = document?.snapshot.parsed?.node;
  return node ? findables({ place: placeIn(document), node }) : [];
}

/** Runs any command that is available, and finds anything in the document by its id or its words. */
export function Palette({ commands, target }: Props): ReactNode {
  const [all] = useState(() => findablesIn(target));
  const [actions] = useState(() =>
    commands
      .filter((command) => command.effect(target))
      .map((command): Choice => ({
        id: command.id,
        label: command.fullLabel ?? command.label,
        note: shortcutOf(command),
        run: () => command.effect({ ...target, document: activeDocument() })?.(),
      })),
  );

  const groups = (query: string): ChoiceGroup[] => {
    const matches = matcher(query);
    const found = query.trim() === '' ? [] : search(all, query, maxChoices + 1);
    const runnable = { heading: 'Commands', choices: actions.filter(({ label }) => matches(label)) };
    const places = { heading: 'In this document', choices: found.map(placeChoice) };
    const namesOne = [found[0]?.id, found[0]?.label].some(
      (name) => name?.toLowerCase() === query.trim().toLowerCase(),
    );
    return namesOne ? [places, runnable] : [runnable, places];
  };
  return (
    <Chooser
      label="Find or run a command"
      placeholder="Type a command, an id or a few words"
      groups={groups}
    />
  );
}

function placeChoice({ path, label, id, kind, trail }: Findable): Choice {
  return {
    id: `place:${toPointer(path)}`,
    label,
    detail: [trail.join(' › '), id !== label && shorten(id, 80)].filter(Boolean).join(' · '),
    note: kind,
    run: () => {
      showPane('form');
      select({ path, focus: 'form' });
    },
  };
}
