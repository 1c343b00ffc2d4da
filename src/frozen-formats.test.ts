import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { parseResults } from './contracts/catalog/results/read.ts';
import { readStamp } from './contracts/ruleset/agents/stamp.ts';
import { targets } from './contracts/ruleset/agents/targets/index.ts';
import { toolNamesOf } from './contracts/ruleset/agents/tool-names.ts';
import { importRuleFile } from './contracts/ruleset/import/import.ts';
import { rememberedFolder } from './platform/folder/remembered.ts';
import { tabFolderKey } from './platform/folder/tab-folder-key.ts';
import { preferences } from './platform/preferences.ts';
import { disconnectFromServer, resumeConnection } from './platform/server/connect.ts';
import { restoreWorkspace } from './platform/workspace/archive.ts';
import { createDatabase } from './platform/workspace/database.ts';
import { studio } from './state/store.ts';
import { createBrowser } from './testing/browser.ts';
import { findingsIn } from './testing/repository-findings.ts';
import { parsePanelState } from './ui/shell/panel-state.ts';

// The samples are what users have stored. They must never be regenerated.
const bytesOf = (name) => new Uint8Array(readFileSync(`e2e/frozen/${name}`));
const textOf = (name) => readFileSync(`e2e/frozen/${name}`, 'utf8').replaceAll('\r', '');
const jsonOf = (name) => JSON.parse(textOf(name));

const ovenSchema = '{ "type": "object", "required": ["oven"] }\n';
const teamSchema = { name: 'team.schema.json', base: 'pack', copy: '{ "required": ["goal"] }\n' };
const fromRepository = {
  openedText: '# Shop\n',
  savedText: '# Shop\n\n- Sift\n',
  form: { lineEnds: { usual: '\r\n' } },
  origin: { id: 'k2v8shop', name: 'shop', encodingEdited: true },
};

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function browserWithFrozenDatabase() {
  const browser = createBrowser();
  await createDatabase(() => undefined).keys();
  const connection = await openDB('contract-studio');
  for (const [store, records] of Object.entries(jsonOf('database-1-links.json')))
    for (const record of records) await connection.put(store, record);
  connection.close();
  return browser;
}

test('stored documents keep their schemas and their repository', async () => {
  const tab = await (await browserWithFrozenDatabase()).openTab();
  expect(tab.named('oven.schema.json').snapshot.text).toBe(ovenSchema);
  expect(tab.named('oven.json').schema).toEqual({
    name: 'oven.schema.json',
    uid: tab.named('oven.schema.json').storage.uid,
    reference: './oven.schema.json',
  });
  expect(tab.named('bake.pack.json').schema).toEqual(teamSchema);
  expect(tab.named('web/AGENTS.md')).toMatchObject({
    ...fromRepository,
    snapshot: { text: '# Shop\n\n- Sift twice\n' },
  });
  expect(tab.store.getState().notices).toEqual([]);
});

test('local storage gives back a journal note with its baselines, and the closed panels', async () => {
  const browser = await browserWithFrozenDatabase();
  Object.assign(localStorage, jsonOf('local-storage-1.json'));
  const tab = await browser.openTab();
  expect(tab.documents()).toHaveLength(4);
  expect(tab.named('web/AGENTS.md')).toMatchObject({
    ...fromRepository,
    snapshot: { text: '# Shop\n\n- Sift three times\n' },
  });
  expect(parsePanelState(preferences.getItem('panels:canvas'))).toEqual({
    closed: ['outline'],
    hidden: true,
  });
});

test('local storage gives back a deletion, and the active document with its selection', async () => {
  const browser = await browserWithFrozenDatabase();
  Object.assign(localStorage, jsonOf('local-storage-1-deletion.json'));
  const tab = await browser.openTab();
  expect(tab.documents()).toHaveLength(3);
  expect(tab.named('oven.json')).toBeUndefined();
  expect(tab.named('bake.pack.json')).toMatchObject({
    id: tab.store.getState().activeId,
    selection: { path: ['task'] },
    dock: 'problems',
  });
});

test('a zip gives its documents their schemas', async () => {
  createBrowser();
  await restoreWorkspace(bytesOf('workspace-1-schemas.zip'));
  expect(studio.getState().documents).toMatchObject([
    { name: 'oven.schema.json', snapshot: { text: ovenSchema } },
    { name: 'oven.json', schema: { name: 'oven.schema.json', reference: './oven.schema.json' } },
    { name: 'bake.pack.json', schema: teamSchema },
    { name: 'web/AGENTS.md', openedText: '# Shop\n' },
  ]);
});

test('a tab finds its picked folder and its server again', async () => {
  const { folders, sessionStorage: stored } = jsonOf('folders-1.json');
  createBrowser();
  vi.stubGlobal('sessionStorage', Object.assign(localStorage, stored));
  vi.stubGlobal('location', new URL('http://127.0.0.1:4820/'));
  // A handle cannot be written to a file, so a date, which the database also clones, takes its place.
  vi.stubGlobal('FileSystemDirectoryHandle', Date);
  const handle = new Date(0);
  const connection = await openDB('contract-studio-folders', 1, {
    upgrade: (created) => void created.createObjectStore('folders', { keyPath: 'id' }),
  });
  await connection.put('folders', { ...folders[0], handle });
  connection.close();
  expect(await rememberedFolder(sessionStorage.getItem(tabFolderKey))).toEqual(handle);

  const served = resumeConnection();
  disconnectFromServer(served);
  expect(served).toMatchObject({ name: 'shop', id: expect.stringMatching(/^[\da-f]{64}$/) });
});

test('an export of format 2 is intact, and is imported without decoding', () => {
  const text = textOf('export-2.txt');
  expect(readStamp(text).intact).toBe(true);
  expect(importRuleFile(text, 'AGENTS.md').ruleset.phases[0].steps[0].rules).toMatchObject([
    { id: 'r', summary: 'Write &#60; for ``@b`` and \\$5' },
  ]);
});

test('a stamped export in the plain layout is intact, and is imported as hand-written', () => {
  const text = textOf('export-1-plain.txt');
  expect(readStamp(text).intact).toBe(true);
  expect(importRuleFile(text, '.claude/agents/shop-till.md').ruleset.phases[0].steps[0]).toMatchObject({
    description: 'Never do these:',
    rules: [{ summary: 'Round up' }, { summary: 'Give credit' }],
  });
});

test('the metadata of an imported ruleset gives back the file that it came from', () => {
  const root = jsonOf('imported-1.rules.json');
  const cursor = targets.find(({ id }) => id === 'cursor');
  expect(cursor.write(root, { tools: toolNamesOf(root), style: 'plain' }).files[0].text).toBe(
    textOf('imported-1.txt'),
  );
});

test('each silencing comment and metadata entry still names its finding', async () => {
  const codesIn = async (json) => {
    const files = JSON.parse(json);
    const findings = await Promise.all(Object.keys(files).map((path) => findingsIn(path, files)));
    return findings
      .flatMap((inFile) => inFile.map(({ code }) => code))
      .toSorted((a, b) => a.localeCompare(b));
  };
  const text = textOf('silenced-1.json');
  expect(await codesIn(text)).toEqual([]);
  const withoutNames = text.replace(/repo\/.*?(?=-->|\\n|\\")/g, '');
  expect(await codesIn(withoutNames)).toEqual(
    text.match(/repo\/[a-z-]+/g).toSorted((a, b) => a.localeCompare(b)),
  );
});

test('every column of a results file keeps its meaning', () => {
  const { results, unread } = parseResults(textOf('results-1.csv'));
  expect(unread).toEqual([]);
  expect([...results.values()].flat()).toMatchObject([
    { id: 'topic', confidence: 0.9, answer: 'bread', expected: 'bread' },
    { id: 'topic', confidence: 0.4, answer: undefined, expected: 'cake' },
    { id: 'topic', confidence: 0.5, answer: undefined },
    { id: 'topic', confidence: undefined, answer: undefined },
    { id: 'stale', confidence: 0.6, answer: false },
  ]);
});
