import { autosave } from './workspace/browser-autosave.ts';

/** Stores the documents and reloads this tab, into the new release if one is waiting. */
export async function reloadPage(): Promise<void> {
  await autosave.flush();
  // Service workers exist only in a secure context.
  const waiting = isSecureContext && (await navigator.serviceWorker.getRegistration())?.waiting;
  if (waiting) {
    await new Promise((resolve) => {
      waiting.addEventListener('statechange', resolve);
      waiting.postMessage({ type: 'SKIP_WAITING' }, []);
    });
  }
  location.reload();
}
