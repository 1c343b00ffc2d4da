import { studio } from '../../state/store.ts';
import { applyDrafts } from '../drafts.ts';
import { nextPaint } from '../next-paint.ts';
import { createAutosave, type Autosave } from './autosave.ts';
import { createDatabase, type Database } from './database.ts';
import type { TabMessage } from './tab.ts';

let channel: BroadcastChannel | undefined;

export const database: Database = createDatabase(() => autosave.storeAgain());

/** The page's own autosave. It does nothing until `startAutosave`. */
export const autosave: Autosave = createAutosave({
  store: studio,
  database,
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no other origin
  broadcast: (message) => channel?.postMessage(message),
  nextPaint,
});

/** Firefox asks the user, so this waits until there is more to lose than the first example. */
function requestPersistenceOnFirstWork(): void {
  const stop = studio.subscribe(({ documents }) => {
    if (documents.length < 2 && !documents[0]?.revision) return;
    stop();
    // Over plain HTTP and in WebKitGTK there is no storage manager, and nothing is protected.
    void Promise.resolve('storage' in navigator && navigator.storage.persist())
      .catch(() => false)
      .then((granted) => studio.setState({ persistenceRefused: !granted }));
  });
}

/** Connects the autosave to the page and to other tabs. Resolves when every stored document is listed. */
export function startAutosave(): Promise<void> {
  channel = new BroadcastChannel('contract-studio');
  channel.addEventListener('message', ({ data }: MessageEvent<TabMessage>) => void autosave.receive(data));
  const prepareToLeave = (): boolean => [applyDrafts(), autosave.prepareToLeave()].every(Boolean);
  addEventListener('beforeunload', (event) => {
    if (!prepareToLeave()) event.preventDefault();
  });
  addEventListener('pagehide', prepareToLeave);
  document.addEventListener('visibilitychange', () => {
    // A hidden page may be discarded without another event, and its storage may be cleared meanwhile.
    if (document.visibilityState === 'hidden') autosave.prepareToLeave();
    // A page that is being left runs no timer. WebKit would freeze its transaction, and so block the next page's.
    setTimeout(() => void autosave.flush());
  });
  requestPersistenceOnFirstWork();
  return autosave.start();
}
