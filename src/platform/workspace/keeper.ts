import { isObject } from '../../core/value.ts';
import { messageOf } from '../../core/wording.ts';
import { isEdited } from '../../state/document.ts';
import { studio, type Keeping } from '../../state/store.ts';
import { applyDrafts } from '../drafts.ts';
import { hasJournal, writeJournal } from './journal.ts';
import { deletedEntries, isUnstored } from './ledger.ts';
import { loadWorkspace } from './loading.ts';
import { takeUpRecord } from './other-tabs.ts';
import { storeChanges } from './storing.ts';
import { saveViews } from './views.ts';

/** In milliseconds from the first change to its write. A large text waits longer, since each write copies all of it. */
const leastDelay = 250;
const charactersPerMillisecond = 3000;

const otherTabs = new BroadcastChannel('contract-studio');
/** One job at a time, so that a write and the news of another never interleave. */
let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;
let loaded = false;

function report(keeping: Keeping): void {
  const { state, reason } = studio.getState().keeping;
  if (state !== keeping.state || reason !== keeping.reason) studio.setState({ keeping });
}

function hasUnstored(): boolean {
  return studio.getState().documents.some(isUnstored) || deletedEntries().length > 0;
}

function enqueue(job: () => Promise<void>): Promise<unknown> {
  queue = queue.then(job).catch((error: unknown) => {
    const full = isObject(error) && error.name === 'QuotaExceededError';
    report({
      state: 'failed',
      reason: full
        ? 'The browser’s storage is full.'
        : `The browser’s storage cannot be used (${messageOf(error).replace(/\.$/, '')}).`,
    });
  });
  return queue;
}

/** Stores what has changed now. It also tries again after a failure. */
export function flush(): Promise<unknown> {
  clearTimeout(timer);
  timer = undefined;
  return enqueue(async () => {
    if (!loaded) await loadWorkspace();
    loaded = true;
    saveViews();
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no other origin
    for (const uid of await storeChanges()) otherTabs.postMessage(uid);
    if (hasJournal()) writeJournal();
    report({ state: hasUnstored() ? 'saving' : 'saved' });
  });
}

function onChange(): void {
  const { documents, keeping } = studio.getState();
  const unstored = documents.filter(isUnstored);
  const length = unstored.reduce((sum, { snapshot }) => sum + snapshot.text.length, 0);
  timer ??= setTimeout(() => void flush(), leastDelay + length / charactersPerMillisecond);
  if (keeping.state === 'saved' && hasUnstored()) report({ state: 'saving' });
}

/** False when something would be lost if the page went now. */
function prepareToLeave(): boolean {
  const applied = applyDrafts();
  if (loaded) saveViews();
  const failing = studio.getState().keeping.state === 'failed';
  const safe = writeJournal() && !failing;
  return applied && (safe || !studio.getState().documents.some((open) => isUnstored(open) && isEdited(open)));
}

/** Loads the workspace, and keeps it stored from then on. Resolves when the documents are back. */
export function startKeeping(): Promise<unknown> {
  studio.subscribe((state, before) => {
    if (state.documents !== before.documents || state.activeId !== before.activeId) onChange();
  });
  otherTabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
    if (typeof data === 'string') void enqueue(() => takeUpRecord(data));
  });
  addEventListener('beforeunload', (event) => {
    if (!prepareToLeave()) event.preventDefault();
  });
  addEventListener('pagehide', prepareToLeave);
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'hidden' && hasUnstored()) void (writeJournal(), flush());
  });
  return flush();
}
