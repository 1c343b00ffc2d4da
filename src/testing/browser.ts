import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { fromText } from '../core/file/codec.ts';
import { json } from '../core/syntax/json/syntax.ts';
import { createAutosave } from '../platform/workspace/autosave.ts';
import { createDatabase } from '../platform/workspace/database.ts';
import { activate, addDocuments } from '../state/document-list.ts';
import { newDocument, withText } from '../state/documents.ts';
import { studio, updateDocument } from '../state/store.ts';

/** Lets the database make one step. */
export const tick = () => new Promise((resolve) => setImmediate(resolve));

const done = (request) =>
  new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));

/** Its items are its own keys, as in the real one. */
const createLocalStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });

/**
 * A browser profile whose tabs each run an autosave on their own store. Nothing happens by itself: the test
 * runs the timers and delivers the messages. A text that is longer than `quota` cannot be stored.
 */
export function createBrowser() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.clearAllTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', createLocalStorage());

  /** Resolves once the tab has loaded the workspace. */
  async function openTab() {
    const store = createStore(() => studio.getInitialState());
    const real = createDatabase(() => tab.closed || autosave.storeAgain());
    let calls = 0;
    const intercept =
      (name, method) =>
      async (...args) => {
        // A closed page runs no more code, though a transaction that it has started may still commit.
        const stopIfClosed = () => tab.closed && new Promise(() => undefined);
        await stopIfClosed();
        calls += 1;
        try {
          if (name === 'write' && args[0].record.text.length > browser.quota)
            throw new DOMException('', 'QuotaExceededError');
          return await method(...args);
        } finally {
          calls -= 1;
          await stopIfClosed();
        }
      };
    const database = Object.fromEntries(
      Object.entries(real).map(([name, method]) => [name, intercept(name, method)]),
    );
    const broadcast = (message) => {
      for (const other of browser.tabs) if (other !== tab) other.inbox.push(structuredClone(message));
    };
    const autosave = createAutosave({ store, database, broadcast, nextPaint: tick });
    const tab = {
      store,
      database,
      autosave,
      inbox: [],
      closed: false,
      isBusy: () => calls > 0,
      documents: () => store.getState().documents,
      named: (name) => tab.documents().find((document) => document.name === name),
      open(name, text) {
        const document = newDocument(name, fromText(text), json);
        addDocuments([document], store);
        activate(document.id, store);
        return document.id;
      },
      edit: (id, text) => updateDocument(id, (document) => withText(document, text), store),
      deliver: () => Promise.all(tab.inbox.splice(0).map((message) => autosave.receive(message))),
      close() {
        autosave.prepareToLeave();
        tab.crash();
      },
      crash() {
        tab.closed = true;
        browser.tabs = browser.tabs.filter((other) => other !== tab);
      },
    };
    browser.tabs.push(tab);
    await autosave.start();
    return tab;
  }

  const browser = {
    tabs: [],
    quota: Infinity,
    openTab,

    /** Waits for the work that has started, and starts none. */
    async idle() {
      do await tick();
      while (browser.tabs.some((tab) => tab.isBusy()));
    },

    /** Delivers messages and runs timers until nothing is left to do. */
    async settle() {
      for (let round = 0; round < 30; round += 1) {
        for (const tab of browser.tabs) await tab.deliver();
        await browser.idle();
        if (vi.getTimerCount() === 0 && browser.tabs.every(({ inbox }) => inbox.length === 0)) return;
        vi.runOnlyPendingTimers();
        await browser.idle();
      }
      throw new Error('The tabs keep each other busy.');
    },

    /** The raw records, read without the code under test. */
    async records(name = 'documents') {
      const connection = await done(indexedDB.open('contract-studio'));
      const records = await done(connection.transaction(name).objectStore(name).getAll());
      connection.close();
      return records;
    },

    /** As "Clear site data" does, which closes every connection. */
    async clearSiteData() {
      for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
      await done(indexedDB.deleteDatabase('contract-studio'));
      // Whoever comes first creates it again.
      await createDatabase(() => undefined).keys();
    },

    /** Empties the database without any event. */
    async clearSilently() {
      const connection = await done(indexedDB.open('contract-studio'));
      const transaction = connection.transaction([...connection.objectStoreNames], 'readwrite');
      await Promise.all(
        [...connection.objectStoreNames].map((name) => done(transaction.objectStore(name).clear())),
      );
      connection.close();
    },
  };
  return browser;
}
