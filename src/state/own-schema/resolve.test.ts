import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fromText } from '../../core/file/codec.ts';
import { json } from '../../core/syntax/json/syntax.ts';
import { yaml } from '../../core/syntax/yaml/syntax.ts';
import { fragmentFor, readFragment } from '../../platform/links.ts';
import { watchSchemas } from '../../platform/own-schema.ts';
import { documentFrom } from '../../platform/workspace/records.ts';
import { createBrowser } from '../../testing/browser.ts';
import { exampleText } from '../../testing/documents.ts';
import { convertDocument, openConverted } from '../convert-document.ts';
import { activate, deleteDocument, restoreDocument } from '../document-list.ts';
import { checkStatus, withSchemaLink } from '../document.ts';
import {
  changeFile,
  chooseContract,
  chooseSchema,
  openDocument,
  showDocument,
  withText,
} from '../documents.ts';
import { contentOf } from '../storage-state.ts';
import { activeDocument, currentRegistry, studio, updateDocument } from '../store.ts';
import { newDocumentFrom, showSchema } from './actions.ts';
import { portableLink } from './portable-link.ts';

const menu = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  $id: 'https://example.test/menu/v1',
  type: 'object',
  required: ['dish'],
  properties: { dish: { type: 'string' }, price: { type: 'number', default: 5 } },
};
const asText = (content) => (typeof content === 'string' ? content : JSON.stringify(content, undefined, 2));

afterAll(() => void vi.useRealTimers());

describe('in one tab', () => {
  const named = (name) => studio.getState().documents.find((document) => document.name === name);
  const edit = (name, content) => updateDocument(named(name).id, (one) => withText(one, asText(content)));
  const sourceOf = (name) => named(name).contract?.source;
  async function open(name, content) {
    openDocument(name, fromText(asText(content)), name.endsWith('.yaml') ? yaml : json);
    await vi.dynamicImportSettled();
  }
  async function openLunch() {
    await open('menu.json', menu);
    await open('lunch.json', { dish: 'soup' });
    chooseSchema(named('menu.json'));
  }

  let stop;
  beforeEach(() => {
    studio.setState({ ...studio.getInitialState(), storage: { loaded: true } });
    stop = watchSchemas();
  });
  afterEach(() => stop());

  test.each([
    ['a.json', { $schema: 'https://json-schema.org/draft/2020-12/schema' }, 'schema'],
    ['a.yaml', '$schema: http://json-schema.org/draft-07/schema#\n', 'schema'],
    ['a.json', '{ "$schema": "http://json-schema.org/draft-07/schema#", oops', 'schema'],
    ['a.schema.json', {}, 'schema'],
    ['a.json', { type: 'object', properties: {} }, 'schema'],
    ['a.json', { type: 'Feature', properties: {} }, undefined],
    ['a.json', { inner: { $schema: 'http://json-schema.org/draft-07/schema#' } }, undefined],
    ['a.schema.json', exampleText('code-review.rules.json'), 'ruleset'],
  ])('%s, case %#, is recognised', async (name, content, id) => {
    await open(name, content);
    expect(activeDocument().contract?.id).toBe(id);
  });

  test.each([
    ['lunch.json', { $schema: 'https://example.test/menu/v1#' }],
    ['lunch.json', { $schema: '../schemas/menu.json' }],
    ['lunch.json', { $schema: 'https://store.example.test/menu' }],
    ['lunch.yaml', '# yaml-language-server: $schema=./menu.json\ndish: soup\n'],
  ])('%s, case %#, selects the schema that it names, whichever is opened first', async (name, content) => {
    await open(name, content);
    expect(sourceOf(name)).toBeUndefined();
    await open('menu.json', menu);
    await open(`later-${name}`, content);
    expect([sourceOf(name).schema, sourceOf(`later-${name}`).schema]).toEqual([menu, menu]);
  });

  test('an address selects a draft 4 schema by its id, and no schema.json of another tool', async () => {
    await open('schema.json', { $schema: 'http://json-schema.org/draft-04/schema#', id: menu.$id });
    await open('lunch.json', { $schema: menu.$id });
    await open('local.json', { $schema: './schema.json' });
    await open('build.json', { $schema: 'https://build.example.test/schema.json' });
    expect(['lunch.json', 'local.json', 'build.json'].map((name) => sourceOf(name)?.name)).toEqual([
      'schema.json',
      'schema.json',
      undefined,
    ]);
  });

  test('an $id outweighs a file name, and a choice outweighs both', async () => {
    await open('lunch.json', { $schema: menu.$id });
    await open('v1', { ...menu, $id: 'other' });
    await open('menu.json', menu);
    expect(sourceOf('lunch.json').name).toBe('menu.json');
    activate(named('lunch.json').id);
    chooseSchema(named('v1'));
    expect(sourceOf('lunch.json').name).toBe('v1');
    chooseContract(currentRegistry().byId('pack'));
    expect(activeDocument().contract.id).toBe('pack');
  });

  test('a ruleset that names an open schema stays a ruleset, until the name is taken out', async () => {
    const ruleset = JSON.parse(exampleText('code-review.rules.json'));
    await open('menu.json', menu);
    await open('team.json', { ...ruleset, $schema: 'menu.json' });
    expect(sourceOf('team.json')).toMatchObject({ name: 'menu.json', base: 'ruleset' });
    edit('team.json', ruleset);
    expect(activeDocument().contract.id).toBe('ruleset');
  });

  test('a document follows its schema through an edit, a syntax error and a rename', async () => {
    await openLunch();
    edit('menu.json', { ...menu, required: [] });
    const { contract } = activeDocument();
    expect(contract.source.schema.required).toEqual([]);
    edit('menu.json', '{\n"type": ');
    expect(checkStatus(activeDocument())).toBe('not-checked');
    expect(activeDocument().schemaProblem).toContain('menu.json has a syntax error on line 2');
    expect(activeDocument().contract).toBe(contract);
    edit('menu.json', menu);
    changeFile(named('menu.json').id, { name: 'card.json' });
    expect(activeDocument().schemaProblem).toBeUndefined();
    expect(sourceOf('lunch.json')).toMatchObject({ name: 'card.json', schema: menu });
  });

  test('typing in a document does not make its contract again', async () => {
    await openLunch();
    const { contract } = activeDocument();
    edit('lunch.json', { dish: 'stew' });
    expect(activeDocument().contract).toBe(contract);
  });

  test.each([
    ['Undo', async (id) => restoreDocument(id)],
    ['opening the copy', () => showSchema(named('lunch.json').schema)],
  ])('a deleted schema leaves a copy, and %s brings it back', async (_how, bringBack) => {
    await openLunch();
    const schema = named('menu.json');
    deleteDocument(schema);
    expect([activeDocument().schema.copy, sourceOf('lunch.json').schema]).toEqual([asText(menu), menu]);
    await bringBack(schema.id);
    edit('menu.json', { ...menu, required: [] });
    expect(sourceOf('lunch.json').schema.required).toEqual([]);
  });

  test('a new document has what the schema requires, and no default', async () => {
    await open('menu.schema.json', menu);
    newDocumentFrom(activeDocument());
    expect(JSON.parse(named('new-menu.json').snapshot.text)).toEqual({ dish: '' });
    expect(sourceOf('new-menu.json').schema).toEqual(menu);
  });

  test('a converted copy keeps the schema that a YAML comment named', async () => {
    await open('menu.json', menu);
    await open('lunch.yaml', '# yaml-language-server: $schema=menu.json\ndish: soup\n');
    openConverted(activeDocument(), await convertDocument(activeDocument(), 'json'));
    expect(sourceOf('lunch.json').schema).toEqual(menu);
  });

  test('a share link brings its own schema, even where another of that name is open', async () => {
    await open('menu.json', menu);
    await open('lunch.json', { $schema: 'menu.json' });
    const schema = portableLink(activeDocument());
    const fragment = await fragmentFor({ ...contentOf(activeDocument()), schema, selection: [] });
    expect(fragment).toMatch(/^#share=2\./);
    edit('menu.json', { ...menu, required: [] });
    const shared = await documentFrom(await readFragment(fragment));
    showDocument(shared);
    activate(shared.id);
    expect(activeDocument().contract.source.schema).toEqual(menu);
  });
});

describe('in storage', () => {
  async function openTab(browser) {
    const tab = await browser.openTab();
    watchSchemas(tab.store);
    tab.store.setState({});
    await vi.dynamicImportSettled();
    return tab;
  }

  async function withLunches() {
    const browser = createBrowser();
    const tab = await openTab(browser);
    tab.open('menu.json', asText(menu));
    tab.open('named.json', asText({ $schema: 'menu.json' }));
    const link = { name: 'menu.json', uid: tab.named('menu.json').storage.uid };
    const id = tab.open('chosen.json', '{}');
    updateDocument(id, (document) => withSchemaLink(currentRegistry(), document, link), tab.store);
    await vi.dynamicImportSettled();
    await browser.settle();
    return { browser, tab };
  }

  function schemasIn(tab) {
    return ['named.json', 'chosen.json'].map((name) => {
      activate(tab.named(name).id, tab.store);
      return tab.named(name).contract?.source.schema;
    });
  }

  test('a reload parses the active document’s schema, and no document until it is shown', async () => {
    const { browser, tab } = await withLunches();
    tab.close();
    const parse = vi.spyOn(json, 'parse');
    const next = await openTab(browser);
    expect(parse.mock.calls.map(([text]) => text)).toEqual([asText(menu)]);
    parse.mockRestore();
    expect(schemasIn(next)).toEqual([menu, menu]);
  });

  test('a second tab follows an edit and the deletion of the schema, without conflicts, and so does a reload', async () => {
    const { browser, tab } = await withLunches();
    const other = await openTab(browser);
    const changed = { ...menu, required: [] };
    tab.edit(tab.named('menu.json').id, asText(changed));
    await browser.settle();
    expect(schemasIn(other)).toEqual([changed, changed]);
    deleteDocument(tab.named('menu.json'), tab.store);
    await browser.settle();
    for (const each of [tab, other, await openTab(browser)]) {
      expect(each.documents().map(({ name }) => name)).toEqual(['named.json', 'chosen.json']);
      expect(schemasIn(each)).toEqual([changed, changed]);
    }
    restoreDocument(tab.store.getState().trash[0].id, tab.store);
    await browser.settle();
    expect((await browser.records()).map(({ schema }) => schema?.copy)).toEqual(Array(3).fill(undefined));
  });
});
