import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { contractFromSchema } from '../core/contract/from-schema.ts';
import { applySplice } from '../core/document/splice.ts';
import { fromText } from '../core/file/codec.ts';
import { json } from '../core/syntax/json/syntax.ts';
import { checkStatus } from '../state/document.ts';
import { putValue } from '../state/dispatch.ts';
import { newDocument, showDocument } from '../state/documents.ts';
import { activeDocument, updateDocument } from '../state/store.ts';
import { exampleText } from '../testing/documents.ts';
import { currentText, start } from '../testing/studio.ts';
import { startChecking } from './checker.ts';

class FakeWorker extends EventTarget {
  requests = [];
  terminated = false;
  postMessage(request) {
    this.requests.push(request);
  }
  terminate() {
    this.terminated = true;
  }
  reply(diagnostics = []) {
    this.dispatchEvent(new MessageEvent('message', { data: { diagnostics } }));
  }
}

let workers;
let stop;
const status = () => checkStatus(activeDocument());

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  start(exampleText('new.rules.json'));
  stop = startChecking(() => workers[workers.push(new FakeWorker()) - 1]);
});

afterEach(() => {
  stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('typing sends nothing until it pauses, and then only what changed', () => {
  const [worker] = workers;
  worker.reply();
  for (const label of ['a', 'ab', 'abc']) putValue(['label'], label, { run: 'keys' });
  expect([worker.requests.length, status()]).toEqual([1, 'checking']);
  vi.advanceTimersByTime(200);
  const [first, second] = worker.requests;
  expect(second.update.reduce(applySplice, first.update)).toBe(currentText());
  worker.reply();
  expect(status()).toBe('checked');
});

test('a reply about an earlier revision is dropped', () => {
  putValue(['label'], 'Later');
  workers[0].reply([{ severity: 'error', path: [] }]);
  expect([activeDocument().problems, status()]).toEqual([undefined, 'checking']);
  workers[0].reply();
  expect(activeDocument().problems.list).toEqual([]);
});

test('a dead worker shows as not checked, and its successor gets the whole text', () => {
  workers[0].dispatchEvent(new Event('error'));
  expect([workers[0].terminated, status()]).toEqual([true, 'not-checked']);
  vi.advanceTimersByTime(1000);
  expect(workers[1].requests[0].update).toBe(currentText());
  workers[1].reply();
  expect(status()).toBe('checked');
});

test('a worker that never answers is given up on, but not restarted for ever', () => {
  vi.advanceTimersByTime(600_000);
  expect([workers.length, status(), activeDocument().checkFailure]).toEqual([
    3,
    'not-checked',
    'The check took too long.',
  ]);
});

describe("with a user's schema", () => {
  const useSchema = (schema) =>
    updateDocument(activeDocument().id, (document) => ({
      ...document,
      contract: contractFromSchema(schema, { name: 'own.json' }),
      contractChosen: true,
      problems: undefined,
      checkFailure: undefined,
    }));
  const edit = (label) => {
    putValue(['label'], label);
    vi.advanceTimersByTime(200);
  };
  const sentSchemas = (worker) => worker.requests.map(({ source }) => source?.schema);

  beforeEach(() => {
    workers[0].reply();
    useSchema({ title: 'First' });
  });

  test('the schema is sent only when it changes, and a reply about an earlier one is dropped', () => {
    workers[0].reply();
    edit('a');
    expect(workers[0].requests.at(-1).contract).toBe('schema:own.json');
    useSchema({ title: 'Second' });
    workers[0].reply();
    expect(status()).toBe('checking');
    expect(sentSchemas(workers[0])).toEqual([undefined, { title: 'First' }, undefined, { title: 'Second' }]);
  });

  test('a step that hangs is stopped, and tried again only after an edit', () => {
    workers[0].dispatchEvent(new MessageEvent('message', { data: { timeoutMessage: 'Too slow.' } }));
    vi.advanceTimersByTime(5000);
    expect([workers[0].terminated, status(), activeDocument().checkFailure]).toEqual([
      true,
      'not-checked',
      'Too slow.',
    ]);
    vi.advanceTimersByTime(600_000);
    expect(workers.length).toBe(1);
    edit('a');
    expect(sentSchemas(workers[1])).toEqual([{ title: 'First' }]);
  });

  test('a schema that cannot be used shows as not checked', () => {
    workers[0].reply([{ code: 'schema/unusable', severity: 'error', path: [], message: 'Broken.' }]);
    expect([status(), activeDocument().checkFailure]).toEqual(['not-checked', 'Broken.']);
  });
});

test('a long document is sent to the worker only after the page has painted it', async () => {
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(() => callback(), 16));
  const [worker] = workers;
  worker.reply();
  const text = exampleText('new.rules.json') + '\n'.repeat(300_000);
  showDocument(newDocument('long.rules.json', fromText(text), json));
  expect([worker.requests.length, status()]).toEqual([1, 'checking']);
  await vi.advanceTimersByTimeAsync(50);
  expect(worker.requests.map(({ update }) => update === text)).toEqual([false, true]);
});
