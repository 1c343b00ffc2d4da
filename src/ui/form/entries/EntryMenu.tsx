import { Ellipsis } from 'lucide-react';
import { use, type ReactNode } from 'react';
import type { Place } from '../../../core/schema/place.ts';
import { entryCommands, type Command, type Target } from '../../../state/commands.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { targetAt } from '../../kit/target.ts';
import { kindCommands } from '../kinds.ts';
import { RefinementsContext } from '../refinements.ts';

interface Props {
  readonly place: Place;
  readonly label: string;
}

export function EntryMenu({ place, label }: Props): ReactNode {
  const { entryCommands: more = [] } = use(RefinementsContext);
  const target = (): Target => targetAt(place.path, 'form');
  // A contract's commands are for its own parts, which a row of text inside one is not.
  const own = (): Command[] =>
    place.shape.properties.size > 0 ? more.filter((command) => command.effect(target())) : [];
  return (
    <Menu groups={() => [entryCommands, own(), kindCommands(place)]} target={target}>
      <IconButton icon={Ellipsis} label={`Actions for ${label}`} />
    </Menu>
  );
}
