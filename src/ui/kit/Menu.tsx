import { DropdownMenu } from 'radix-ui';
import { Fragment, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Command, Target } from '../../state/commands.ts';
import { shortcutOf } from './keys.ts';

interface Props {
  /** The button that opens the menu. */
  readonly children: ReactElement;
  /** Groups of commands, with a line between groups. */
  readonly groups: () => readonly (readonly Command[])[];
  readonly target: () => Target;
  readonly align?: 'start' | 'end';
  /** For a menu that something besides its button can open. */
  readonly state?: readonly [open: boolean, setOpen: (open: boolean) => void];
}

export const menuLayerId = 'menus';

export function Menu({ children, groups, target, align = 'end', state }: Props): ReactNode {
  const ownState = useState(false);
  const [open, setOpen] = state ?? ownState;
  const chosen = useRef<Command>(undefined);
  const trigger = useRef<HTMLButtonElement>(null);

  // The command runs once the menu has given the focus back, so that it is free to move the focus on.
  const runChosen = (event: Event): void => {
    const command = chosen.current;
    chosen.current = undefined;
    if (!command) return;
    event.preventDefault();
    trigger.current?.focus();
    command.effect(target())?.();
  };

  return (
    <DropdownMenu.Root open={open} onOpenChange={setOpen} modal={false}>
      <DropdownMenu.Trigger asChild ref={trigger}>
        {children}
      </DropdownMenu.Trigger>
      {/* Inside a landmark, for those who move by landmarks, and outside the panes, which would clip it. */}
      <DropdownMenu.Portal container={document.getElementById(menuLayerId)}>
        <DropdownMenu.Content
          className="menu"
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={runChosen}
        >
          {open && (
            <Items groups={groups()} target={target()} onChoose={(command) => (chosen.current = command)} />
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface ItemsProps {
  readonly groups: readonly (readonly Command[])[];
  readonly target: Target;
  readonly onChoose: (command: Command) => void;
}

function Items({ groups, target, onChoose }: ItemsProps): ReactNode {
  return groups
    .filter((group) => group.length > 0)
    .map((group, index) => (
      <Fragment key={group[0]?.id}>
        {index > 0 && <DropdownMenu.Separator className="menu-line" />}
        {group.map((command) => (
          <DropdownMenu.Item
            key={command.id}
            className="menu-item"
            disabled={!command.effect(target)}
            onSelect={() => onChoose(command)}
          >
            {command.label}
            <kbd aria-hidden>{shortcutOf(command)}</kbd>
          </DropdownMenu.Item>
        ))}
      </Fragment>
    ));
}
