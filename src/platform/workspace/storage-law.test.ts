import * as fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { deleteDocument, restoreDocument } from '../../state/document-list.ts';
import { labelOf } from '../../state/document.ts';
import { currentNotices } from '../../state/notices.ts';
import { storageStatus } from '../../state/storage-state.ts';
import { updateDocument } from '../../state/store.ts';
import { applyHistoryStep } from '../../state/transaction.ts';
import { stepBack } from '../../core/document/history.ts';
import { createBrowser, tick } from '../../testing/browser.ts';

// Every edit adds a word that is used only once. The model is the set of words that the user expects to find
// again: all that were typed, less those deleted or undone on purpose, and those that the user was told are not saved.

afterAll(() => void vi.useRealTimers());

const pick = (list, number) => list[number % list.length];
const wordsOf = (document) => document.snapshot.text.match(/w\d+/g) ?? [];
const contentsOf = (tab) => tab.documents().map(({ name, snapshot }) => `${name} ${snapshot.text}`);
const isSaved = (document) => storageStatus(document) === 'saved';

function createWorld(browser) {
  const expected = new Set();
  let typed = 0;
  const newWord = () => (expected.add(`w${(typed += 1)}`), `w${typed}`);
  const giveUp = (words) => words.forEach((word) => expected.delete(word));
  const onDocument = (act) => (tab, number) => {
    const document = pick(tab.documents(), number);
    return document && act(tab, document);
  };
  const append = (padding) =>
    onDocument((tab, { id, snapshot }) => tab.edit(id, `${snapshot.text} ${newWord()}${padding}`));

  /** Clearing loses whatever no open tab has in its list. */
  async function beforeClearing() {
    await browser.idle();
    const listed = new Set(browser.tabs.flatMap((tab) => tab.documents().flatMap(wordsOf)));
    giveUp([...expected].filter((word) => !listed.has(word)));
  }

  const actions = {
    open: (tab, number) => tab.open(`${number % 2}.json`, newWord()),
    edit: append(''),
    editLarge: append('.'.repeat(100)),
    undoEdit: onDocument((tab, document) => {
      const way = stepBack(document.history);
      if (!way) return;
      const undone = applyHistoryStep(document, way);
      giveUp(wordsOf(document).filter((word) => !wordsOf(undone).includes(word)));
      updateDocument(document.id, () => undone, tab.store);
    }),
    delete: onDocument((tab, document) => {
      giveUp(wordsOf(document));
      deleteDocument(document, tab.store);
    }),
    undoDelete(tab, number) {
      const deleted = pick(tab.store.getState().trash, number);
      if (deleted) restoreDocument(deleted.id, tab.store);
    },
    startSaving: (tab) => void tab.autosave.flush(),
    save: (tab) => tab.autosave.flush(),
    async wait(_tab, number) {
      for (let step = 0; step < number % 12; step += 1) await tick();
    },
    deliverOne(tab) {
      if (tab.inbox.length > 0) void tab.autosave.receive(tab.inbox.shift());
    },
    settle: () => browser.settle(),
    secondTab: () => browser.tabs.length < 3 && browser.openTab(),
    reload: (tab) => (tab.close(), browser.openTab()),
    crash(tab) {
      giveUp(
        tab
          .documents()
          .filter((document) => !isSaved(document))
          .flatMap(wordsOf),
      );
      tab.crash();
      return browser.openTab();
    },
    toggleQuota: () => (browser.quota = browser.quota === Infinity ? 100 : Infinity),
    async clearSiteData() {
      await beforeClearing();
      await browser.clearSiteData();
    },
    // No page can know of this until it next looks, which it does with any change, or on being shown or hidden.
    async clearSilently() {
      await beforeClearing();
      await browser.clearSilently();
      for (const tab of browser.tabs) await tab.autosave.flush();
    },
  };
  return { actions, expected };
}

/** A tab with news to catch up on is left out: another tab has replaced its text on purpose. */
async function expectSavedToBeStored(browser) {
  const claims = browser.tabs.flatMap((tab) => (tab.inbox.length > 0 ? [] : tab.documents().filter(isSaved)));
  const records = (await browser.records()).map(({ name, text }) => `${name} ${text}`);
  for (const { name, snapshot } of claims) expect(records).toContain(`${name} ${snapshot.text}`);
}

function expectSoundLists(browser) {
  for (const tab of browser.tabs) {
    const state = tab.store.getState();
    expect(new Set(state.documents.map(labelOf)).size).toBe(state.documents.length);
    const uids = [...state.documents, ...state.trash].map(({ storage }) => storage.uid);
    expect(new Set(uids).size).toBe(uids.length);
    for (const { deletedId } of currentNotices(state))
      expect(state.documents.map(({ id }) => id)).not.toContain(deletedId);
  }
}

const weights = {
  open: 2,
  edit: 6,
  editLarge: 1,
  undoEdit: 1,
  delete: 2,
  undoDelete: 2,
  startSaving: 3,
  save: 4,
  wait: 3,
  deliverOne: 3,
  settle: 2,
  secondTab: 2,
  reload: 1,
  crash: 1,
  toggleQuota: 1,
  clearSiteData: 1,
  clearSilently: 1,
};
const action = fc.constantFrom(
  ...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)),
);
const steps = fc.array(fc.tuple(action, fc.nat(5), fc.nat(11)), { maxLength: 40, size: 'max' });

test('whatever happens, a reload finds every document that is marked saved, and every word that was not given up', async () => {
  let survivors = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const browser = createBrowser();
      const { actions, expected } = createWorld(browser);
      actions.open(await browser.openTab(), 0);
      await browser.settle();

      for (const [name, tabNumber, number] of script) {
        await actions[name](pick(browser.tabs, tabNumber), number);
        expectSoundLists(browser);
        if (!['save', 'settle', 'clearSiteData', 'clearSilently'].includes(name)) continue;
        await browser.idle();
        await expectSavedToBeStored(browser);
      }

      // Marking nothing as saved must not pass: whatever fits is stored without being asked.
      await browser.settle();
      await expectSavedToBeStored(browser);
      const unsaved = browser.tabs.flatMap((tab) => tab.documents().filter((document) => !isSaved(document)));
      expect(unsaved.filter(({ snapshot }) => snapshot.text.length <= 100)).toEqual([]);

      browser.quota = Infinity;
      for (const tab of browser.tabs) await tab.autosave.flush();
      await browser.settle();
      const listed = browser.tabs.flatMap(contentsOf);
      for (const tab of browser.tabs) tab.crash();
      const reloaded = await browser.openTab();
      expect(contentsOf(reloaded)).toEqual(expect.arrayContaining(listed));
      expect(reloaded.documents().flatMap(wordsOf)).toEqual(expect.arrayContaining([...expected]));
      survivors += expected.size;
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 12), numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  );
  expect(survivors).toBeGreaterThan(600);
});
