import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const command = resolve('dist/cli/main.js');

export const runCommand = (args, options = {}) =>
  spawnSync(process.execPath, [command, ...args], { encoding: 'utf8', ...options });

/** Serves the production build on a free port, as a user would. */
export async function serve(args = ['serve', '--port', '0']) {
  const server = spawn(process.execPath, [command, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const address = /http:\S+/.exec(String(printed))?.[0];
  if (!address) throw new Error('The editor did not start. Run "npm run build" first.');
  return { address, stop: () => void server.kill() };
}
