import { activeDocument, documentById, studio, type Notice, type Studio, type Topic } from './store.ts';

const maxShown = 3;

let lastId = 0;

export function notify(
  tone: Notice['tone'],
  message: string,
  action?: Notice['action'],
  topic?: Topic,
): void {
  lastId += 1;
  // Not the whole document, which the notice would keep alive.
  const about = topic && { ...topic, document: { id: topic.document.id, revision: topic.document.revision } };
  const notice = { id: lastId, tone, message, action, topic: about };
  const isReplaced = (shown: Notice): boolean =>
    (shown.message === message && !shown.action?.rescues) ||
    (topic !== undefined &&
      shown.topic?.kind === topic.kind &&
      shown.topic.document.id === topic.document.id);
  studio.setState((state) => ({
    notices: crowdedOut([...currentNotices(state).filter((shown) => !isReplaced(shown)), notice]),
  }));
}

/** A notice that is true of the active document only as it is now. */
export function notifyOfRevision(
  kind: string,
  tone: Notice['tone'],
  message: string,
  action?: Notice['action'],
): void {
  const document = activeDocument();
  notify(tone, message, action, document && { kind, document });
}

/** The notices that still hold. An action works on the active document, so it is not offered beside another. */
export function currentNotices(state: Studio): readonly Notice[] {
  return state.notices.filter(({ topic, action }) => {
    if (!topic) return true;
    const { id, revision } = topic.document;
    return (documentById(id, state)?.revision ?? revision) === revision && (!action || id === state.activeId);
  });
}

/** Those that offer nothing give way first. One that rescues a text gives way only to a later one that does. */
function crowdedOut(notices: readonly Notice[]): readonly Notice[] {
  const rescues = notices.at(-1)?.action?.rescues === true;
  const rivals = notices.filter(({ action }) => (action?.rescues === true) === rescues);
  if (rivals.length <= maxShown) return notices;
  const gone = rivals.slice(0, -1).find(({ action }) => !action) ?? rivals[0];
  return notices.filter((notice) => notice !== gone);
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
