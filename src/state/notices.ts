import {
  activeDocument,
  documentById,
  studio,
  type Notice,
  type Studio,
  type StudioStore,
  type Topic,
} from './store.ts';

const maxShown = 3;

let lastId = 0;

export function notify(
  tone: Notice['tone'],
  message: string,
  action?: Notice['action'],
  topic?: Topic,
): void {
  // Not the whole document, which the notice would keep alive.
  const about = topic && { ...topic, document: { id: topic.document.id, revision: topic.document.revision } };
  addNotice(studio, { tone, message, action, topic: about });
}

export function addNotice(store: StudioStore, content: Omit<Notice, 'id'>): void {
  lastId += 1;
  const { message, topic, deletedId } = content;
  const isReplaced = (shown: Notice): boolean =>
    (shown.message === message && groupOf(shown) === 'other') ||
    (deletedId !== undefined && shown.deletedId === deletedId) ||
    (topic !== undefined &&
      shown.topic?.kind === topic.kind &&
      shown.topic.document.id === topic.document.id);
  const notice = { ...content, id: lastId };
  store.setState((state) => {
    const kept = currentNotices(state).filter((shown) => !isReplaced(shown));
    return { notices: [...makeRoom(kept, notice), notice] };
  });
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
  return state.notices.filter(({ topic, action, deletedId }) => {
    if (deletedId !== undefined) return state.trash.some(({ id }) => id === deletedId);
    if (!topic) return true;
    const { id, revision } = topic.document;
    return (documentById(id, state)?.revision ?? revision) === revision && (!action || id === state.activeId);
  });
}

function groupOf({ action, deletedId }: Notice): 'rescue' | 'deletion' | 'other' {
  if (action?.rescues) return 'rescue';
  return deletedId === undefined ? 'other' : 'deletion';
}

/** A notice displaces only one of its own group, preferably one without an action. The only way back to a text stays. */
function makeRoom(notices: readonly Notice[], added: Notice): readonly Notice[] {
  const rivals = notices.filter((notice) => groupOf(notice) === groupOf(added));
  if (rivals.length < maxShown || groupOf(added) === 'rescue') return notices;
  const gone = rivals.find(({ action }) => !action) ?? rivals[0];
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
