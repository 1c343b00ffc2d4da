import { registerSW } from 'virtual:pwa-register';
import { notify } from '../state/notices.ts';
import { reloadPage } from './reload.ts';

/** In milliseconds: how often a page that stays open asks for a new release. */
const updateInterval = 60 * 60_000;

/** Caches the whole site for use offline. A new release waits until the user accepts it. */
export function goOffline(): void {
  registerSW({
    immediate: true,
    onNeedRefresh: () =>
      notify('done', 'A new version of the editor is ready. Your documents stay.', {
        label: 'Reload',
        run: () => void reloadPage(),
      }),
    // By default every tab would reload when one accepts the release, and lose its undo history.
    onNeedReload: () => undefined,
    onRegisteredSW: (_url, registration) =>
      void setInterval(() => void registration?.update().catch(() => undefined), updateInterval),
  });
}
