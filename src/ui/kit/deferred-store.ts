import { createContext, type Context } from 'react';
import { createStore, type StoreApi } from 'zustand';
import { settle } from '../../state/dispatch.ts';
import { activeDocument, studio, type Studio } from '../../state/store.ts';
import { afterPaint } from './after-paint.ts';

// A key is painted first in the pane where it was pressed. Panes that only mirror it follow a frame later.

const paneChanges = new EventTarget();
let paneInUse: Element | null = null;

/** A pane's handlers act on what it shows, so it catches up before it gets a key or a click. */
function onEnter({ target }: Event): void {
  const pane = target instanceof Element ? target.closest('[data-pane]') : null;
  const { activeId } = studio.getState();
  if (pane === paneInUse || activeId === undefined) return;
  paneInUse = pane;
  settle(activeId);
  paneChanges.dispatchEvent(new Event('change'));
}

for (const type of ['focusin', 'pointerdown']) addEventListener(type, onEnter, { capture: true });

function follower(mayWait: (state: Studio) => boolean): StoreApi<Studio> {
  const store = createStore(() => studio.getState());
  const follow = (): void => store.setState(studio.getState(), true);
  const followSoon = afterPaint(follow);
  paneChanges.addEventListener('change', follow);
  studio.subscribe((state, before) =>
    state.activeId === before.activeId && mayWait(state) ? followSoon() : follow(),
  );
  return store;
}

function isTypingInSource(state: Studio): boolean {
  const open = activeDocument(state);
  return open?.selection.origin === 'source' && open.settled !== open.snapshot;
}

/** True while the user works elsewhere than in a pane that mirrors, and is not being sent to one. */
function isWorkingBeside(state: Studio): boolean {
  const wanted = activeDocument(state)?.selection.focus;
  return (
    wanted !== 'canvas' &&
    wanted !== 'source' &&
    !paneInUse?.matches('[data-pane=canvas], [data-pane=preview], [data-pane=source]')
  );
}

/** For the graph, the tables, the previews and Source. */
export const deferredStore: StoreApi<Studio> = follower(
  (state) => isTypingInSource(state) || isWorkingBeside(state),
);

/** The state that a component shows. */
export const RenderedStore: Context<StoreApi<Studio>> = createContext(follower(isTypingInSource));
