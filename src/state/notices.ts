import { studio, type Notice } from './store.ts';

const maxShown = 3;

let lastId = 0;

export function notify(tone: Notice['tone'], message: string, action?: Notice['action']): void {
  lastId += 1;
  const notice = { id: lastId, tone, message, action };
  studio.setState(({ notices }) => ({
    notices: crowdedOut([...notices.filter((shown) => shown.message !== message), notice]),
  }));
}

/** Those that offer nothing give way first, since an offer such as Undo may be the only way back. */
function crowdedOut(notices: readonly Notice[]): readonly Notice[] {
  if (notices.length <= maxShown) return notices;
  return notices.toSpliced(
    Math.max(
      0,
      notices.slice(0, -1).findIndex(({ action }) => !action),
    ),
    1,
  );
}

export function dismiss(id: number): void {
  studio.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Tells a screen reader of something that others can see happen. */
export function announce(message: string): void {
  // A live region is silent when its text does not change.
  studio.setState(({ announcement }) => ({
    announcement: announcement === message ? `${message}\u00a0` : message,
  }));
}
