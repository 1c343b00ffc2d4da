import { expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { stepBack, stepForward } from '../../core/document/history.ts';
import { fromText } from '../../core/file/codec.ts';
import { json } from '../../core/syntax/json/syntax.ts';
import { gitHeadPath } from '../../repository/folder.ts';
import { memoryFolder } from '../../repository/memory-folder.ts';
import { resolveConflict } from '../disk/reconcile.ts';
import { saveToDisk } from '../disk/sync.ts';
import { warnOfUndoneChanges } from '../disk/undone-changes.ts';
import { activate, addDocuments, moveToTrash } from '../document-list.ts';
import { isEdited } from '../document.ts';
import { changeFile, newDocument, withText } from '../documents.ts';
import { activeDocument, loadLazyContracts, studio, updateDocument } from '../store.ts';
import { applyHistoryStep } from '../transaction.ts';
import { pathInRepository, savesInPlace } from './documents.ts';
import { connectToRepository, createFile, fileIn, openPath, saveAsNewFile } from './files.ts';
import { newPathError } from './new-file.ts';
import { saveEditedFiles } from './save-all.ts';
import { closeRepository, openRepository, setOffline } from './session.ts';

await loadLazyContracts();

const rules = '# Rules\n\n- One\n- Two\n- Three\n- Four\n- Five\n';

async function open(files = { 'AGENTS.md': rules }, options = {}) {
  const store = createStore(() => studio.getState());
  const folder = memoryFolder(files, options);
  await openRepository(folder, 'shop', store);
  await openPath(Object.keys(files)[0], store);
  const repository = () => store.getState().repository;
  const document = () => activeDocument(store.getState());
  const update = (change) => updateDocument(document().id, change, store);
  return {
    store,
    folder,
    repository,
    document,
    update,
    text: () => document().snapshot.text,
    edit: (from, to) => update((one) => withText(one, one.snapshot.text.replace(from, to))),
    undo: () => update((one) => applyHistoryStep(one, stepBack(one.history))),
    save: (saveOptions) =>
      saveToDisk(store, document(), fileIn(repository(), document().name, store), saveOptions),
    disk: async (path = 'AGENTS.md') => {
      const content = await folder.read(path);
      return content && Buffer.from(content.bytes).toString();
    },
    async change(changes) {
      for (const [path, text] of Object.entries(changes)) folder.set(path, text);
      await repository().session.refresh(Object.keys(changes));
    },
  };
}

test.each([
  ['CRLF and a byte order mark', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['mixed line ends and no final newline', (text) => Buffer.from(text.replace('One\n', 'One\r\n').trimEnd())],
])('Save keeps %s', async (_, encode) => {
  const page = await open({ 'AGENTS.md': encode(rules) });
  page.edit('Four', 'Vier');
  expect(await page.save()).toBe('saved');
  expect(Buffer.from((await page.folder.read('AGENTS.md')).bytes)).toEqual(
    encode(rules.replace('Four', 'Vier')),
  );
  expect(isEdited(page.document())).toBe(false);
});

test('a clean document follows the disk by itself, in one undo step that keeps the selection', async () => {
  const page = await open({ 'a.json': '{\n  "a": 1,\n  "list": [\n    "x",\n    "y"\n  ],\n  "z": 1\n}\n' });
  const before = page.text();
  page.update((one) => ({ ...one, selection: { path: ['list', 1], serial: 1 } }));
  const after = before.replace('"x"', '"new",\n    "x"').replace('"z": 1', '"z": 2');
  page.folder.set('a.json', after);
  await vi.waitFor(() => expect(page.text()).toBe(after));
  expect(page.document().selection.path).toEqual(['list', 2]);
  expect(page.document().splices).toHaveLength(2);
  expect(isEdited(page.document())).toBe(false);
  page.undo();
  expect([page.text(), isEdited(page.document())]).toEqual([before, true]);
});

test('an edited document merges a change to other lines, and stays unsaved', async () => {
  const page = await open();
  page.edit('One', 'Mine');
  await page.change({ 'AGENTS.md': rules.replace('Five', 'Theirs') });
  expect(page.text()).toBe(rules.replace('One', 'Mine').replace('Five', 'Theirs'));
  expect(isEdited(page.document())).toBe(true);
  expect(await page.disk()).not.toContain('Mine');
});

test('a merge that would break the syntax is a conflict', async () => {
  const text = 'a:\n  # One\n  # Two\n  # Three\n';
  const page = await open({ 'a.yaml': text });
  page.edit('# One', '- item');
  await page.change({ 'a.yaml': text.replace('# Three', 'key: 1') });
  expect(page.document().diskProblem?.kind).toBe('conflict');
});

test('Save does not touch a file that has its bytes already', async () => {
  const page = await open();
  const write = vi.spyOn(page.folder, 'write');
  expect(await page.save()).toBe('saved');
  expect(write).not.toHaveBeenCalled();
});

test('a file that was opened by itself merges on Save, and is never just replaced', async () => {
  const page = await open();
  page.update((one) => ({ ...one, origin: undefined }));
  await page.change({ 'AGENTS.md': rules.replace('Five', 'Theirs') });
  expect([await page.save(), page.text()]).toEqual(['conflict', rules]);
  page.edit('One', 'Mine');
  expect(await page.save()).toBe('saved');
  expect(await page.disk()).toBe(rules.replace('One', 'Mine').replace('Five', 'Theirs'));
});

async function inConflict() {
  const page = await open();
  page.edit('Two', 'Mine');
  await page.change({ 'AGENTS.md': rules.replace('Two', 'Theirs') });
  return page;
}

test('a conflict changes neither text, and Save overwrites only the text that was agreed to', async () => {
  const page = await inConflict();
  const { text } = page.document().diskProblem.onDisk;
  expect(await page.save()).toBe('conflict');
  const keep = vi.fn<() => Promise<void>>(() => Promise.resolve());
  await page.change({ 'AGENTS.md': rules.replace('Two', 'Later') });
  expect(await page.save({ overwrite: { text, keep } })).toBe('conflict');
  expect([page.text(), await page.disk()]).toEqual([
    rules.replace('Two', 'Mine'),
    rules.replace('Two', 'Later'),
  ]);
  expect(await page.save({ overwrite: { text: await page.disk(), keep } })).toBe('saved');
  expect(keep).toHaveBeenCalledOnce();
  expect([await page.disk(), page.document().diskProblem]).toEqual([page.text(), undefined]);
});

test.each([
  ['both', 'Mine\n- Theirs'],
  ['disk', 'Theirs'],
])('a conflict ends by keeping %s', async (keep, lines) => {
  const page = await inConflict();
  page.update((one) => resolveConflict(one, one.diskProblem.onDisk, keep));
  expect(await page.save()).toBe('saved');
  expect(await page.disk()).toBe(rules.replace('Two', lines));
});

test('undoing a change from disk says so and keeps that text, and undoing an edit does not', async () => {
  const page = await open();
  const kept = [];
  warnOfUndoneChanges(page.store, async (_id, text) => kept.push(text));
  const warnings = () => page.store.getState().notices.filter(({ tone }) => tone === 'warning');
  const theirs = rules.replace('Five', 'Cinq');
  page.edit('One', 'Eins');
  await page.change({ 'AGENTS.md': theirs });
  page.edit('Two', 'Zwei');
  page.undo();
  expect([warnings(), kept]).toEqual([[], []]);

  page.undo();
  page.undo();
  expect(warnings()).toMatchObject([{ message: expect.stringContaining('Saving would remove it') }]);
  expect(kept).toEqual([theirs]);

  const redo = () => page.update((one) => applyHistoryStep(one, stepForward(one.history)));
  redo();
  expect(warnings()).toHaveLength(1);
  redo();
  expect([warnings(), page.text()]).toEqual([[], theirs.replace('One', 'Eins')]);
});

test('undoing the edits ends a conflict', async () => {
  const page = await inConflict();
  page.undo();
  await vi.waitFor(() => expect(page.text()).toContain('Theirs'));
  expect(page.document().diskProblem).toBeUndefined();
});

test('a change and a key during Save are both kept, and the key is not called saved', async () => {
  const page = await open();
  const { write } = page.folder;
  page.edit('One', 'Mine');
  vi.spyOn(page.folder, 'write')
    .mockImplementationOnce(
      (...args) => (page.folder.set('AGENTS.md', rules.replace('Five', 'Theirs')), write(...args)),
    )
    .mockImplementationOnce((...args) => (page.edit('Three', 'Typed'), write(...args)));
  expect(await page.save()).toBe('saved');
  expect(await page.disk()).toBe(rules.replace('One', 'Mine').replace('Five', 'Theirs'));
  expect(page.text()).toContain('Typed');
  expect(isEdited(page.document())).toBe(true);
});

test('line ends follow the disk, unless the user has changed them', async () => {
  const page = await open();
  await page.change({ 'AGENTS.md': rules.replaceAll('\n', '\r\n') });
  expect(page.document().form.lineEnds.usual).toBe('\r\n');
  changeFile(page.document().id, { form: { lineEnds: { usual: '\n' } } }, page.store);
  await page.repository().session.refresh();
  expect(isEdited(page.document())).toBe(true);
  await page.save();
  expect([await page.disk(), isEdited(page.document())]).toEqual([rules, false]);
});

test('a deleted file keeps its document, which only its own Save creates again', async () => {
  const page = await open({ 'AGENTS.md': rules, 'api/AGENTS.md': '- Api\n' });
  page.edit('One', 'Mine');
  await openPath('api/AGENTS.md', page.store);
  page.edit('Api', 'Edited');
  await page.change({ 'api/AGENTS.md': undefined });
  const { saved, failed } = await saveEditedFiles(page.store);
  expect([saved.map(({ name }) => name), failed.map(({ document }) => document.name)]).toEqual([
    ['AGENTS.md'],
    ['api/AGENTS.md'],
  ]);
  expect(await page.disk('api/AGENTS.md')).toBeUndefined();
  await page.save();
  expect(await page.disk('api/AGENTS.md')).toBe('- Edited\n');
});

test('a renamed file takes its document and its edits along, unless there are two candidates', async () => {
  const page = await open();
  page.edit('One', 'Mine');
  await page.change({ 'AGENTS.md': undefined, 'api/AGENTS.md': rules });
  expect(pathInRepository(page.document(), page.store.getState())).toBe('api/AGENTS.md');
  await page.save();
  const saved = await page.disk('api/AGENTS.md');
  expect(saved).toContain('Mine');
  await page.change({ 'api/AGENTS.md': undefined, 'a/AGENTS.md': saved, 'b/AGENTS.md': saved });
  expect(page.document()).toMatchObject({ name: 'api/AGENTS.md', diskProblem: { kind: 'missing' } });
});

test('a file that becomes unreadable is reported, and is not overwritten', async () => {
  const page = await open();
  await page.change({ 'AGENTS.md': new Uint8Array([1, 2, 0, 3]) });
  expect(page.document().diskProblem).toEqual({ kind: 'unreadable', reason: 'It is not a text file.' });
  await expect(page.save()).rejects.toThrow('It is not a text file.');
  await page.change({ 'AGENTS.md': rules });
  expect(page.document().diskProblem).toBeUndefined();
});

test('a link opens the document of its target', async () => {
  const page = await open(undefined, { links: { 'CLAUDE.md': 'AGENTS.md' } });
  expect((await openPath('CLAUDE.md', page.store)).name).toBe('AGENTS.md');
  expect(page.store.getState().documents).toHaveLength(1);
});

test('files that were only looked at do not pile up, and close with the repository', async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`p${index}/AGENTS.md`, rules]));
  const page = await open(files);
  page.edit('One', 'Mine');
  for (const path of Object.keys(files)) await openPath(path, page.store);
  expect(page.store.getState().documents).toHaveLength(11);
  expect(page.document().name).toBe('p29/AGENTS.md');
  closeRepository(page.store);
  expect(page.store.getState().documents.map(({ name }) => name)).toEqual(['p0/AGENTS.md']);
});

test('a document belongs to its own repository only, and finds it again', async () => {
  const page = await open();
  page.edit('One', 'Mine');
  await openRepository(memoryFolder({ 'AGENTS.md': '- Other\n' }), 'namesake', page.store);
  expect(savesInPlace(page.document(), page.store.getState())).toBe(false);
  page.folder.set('AGENTS.md', rules.replace('Five', 'Theirs'));
  await openRepository(page.folder, 'shop', page.store);
  expect(page.text()).toBe(rules.replace('One', 'Mine').replace('Five', 'Theirs'));
});

test('a document can be connected to a moved checkout, but never in place of another edited one', async () => {
  const page = await open();
  page.edit('One', 'Mine');
  const mine = page.document();
  await openRepository(memoryFolder({ 'AGENTS.md': rules.replace('Five', 'Theirs') }), 'moved', page.store);
  await openPath('AGENTS.md', page.store);
  page.edit('Two', 'Other');
  expect(() => connectToRepository(mine, page.store)).toThrow('edited here too');
  moveToTrash(page.document().id, page.store);
  await openPath('AGENTS.md', page.store);
  connectToRepository(mine, page.store);
  await vi.waitFor(() => expect(page.text()).toBe(rules.replace('One', 'Mine').replace('Five', 'Theirs')));
  expect(page.store.getState().documents).toMatchObject([{ id: mine.id, nameNumber: 1 }]);
});

test('a new file never replaces one, and a document can become one', async () => {
  const page = await open({ 'AGENTS.md': rules, 'GEMINI.md': '- Old\n' });
  await expect(createFile('GEMINI.md', '', page.store)).rejects.toThrow('exists already');
  await createFile('.claude/rules/sql.md', '# SQL\n', page.store);
  expect([page.document().name, await page.disk('.claude/rules/sql.md')]).toEqual([
    '.claude/rules/sql.md',
    '# SQL\n',
  ]);
  const loose = newDocument('new.rules.json', fromText('{}\r\n'), json);
  addDocuments([loose], page.store);
  await saveAsNewFile(loose, 'agents/a.rules.json', page.store);
  expect(await page.disk('agents/a.rules.json')).toBe('{}\r\n');
  expect((await openPath('agents/a.rules.json', page.store)).id).toBe(loose.id);
});

test.each([
  ['../AGENTS.md', /from the top/],
  ['.GIT/AGENTS.md', /\.git/],
  ['AGENTS.md', /exists already/],
  ['package.json', /No agent reads/],
  ['.cursor/rules/a.md', /\.mdc/],
])('%s is no path for a new rule file', (path, message) => {
  expect(newPathError(path, ['AGENTS.md'])).toMatch(message);
});

test('a rule file can be opened as soon as the listing has found it', async () => {
  const store = createStore(() => studio.getState());
  const folder = memoryFolder({ 'AGENTS.md': rules, 'README.md': '', 'api/AGENTS.md': rules });
  const list = folder.list;
  vi.spyOn(folder, 'list').mockImplementationOnce((options) =>
    list(options).then(() => new Promise(() => {})),
  );
  void openRepository(folder, 'shop', store);
  await vi.waitFor(() => expect(store.getState().repository.foundRuleFiles).toContain('AGENTS.md'));
  expect(store.getState().repository.foundRuleFiles).not.toContain('README.md');
  expect((await openPath('AGENTS.md', store)).snapshot.text).toBe(rules);
  expect(store.getState().repository.status).toBe('listing');
});

test('a listing can be stopped, and started again at once', async () => {
  const store = createStore(() => studio.getState());
  const folder = memoryFolder({ 'AGENTS.md': rules });
  vi.spyOn(folder, 'list').mockImplementationOnce(
    ({ signal, onProgress }) =>
      new Promise((_resolve, reject) => {
        onProgress(7);
        signal.addEventListener('abort', () => reject(signal.reason));
      }),
  );
  const opening = openRepository(folder, 'shop', store);
  const { session, status, found } = store.getState().repository;
  expect([status, found]).toEqual(['listing', 7]);
  session.stopListing();
  await opening;
  await session.refresh(['AGENTS.md']);
  expect(store.getState().repository.status).toBe('stopped');
  await session.refresh();
  expect(store.getState().repository).toMatchObject({ status: 'ready', listing: { files: ['AGENTS.md'] } });
});

test('everything is read again when the folder is back, and the branch when HEAD moves', async () => {
  const store = createStore(() => studio.getState());
  const disk = memoryFolder({ 'AGENTS.md': rules });
  let branch = 'main';
  await openRepository({ ...disk, watch: undefined, git: { branch: async () => branch } }, 'shop', store);
  await openPath('AGENTS.md', store);
  setOffline('The server has stopped.', store);
  disk.set('AGENTS.md', '- New\n');
  setOffline(undefined, store);
  await vi.waitFor(() => expect(activeDocument(store.getState()).snapshot.text).toBe('- New\n'));
  const before = store.getState().repository;
  branch = 'next';
  await before.session.refresh([gitHeadPath]);
  expect(store.getState().repository).toMatchObject({ branch: 'next', headChanges: before.headChanges + 1 });
  expect(store.getState().repository.listing).toBe(before.listing);
});

test('a file that is still being read does not displace a document that is shown meanwhile', async () => {
  const { store, document } = await open({ 'AGENTS.md': rules, 'CLAUDE.md': rules });
  const opening = openPath('CLAUDE.md', store);
  const other = newDocument('other.json', fromText('{}'), json);
  addDocuments([other], store);
  activate(other.id, store);
  expect((await opening).name).toBe('CLAUDE.md');
  expect(document().name).toBe('other.json');
});
