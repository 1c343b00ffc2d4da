import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Place } from '../../../core/schema/place.ts';
import { entryCommands } from '../../../state/commands.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { targetAt } from '../../kit/target.ts';
import { kindCommands } from '../kinds.ts';

interface Props {
  readonly place: Place;
  readonly label: string;
}

export function EntryMenu({ place, label }: Props): ReactNode {
  return (
    <Menu groups={() => [entryCommands, kindCommands(place)]} target={() => targetAt(place.path, 'form')}>
      <IconButton icon={Ellipsis} label={`Actions for ${label}`} />
    </Menu>
  );
}
