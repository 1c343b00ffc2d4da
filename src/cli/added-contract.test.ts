import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createFinding, warningCode } from '../core/contract/codes.ts';
import { contractFromSchema } from '../core/contract/from-schema.ts';
import { fromText } from '../core/file/codec.ts';
import { previewOf } from '../library/preview.ts';
import { analysisOf, check, load, parsedDocumentOf } from '../library/document.ts';
import { propose } from '../state/dispatch.ts';
import { locationIn } from '../state/document.ts';
import { openDocument } from '../state/documents.ts';
import { activeDocument, studio } from '../state/store.ts';
import { exampleText, registry as builtIns } from '../testing/documents.ts';
import { printableJson } from './printable.ts';
import { addValidate } from './validate.ts';

vi.mock('./printable.ts');

const schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Gateway',
  allOf: [{ $ref: '#/definitions/named' }],
  type: 'object',
  required: ['upstreams'],
  properties: {
    upstreams: {
      type: 'object',
      additionalProperties: false,
      patternProperties: {
        '^[a-z]+$': { oneOf: [{ $ref: '#/definitions/http' }, { $ref: '#/definitions/pipe' }] },
      },
    },
  },
  definitions: {
    named: { required: ['gatewayName'], properties: { gatewayName: { type: 'string' } } },
    http: {
      type: 'object',
      required: ['type', 'url'],
      properties: {
        type: { const: 'http' },
        url: { type: 'string', title: 'Address' },
        method: { enum: ['get', 'post'] },
      },
    },
    pipe: {
      type: 'object',
      required: ['type', 'command'],
      properties: { type: { const: 'pipe' }, command: { type: 'string' } },
    },
  },
};

const unencrypted = warningCode('gateway/unencrypted', 'An upstream is reached without TLS.');

const checkEncryption = ({ value }) =>
  Object.entries(value?.upstreams ?? {})
    .filter(([, upstream]) => upstream?.url?.startsWith?.('http:'))
    .map(([name]) => createFinding(unencrypted, { message: 'Use https.', path: ['upstreams', name, 'url'] }));

const gateway = {
  ...contractFromSchema(schema, { name: 'gateway.schema.json' }),
  id: 'gateway',
  source: undefined,
  syntaxes: ['yaml', 'json'],
  detection: {
    yamlKeys: ['upstreams'],
    signature: ({ countKeys }) => countKeys('gatewayName', 'upstreams') === 2,
  },
  loadChecks: async () => ({ codes: [unencrypted], checks: [checkEncryption] }),
};

const registry = await builtIns.withLoaded([async () => gateway]);

const text = `# Edge
gatewayName: edge
upstreams:
  search:
    type: http
    url: https://search.example # primary
    method: get
  local:
    type: pipe
    command: ./serve
`;

async function problemsIn(document) {
  const { diagnostics } = analysisOf(await check(await load(registry, document, 'a.yaml')));
  return diagnostics.map(({ code, path }) => `${code} ${path}`);
}

test('an added contract and its syntax are detected, and the built-in ones still are', async () => {
  expect((await load(registry, text)).detected).toBe(gateway);
  expect((await load(builtIns, text)).detected).toBeUndefined();
  expect((await load(registry, exampleText('new.rules.json'))).detected.id).toBe('ruleset');
});

test.each([
  ['', '', []],
  ['gatewayName: edge', 'gatewayName: [edge]', ['schema/wrong-type /gatewayName']],
  ['    command: ./serve\n', '', ['schema/missing /upstreams/local/command']],
  ['method: get', 'method: put', ['schema/not-allowed /upstreams/search/method']],
  ['local:', 'Local1:', [expect.stringMatching(/^schema\/\S+ \/upstreams\/Local1$/)]],
  ['https:', 'http:', ['gateway/unencrypted /upstreams/search/url']],
])('changing %j to %j gives %j', async (from, to, expected) => {
  expect(await problemsIn(text.replace(from, to))).toEqual(expected);
});

test('the editor opens it, finds the field of the matching branch, and changes only that', async () => {
  studio.setState({ ...studio.getInitialState(), registry });
  openDocument('edge.yaml', fromText(text), await registry.loadSyntax('yaml'));
  const path = ['upstreams', 'search', 'url'];
  expect(activeDocument().contract).toBe(gateway);
  expect(locationIn(activeDocument(), path).shape.title).toBe('Address');
  propose({ changes: [{ op: 'set', path, value: 'https://backup.example' }] });
  expect(activeDocument().snapshot.text).toBe(text.replace('search.example', 'backup.example'));
});

test('it has no preview unless it defines one', async () => {
  const document = parsedDocumentOf(await load(registry, text));
  await expect(previewOf(document, { params: new Map() })).rejects.toThrow('A gateway has no preview.');
});

test('validate finds it in a folder, fixes it, and knows its code', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'contract-studio-'));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
    process.exitCode = undefined;
  });
  const unsafe = text.replace('https:', 'http:');
  writeFileSync(join(folder, 'edge.yaml'), unsafe.replace('get', 'GET'));
  writeFileSync(join(folder, 'package.json'), '{"name": "x"}');
  const validate = async (...args) => {
    const program = new Command();
    addValidate(program, registry);
    await program.parseAsync(['validate', folder, '--format', 'json', ...args], { from: 'user' });
    const { files } = printableJson.mock.lastCall[0];
    return files.map(({ file, contract, diagnostics }) => [
      basename(file),
      contract,
      ...diagnostics.map(({ code }) => code),
    ]);
  };
  expect(await validate('--fix')).toEqual([['edge.yaml', 'gateway', 'gateway/unencrypted']]);
  expect(readFileSync(join(folder, 'edge.yaml'), 'utf8')).toBe(unsafe);
  expect(await validate('--contract', 'gateway', '--disable', unencrypted.id)).toEqual([
    ['edge.yaml', 'gateway'],
  ]);
});
