import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { validate } from './support/command.ts';
import { review } from './support/documents.ts';

const schema = `$id: https://example.com/service
type: object
required: [name]
additionalProperties: false
properties:
  $schema: { type: string }
  name: { type: string }
  port: { type: integer, maximum: 65535 }
  protocol: { enum: [http, grpc] }
`;

const read = (file) => readFileSync(test.info().outputPath(file), 'utf8');

/** The exit code, and each file's contract and problems. */
function report(files, args, input) {
  const { status, stdout } = validate({ 's.yaml': schema, ...files }, [...args, '--format', 'json'], input);
  const results = JSON.parse(stdout).files.map(({ file, contract, diagnostics }) => [
    file,
    contract,
    ...diagnostics.map(({ severity, path }) => `${severity} ${path}`),
  ]);
  return [status, ...results];
}

test('named files and standard input are checked against the schema', () => {
  const files = { 'a.json': '{"name": "a"}', 'b.conf': '# Mail\nname: b\nport: 70000\n' };
  expect(report(files, ['a.json', '--schema', 's.yaml'])).toEqual([0, ['a.json', null]]);
  expect(report({}, ['b.conf', '--schema', 's.yaml'])).toEqual([1, ['b.conf', null, 'error /port']]);
  expect(report({}, ['-', '--schema', 's.yaml'], 'port: 80\n')).toEqual([1, ['-', null, 'error /name']]);
  expect(report({}, ['a.json', '--schema', '-'], schema)).toEqual([0, ['a.json', null]]);
});

test('a folder run takes each JSON and YAML file except the schema', () => {
  const files = {
    'a.json': '{"name": 1}',
    'deep/b.yml': 'name: b',
    'README.md': '# Services',
    LICENSE: 'MIT',
  };
  expect(report(files, ['.', '--schema', 's.yaml'])).toEqual([
    1,
    ['a.json', null, 'error /name'],
    [join('deep', 'b.yml'), null],
  ]);
});

test('with --contract, the schema adds to the checks of that contract, on its files only', () => {
  const files = {
    'team.json': '{"required": ["owner"]}',
    'a.json': review.replace('"critical"', '"critcal"'),
    'package.json': '{}',
  };
  expect(report(files, ['.', '--contract', 'ruleset', '--schema', 'team.json'])).toEqual([
    1,
    ['a.json', 'ruleset', 'error /owner', 'error /globalPrinciples/0/severity'],
  ]);
});

test('--fix changes a file in a folder only if it names the schema', () => {
  const typo = 'name: a # keep\nprotocol: GRPC\n';
  const files = { 's.yaml': schema, 'a.yaml': typo, 'b.yaml': `$schema: ./s.yaml\n${typo}` };
  const { status, stderr } = validate(files, ['.', '--schema', 's.yaml', '--fix']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('a.yaml may not be meant for s.yaml')]);
  expect([read('a.yaml'), read('b.yaml')]).toEqual([typo, files['b.yaml'].replace('GRPC', 'grpc')]);

  expect(validate({}, ['a.yaml', '--schema', 's.yaml', '--fix']).status).toBe(0);
  expect(read('a.yaml')).toBe(typo.replace('GRPC', 'grpc'));
});

const endless = '^(a+)+$';
const long = `${'a'.repeat(60)}!`;

for (const [fault, text, message] of [
  ['does not parse', '{"type": }', 'Cannot read the schema s.json. Line 1'],
  ['is invalid', '{"type": "objekt"}', 'schema/unusable'],
  ['has an unresolved reference', '{"$ref": "#/$defs/gone"}', '#/$defs/gone'],
  ['has a pattern that never ends', JSON.stringify({ properties: { name: { pattern: endless } } }), endless],
  ['has a key pattern that never ends', JSON.stringify({ patternProperties: { [endless]: {} } }), endless],
]) {
  test(`a schema that ${fault} gives one message and exit code 2`, () => {
    const document = JSON.stringify({ name: long, [long]: 1 });
    const files = { 's.json': text, 'a.json': document, 'b.json': document };
    const { status, stdout, stderr } = validate(files, ['a.json', 'b.json', '--schema', 's.json']);
    expect([status, stdout + stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stdout).not.toContain('b.json');
  });
}
