import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { maxGuesses } from '../../repository/find-contracts.ts';
import { memoryFolder } from '../../repository/memory-folder.ts';
import { applyFix } from '../../state/apply-fix.ts';
import { checkStatus } from '../../state/document.ts';
import { openPath } from '../../state/repository/files.ts';
import { overview } from '../../state/repository/overview.ts';
import { closeRepository, openRepository, setOffline } from '../../state/repository/session.ts';
import { activeDocument, studio } from '../../state/store.ts';
import { registry } from '../../testing/documents.ts';
import { startChecking } from '../checker.ts';
import { checkRepositoryAgain, followRepository, loadsInWorker } from './client.ts';
import { serveRepository } from './job.ts';

let workers;
let stop;

/** Runs the real job behind a real port, on this thread. */
class RepositoryWorker extends EventTarget {
  postMessage(port) {
    this.port = port;
    serveRepository(Promise.resolve(registry), port);
  }
  terminate() {
    this.port.close();
  }
}

/** Finds nothing wrong with a file by itself. */
class CheckWorker extends EventTarget {
  postMessage() {
    queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data: { diagnostics: [] } })));
  }
  terminate() {}
}

vi.mock('../spawn.ts', () => ({ spawnWorker: () => workers[workers.push(new RepositoryWorker()) - 1] }));

const shop = {
  'AGENTS.md': '# Shop\n\n- Run `npm run test:unit` before each commit.\n',
  'CLAUDE.md': '@AGENTS.md\n',
  '.cursor/rules/api.mdc': '---\nglobs: api/**\nalwaysApply: false\n---\n- Check every input.\n',
  'api/refund.ts': '',
  'package.json': '{ "scripts": { "test:units": "vitest" } }',
};

// The first check loads the tokenizer.
vi.setConfig({ testTimeout: 30_000 });
const patient = { timeout: 20_000 };

const shown = () => [
  checkStatus(activeDocument()),
  ...(activeDocument().problems?.list ?? []).map(({ code }) => code),
];
const warnings = (path) => overview.getState().reports.get(path)?.counts.warning;

async function open(folder = memoryFolder(shop), id = 'shop') {
  const listed = openRepository(folder, id);
  followRepository();
  await listed;
  await expect.poll(() => !overview.getState().checking && activeDocument()?.origin.id, patient).toBe(id);
  return folder;
}

beforeEach(() => {
  workers = [];
  studio.setState({ documents: [], activeId: undefined });
  stop = startChecking(() => new CheckWorker());
});

afterEach(() => {
  stop();
  closeRepository();
});

test('a repository opens on its main file, with a report on each file', async () => {
  await open();
  const { files, reports } = overview.getState();
  expect(activeDocument().name).toBe('AGENTS.md');
  expect(files.map(({ path }) => path)).toEqual(['.cursor/rules/api.mdc', 'AGENTS.md', 'CLAUDE.md']);
  expect(reports.get('CLAUDE.md').pointsTo).toBe('AGENTS.md');
  expect(reports.get('.cursor/rules/api.mdc').scope).toBe('api/**');
});

test('a finding has a working fix, and the list and the loads follow the unsaved edit', async () => {
  await open();
  await expect.poll(shown, patient).toEqual(['checked', 'repo/dead-script']);
  expect(warnings('AGENTS.md')).toBe(1);
  const [finding] = activeDocument().problems.list;
  // Fix all verifies fixes without the repository, so it must not count this one.
  expect(activeDocument().problems.fixable).toBe(0);
  await applyFix(finding, finding.fixes[0]);
  await expect.poll(shown, patient).toEqual(['checked']);
  await expect.poll(() => warnings('AGENTS.md'), patient).toBe(0);
  const { agents } = await loadsInWorker({ path: '' });
  const codex = agents.find(({ agent }) => agent.id === 'codex');
  expect(codex.parts[0].text).toContain('`npm run test:units`');
});

test('a change to another file on disk changes the findings', async () => {
  const folder = await open();
  await expect.poll(shown, patient).toEqual(['checked', 'repo/dead-script']);
  folder.set('package.json', '{ "scripts": { "test:unit": "vitest" } }');
  await expect.poll(shown, patient).toEqual(['checked']);
  await expect.poll(() => warnings('AGENTS.md'), patient).toBe(0);
});

test('a limit that the repository raises counts in the report on a file', async () => {
  const folder = await open(memoryFolder({ 'AGENTS.md': 'Be brief. '.repeat(4000) }));
  expect(warnings('AGENTS.md')).toBe(1);
  folder.set('.codex/config.toml', 'project_doc_max_bytes = 65536');
  await expect.poll(() => warnings('AGENTS.md'), patient).toBe(0);
});

test('nothing looks clean while files are out of reach', async () => {
  const folder = memoryFolder(shop);
  let isReachable = true;
  await open({
    ...folder,
    read: (path) => (isReachable ? folder.read(path) : Promise.reject(new Error('Gone.'))),
  });
  isReachable = false;
  setOffline('The server has stopped.');
  folder.set('package.json', shop['package.json']);
  await expect.poll(shown, patient).toEqual(['not-checked']);
  await expect.poll(() => overview.getState().failure, patient).toContain('out of reach');
  isReachable = true;
  setOffline(undefined);
  await expect.poll(shown, patient).toEqual(['checked', 'repo/dead-script']);
  await expect.poll(() => warnings('AGENTS.md'), patient).toBe(1);
});

test('a worker that dies is reported, and can be replaced', async () => {
  const folder = await open();
  await openPath('CLAUDE.md');
  await expect.poll(shown, patient).toEqual(['checked']);
  workers[0].dispatchEvent(new Event('error'));
  await expect.poll(() => overview.getState().failure, patient).toContain('stopped');
  folder.set('api/AGENTS.md', '- Be brief.\n');
  checkRepositoryAgain();
  await expect.poll(() => warnings('api/AGENTS.md'), patient).toBe(0);
  expect(overview.getState().failure).toBeUndefined();
});

test('another repository shows nothing of the last', async () => {
  await open();
  await open(memoryFolder({ 'GEMINI.md': '- Be brief.\n' }), 'other');
  expect([...overview.getState().reports.keys()]).toEqual(['GEMINI.md']);
});

test('the overview counts the files that were not searched for contracts, as they come and go', async () => {
  const data = Array.from({ length: maxGuesses + 1 }, (_file, index) => [`data/${index}.json`, '{}']);
  const folder = await open(memoryFolder({ ...shop, ...Object.fromEntries(data) }));
  expect(overview.getState().unsearched).toBe(1);
  folder.set('data/0.json', undefined);
  await expect.poll(() => overview.getState().unsearched, patient).toBe(0);
});
