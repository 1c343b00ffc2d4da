import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './kit/tokens.css';
import './kit/kit.css';
import './kit/navigation.css';
import './kit/table.css';
import { createRoot } from 'react-dom/client';
import { startChecking } from '../platform/checker.ts';
import { guardAgainstLeaving } from '../platform/leaving.ts';
import { openFirstExample } from '../platform/opening.ts';
import { spawnWorker } from '../platform/spawn.ts';
import { applyTheme } from './kit/theme.ts';
import { App } from './shell/App.tsx';

applyTheme();
guardAgainstLeaving();
startChecking(spawnWorker);

const container = document.getElementById('app');
if (container) createRoot(container).render(<App starting={openFirstExample()} />);
