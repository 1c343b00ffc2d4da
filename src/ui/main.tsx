import './kit/fonts.css';
import './kit/tokens.css';
import './kit/kit.css';
import './kit/navigation.css';
import './kit/inputs.css';
import './kit/table.css';
import './kit/dialog.css';
import { createRoot } from 'react-dom/client';
import { startChecking } from '../platform/checker.ts';
import { watchSchemas } from '../platform/own-schema.ts';
import { watchRepositories } from '../platform/repository-worker/start.ts';
import { spawnWorker } from '../platform/spawn.ts';
import { start } from '../platform/startup.ts';
import { startDeferredStores } from './kit/deferred-store.ts';
import { startTheme } from './kit/theme.ts';
import { App } from './shell/App.tsx';
import { startFocusRescue } from './shell/focus-rescue.ts';
import { startInputGuards } from './shell/input-guards.ts';
import { startPageKeys } from './shell/page-keys.ts';
import { choosers } from './shell/palette-command.tsx';
import { startReopeningPanels } from './shell/panels.ts';
import { installScreens } from './shell/screen.ts';
import { screens } from './screens.ts';

installScreens(screens);
startTheme();
startDeferredStores();
startReopeningPanels();
watchSchemas();
watchRepositories();
const starting = start();
startChecking(spawnWorker);
// The guards listen first, so that a key they stop runs no command.
startInputGuards();
startPageKeys();
startFocusRescue();

const container = document.getElementById('app');
if (container) createRoot(container).render(<App starting={starting} />);

void starting.then(choosers.preload);

// Caching the whole site can wait until the editor is in use. If this fails, the next visit does it.
const cacheSite = (): Promise<unknown> =>
  import('../platform/offline.ts').then(
    ({ goOffline }) => goOffline(),
    () => undefined,
  );
void starting.then(() => setTimeout(() => void cacheSite(), 1000));
