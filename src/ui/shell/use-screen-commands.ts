import { useEffect, useReducer } from 'react';
import type { Command } from '../../state/commands.ts';
import type { Screen } from './screen.ts';

const loaded = new WeakMap<Screen, readonly Command[]>();
const none: readonly Command[] = [];

/**
 * Returns a screen's commands, or none while they load: the palette works without them meanwhile.
 * A load that fails is tried again by the next component that asks.
 */
export function useScreenCommands(screen: Screen): readonly Command[] {
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  useEffect(() => {
    if (loaded.has(screen)) return;
    void screen.loadCommands?.().then(
      (commands) => {
        loaded.set(screen, commands);
        renderAgain();
      },
      () => undefined,
    );
  }, [screen]);
  return loaded.get(screen) ?? none;
}
