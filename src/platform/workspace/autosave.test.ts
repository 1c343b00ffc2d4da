import { openDB } from 'idb';
import { afterAll, expect, test, vi } from 'vitest';
import { fromText } from '../../core/file/codec.ts';
import { json } from '../../core/syntax/json/syntax.ts';
import { activate, addDocuments, deleteDocument, restoreDocument } from '../../state/document-list.ts';
import { createDocument, labelOf, withSyntax } from '../../state/document.ts';
import { changeFile } from '../../state/documents.ts';
import { currentNotices } from '../../state/notices.ts';
import { storageStatus } from '../../state/storage-state.ts';
import { updateDocument } from '../../state/store.ts';
import { createBrowser } from '../../testing/browser.ts';
import { exampleText, registry } from '../../testing/documents.ts';

afterAll(() => void vi.useRealTimers());

const texts = (tab) => tab.documents().map(({ snapshot }) => snapshot.text);
const notices = (tab) => currentNotices(tab.store.getState());
const reload = (browser, tab) => (tab.close(), browser.openTab());

async function withDocuments(...contents) {
  const browser = createBrowser();
  const tab = await browser.openTab();
  const ids = contents.map((text, index) => tab.open(`${index}.json`, text));
  await browser.settle();
  return { browser, tab, ids };
}

test.each(['clearSiteData', 'clearSilently'])(
  'after %s, one edit stores every document again',
  async (clear) => {
    const { browser, tab, ids } = await withDocuments('1', '2', '3', '4');
    tab.edit(ids[0], '10');
    await browser.settle();
    await browser[clear]();
    tab.edit(ids[1], '20');
    await browser.settle();
    tab.crash();
    const next = await browser.openTab();
    expect(texts(next)).toEqual(['10', '20', '3', '4']);
    expect(next.documents().map(({ openedText }) => openedText)).toEqual(['1', '2', '3', '4']);
  },
);

test('two tabs that both store everything again make no copies', async () => {
  const { browser, tab, ids } = await withDocuments('1', '2');
  const other = await browser.openTab();
  await browser.clearSiteData();
  tab.edit(ids[0], '10');
  await tab.autosave.flush();
  await browser.settle();
  expect([texts(tab), texts(other)]).toEqual([
    ['10', '2'],
    ['10', '2'],
  ]);
});

test('undoing a deletion in one tab takes the offer away in the other, which lists the document once', async () => {
  const { browser, tab, ids } = await withDocuments('1', '2');
  const other = await browser.openTab();
  deleteDocument(tab.named('0.json'), tab.store);
  await browser.settle();
  const [stale] = notices(other);
  expect(stale.message).toBe('0.json was deleted in another tab.');
  restoreDocument(ids[0], tab.store);
  await browser.settle();
  expect(notices(other)).toEqual([]);
  stale.action.run();
  expect(texts(other)).toEqual(['1', '2']);
});

test('a tab that saves twice before it hears of a deletion does not store the document again', async () => {
  const { browser, tab, ids } = await withDocuments('1', '2');
  await tab.autosave.keepVersion(ids[0], '0');
  const other = await browser.openTab();
  deleteDocument(tab.named('0.json'), tab.store);
  await tab.autosave.flush();
  // Loading cleans up the database, and must leave the tombstone.
  await browser.openTab();
  await Promise.all([other.autosave.flush(), other.autosave.flush()]);
  await browser.settle();
  expect(browser.tabs.map(texts)).toEqual([['2'], ['2'], ['2']]);
  expect(notices(other).map(({ message }) => message)).toEqual(['0.json was deleted in another tab.']);

  notices(other)[0].action.run();
  await browser.settle();
  expect(texts(tab)).toEqual(['1', '2']);
  expect((await browser.records('versions')).map(({ text }) => text)).toEqual(['0']);
  expect([notices(tab), notices(other)]).toEqual([[], []]);
});

test('a deletion is followed even if its tab crashed before it could tell the others', async () => {
  const { browser, tab } = await withDocuments('1', '2');
  const other = await browser.openTab();
  await tab.database.remove(tab.named('0.json').storage.uid, () => true);
  tab.crash();
  await browser.settle();
  expect(texts(other)).toEqual(['2']);
});

test('a late message about a deletion does not remove a text that was stored since, and then cleared', async () => {
  const { browser, tab, ids } = await withDocuments('1');
  const other = await browser.openTab();
  deleteDocument(other.named('0.json'), other.store);
  await other.autosave.flush();
  tab.edit(ids[0], '2');
  await tab.autosave.flush();
  await browser.clearSilently();
  await browser.settle();
  expect((await browser.records()).map(({ text }) => text)).toEqual(['2']);
});

test('a tombstone is removed by a load on a later day', async () => {
  const { browser, tab } = await withDocuments('1');
  deleteDocument(tab.named('0.json'), tab.store);
  await browser.settle();
  expect(await browser.records('handles')).toHaveLength(1);
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 3_600_000);
  await browser.openTab();
  now.mockRestore();
  expect(await browser.records('handles')).toEqual([]);
});

test.each(['the same', 'another'])(
  'a deletion frees the versions, and Undo in %s tab brings them back',
  async (where) => {
    const { browser, tab, ids } = await withDocuments('1');
    tab.edit(ids[0], '3');
    await tab.autosave.keepVersion(ids[0], '2');
    const undoing = where === 'another' ? await browser.openTab() : tab;
    deleteDocument(tab.named('0.json'), tab.store);
    await browser.settle();
    expect(await browser.records('versions')).toEqual([]);
    await browser.openTab();
    notices(undoing)[0].action.run();
    await browser.settle();
    expect((await browser.records('versions')).map(({ text }) => text)).toEqual(['1', '2']);
  },
);

test('a document that does not fit holds up no other, survives a reload, and is stored when there is room', async () => {
  const { browser, tab, ids } = await withDocuments('1');
  browser.quota = 10;
  tab.open('large.json', '"far too long to fit"');
  await browser.settle();
  tab.edit(ids[0], '2');
  await browser.settle();
  expect(tab.documents().map(storageStatus)).toEqual(['saved', 'failed']);
  const next = await reload(browser, tab);
  expect(texts(next)).toEqual(['2', '"far too long to fit"']);
  expect(next.named('large.json').storage.failure.reason).toBe('The browser’s storage is full.');
  browser.quota = Infinity;
  deleteDocument(next.named('0.json'), next.store);
  await browser.settle();
  expect(next.documents().map(storageStatus)).toEqual(['saved']);
});

test('a conflict among three tabs keeps three texts under three labels', async () => {
  const { browser } = await withDocuments('0');
  await browser.openTab();
  await browser.openTab();
  for (const [index, tab] of browser.tabs.entries()) tab.edit(tab.documents()[0].id, `${index + 1}`);
  await browser.settle();
  for (const tab of browser.tabs) {
    expect(texts(tab).toSorted()).toEqual(['1', '2', '3']);
    expect(tab.documents().map(labelOf).toSorted()).toEqual([
      '0 (conflict).json',
      '0 (conflict).json (2)',
      '0.json',
    ]);
  }
});

test('deleting what another tab has just changed keeps that text, and Undo brings this one back beside it', async () => {
  const { browser, tab, ids } = await withDocuments('1');
  const other = await browser.openTab();
  other.edit(other.documents()[0].id, '2');
  await other.autosave.flush();
  deleteDocument(tab.named('0.json'), tab.store);
  await browser.settle();
  expect(texts(tab)).toEqual(['2']);
  restoreDocument(ids[0], tab.store);
  await browser.settle();
  expect(texts(other)).toEqual(['2', '1']);
});

test('a change of line ends alone is stored', async () => {
  const { browser, tab, ids } = await withDocuments('[\n1,\r2\n]');
  changeFile(ids[0], { form: { lineEnds: { usual: '\n' } } }, tab.store);
  await browser.settle();
  expect((await browser.records())[0].form.lineEnds).toEqual({ usual: '\n' });
});

test('a journal of the first release, with all its notes under one key, is taken over', async () => {
  const { browser, tab } = await withDocuments('1', '2');
  tab.crash();
  const [first, second] = (await browser.records()).toSorted((a, b) => a.added - b.added);
  const notes = [
    { record: { ...first, text: '10', stamp: 'later' }, known: [first.stamp, null] },
    { deleted: second.uid, stamp: second.stamp },
  ];
  localStorage.setItem('contract-studio:1:journal:abc', JSON.stringify(notes));
  expect(texts(await browser.openTab())).toEqual(['10']);
  expect((await browser.records()).map(({ text }) => text)).toEqual(['10']);
  expect(Object.keys(localStorage)).toEqual(['contract-studio:1:views']);
});

test('a document keeps its last twenty versions', async () => {
  const { tab, ids } = await withDocuments('0');
  for (let version = 1; version <= 23; version += 1) await tab.autosave.keepVersion(ids[0], `${version}`);
  const versions = await tab.database.readVersions(tab.documents()[0].storage.uid);
  expect(versions.map(({ text }) => Number(text))).toEqual(
    Array.from({ length: 20 }, (_, index) => index + 4),
  );
});

test('a reload parses only the document that it shows, and still knows the kind of each', async () => {
  const { browser, tab } = await withDocuments(
    ...Array(30).fill(exampleText('code-review.rules.json')),
    exampleText('csv-export.pack.json'),
  );
  const parse = vi.spyOn(json, 'parse');
  const next = await reload(browser, tab);
  await browser.settle();
  expect(parse).toHaveBeenCalledTimes(1);
  expect(next.documents().map(({ contract }) => contract.id)).toEqual([...Array(30).fill('ruleset'), 'pack']);
  activate(next.documents()[0].id, next.store);
  expect(parse).toHaveBeenCalledTimes(2);
  parse.mockRestore();
});

test('a tab that was hidden before it could load makes no copy from its own journal', async () => {
  const browser = createBrowser();
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  const tab = await browser.openTab();
  expect(tab.store.getState().storage.error).toBe('The browser’s storage is blocked or not responding.');
  const id = tab.open('a.json', '1');
  tab.autosave.prepareToLeave();
  tab.edit(id, '2');
  open.mockRestore();
  await browser.settle();
  expect((await browser.records()).map(({ text }) => text)).toEqual(['2']);
  expect(tab.store.getState().storage).toEqual({ loaded: true });
});

test('a deletion in a tab of the first release is followed, and can be undone', async () => {
  const { browser, tab } = await withDocuments('1', '2');
  const { uid } = tab.named('0.json').storage;
  await tab.database.remove(uid, () => true);
  // The first release leaves no tombstone.
  await (await openDB('contract-studio')).clear('handles');
  tab.inbox.push(uid);
  await browser.settle();
  await tab.autosave.flush();
  await browser.settle();
  expect(texts(tab)).toEqual(['2']);
  expect(await browser.records()).toHaveLength(1);
  notices(tab)[0].action.run();
  await browser.settle();
  expect(await browser.records()).toHaveLength(2);
});

test('a record that is cleared before the news of its write arrives is not taken for deleted', async () => {
  const { browser, tab, ids } = await withDocuments('1');
  const other = await browser.openTab();
  tab.edit(ids[0], '2');
  await tab.autosave.flush();
  tab.crash();
  await browser.clearSilently();
  await browser.settle();
  expect(texts(other)).toEqual(['1']);
});

const baselines = (tab) => tab.documents().map(({ openedText, savedText }) => [openedText, savedText]);

test('the texts as opened and as saved survive a reload that comes before the write', async () => {
  const { browser, tab, ids } = await withDocuments('1');
  tab.edit(ids[0], '2');
  await browser.settle();
  updateDocument(ids[0], (document) => ({ ...document, savedText: '2' }), tab.store);
  tab.edit(tab.open('new.json', '3'), '4');
  expect(baselines(await reload(browser, tab))).toEqual([
    ['1', '2'],
    ['3', '3'],
  ]);
});

test('when the journal is short of room, the texts come before the texts as opened', async () => {
  const { browser, tab } = await withDocuments();
  tab.edit(tab.open('a.json', '1'.repeat(500)), '2');
  tab.open('b.json', '3'.repeat(500));
  const storage = Object.getPrototypeOf(localStorage);
  storage.setItem = function (key, value) {
    if (
      key.includes('journal') &&
      Object.entries({ ...this, [key]: value })
        .filter(([name]) => name.includes('journal'))
        .join().length > 1500
    )
      throw new DOMException('', 'QuotaExceededError');
    this[key] = value;
  };
  const next = await reload(browser, tab);
  expect(texts(next)).toEqual(['2', '3'.repeat(500)]);
  expect(next.named('a.json').openedText).toBe('2');
});

test('the versions come back when a tab of the first release undoes a deletion', async () => {
  const { browser, tab, ids } = await withDocuments('1');
  await tab.autosave.keepVersion(ids[0], '0');
  const [record] = await browser.records();
  deleteDocument(tab.named('0.json'), tab.store);
  await browser.settle();
  await tab.database.write({ record, openedText: '1', savedText: '1', savedChanged: false }, () => true);
  tab.inbox.push(record.uid);
  await browser.settle();
  expect(texts(tab)).toEqual(['1']);
  expect((await browser.records('versions')).map(({ text }) => text)).toEqual(['0']);
});

test('a tab follows another that reads a Markdown file as the other kind', async () => {
  const browser = createBrowser();
  const tab = await browser.openTab();
  const [pack, ruleFile] = [registry.byId('pack'), registry.byId('rule-file')];
  const [asPack, asRuleFile] = await Promise.all(
    [pack, ruleFile].map((one) => registry.loadSyntax('markdown', one)),
  );
  const open = createDocument(registry, 'a.md', fromText('- Keep cents.\n'), asRuleFile);
  addDocuments([open], tab.store);
  await browser.settle();
  const other = await browser.openTab();
  const kinds = () => other.documents().map(({ contract, snapshot }) => [contract.id, snapshot.syntax.owner]);
  await expect.poll(async () => (await browser.settle(), kinds())).toEqual([['rule-file', 'rule-file']]);
  updateDocument(
    open.id,
    (one) => ({ ...withSyntax(one, asPack), contract: pack, contractChosen: true }),
    tab.store,
  );
  await expect.poll(async () => (await browser.settle(), kinds())).toEqual([['pack', 'pack']]);
});
