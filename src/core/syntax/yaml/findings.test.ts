import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalog } from '../../../contracts/catalog/index.ts';
import { diagnose, edited } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { oddYaml } from '../../../testing/odd-yaml.ts';
import { applySafeFixes } from '../../contract/fixes/apply.ts';
import { createSnapshot } from '../../document/snapshot.ts';
import { yaml } from './syntax.ts';

const open = (text) => createSnapshot(yaml, text);

describe('a key that is read as a number', () => {
  const accounts = (first, second) =>
    `version: 1\ndecisions:\n  pay:\n    type: choice\n    criteria:\n      ${first}: Savings\n      ${second}: Current\n    fallback: "12345678901234567891"\n`;

  test('is named as the cause of a repeat, and the safe fix keeps every digit', async () => {
    const snapshot = open(accounts('12345678901234567891', '12345678901234567892'));
    expect((await diagnose(undefined, snapshot)).map(({ code, message }) => [code, message])).toEqual([
      ['syntax/repeated-key', expect.stringMatching(/567891 and \d+567892 are read as numbers/)],
    ]);
    const { text } = (await applySafeFixes(snapshot, catalog)).snapshot;
    expect(text).toBe(accounts('"12345678901234567891"', '"12345678901234567892"'));
    expect(await diagnose(catalog, open(text))).toEqual([]);
  });

  test.each(['1.10', '007', '0x1F', '1e3', '+1'])('gets advice when %s changes its spelling', async (key) => {
    const snapshot = open(`${key}: a\n2: b\n1.5: c\n3rd: d\n`);
    const [advice, ...others] = await diagnose(undefined, snapshot);
    expect([advice.code, advice.severity, others]).toEqual(['syntax/retyped-key', 'info', []]);
    expect(advice.fixes[0].safe).toBeFalsy();
    expect(parse(edited(snapshot, ...advice.fixes[0].changes))[key]).toBe('a');
  });
});

describe('a look-alike character', () => {
  test.each([
    ['a: 1\nb:\u00a0two\nc: 3\n', 'no-break space (U+00A0)', 'a: 1\nb: two\nc: 3\n'],
    ['a:\u00a01\nb: 2\n', 'no-break space', 'a: 1\nb: 2\n'],
    ['a: 1\nb:\u3000two\n', 'full-width space', 'a: 1\nb: two\n'],
    ['a: 1\nb\uff1atwo\n', 'full-width colon', 'a: 1\nb: two\n'],
    ['a: 1\nb:\u200b two\n', 'zero-width space', 'a: 1\nb: two\n'],
    ['a:\n  - x\n  \u2013 y\n', 'typographic dash', 'a:\n  - x\n  - y\n'],
    ['a:\n  - x\n  -\u00a0y\n', 'no-break space', 'a:\n  - x\n  - y\n'],
    ['a:\n  b: 1\n \u00a0c: 2\n', 'no-break space', 'a:\n  b: 1\n  c: 2\n'],
    // These parse, but not as they look.
    ['a:\n  b:\u00a0two\n', 'no-break space', 'a:\n  b: two\n'],
    ['a:\n\u00a0\u00a0b: 1\n', 'no-break space', 'a:\n  b: 1\n'],
    ['a: \u00a0two\n', 'no-break space', 'a: two\n'],
    ['a: two\u200b\n', 'zero-width space', 'a: two\n'],
    ['ty\u00adpe: two\n', 'invisible character', 'type: two\n'],
  ])('in %j is named and fixed', async (text, name, fixed) => {
    const found = await diagnose(undefined, open(text));
    expect(found.map(({ message }) => message)).toEqual([expect.stringContaining(name)]);
    expect(text.slice(found[0].range.from, found[0].range.to)).toMatch(/^[^ -~]$/);
    expect(edited(open(text), ...found[0].fixes[0].changes)).toBe(fixed);
  });

  test('is left alone in prose, also by the repair of another line', async () => {
    const prose = 'a: Note:\u00a0ten\u00a0km\nb: 注意\uff1a遅い\nc: |\n  Note:\u00a0this\n  \u2022 that\n';
    expect(await diagnose(undefined, open(prose))).toEqual([]);
    const { text } = (await applySafeFixes(open(`${prose}d:\u00a01\ne:\u00a02\n`), catalog)).snapshot;
    expect(text).toBe(`${prose}d: 1\ne: 2\n`);
  });
});

test('a safe repair of tabs or odd spaces gives back the value that was meant', async () => {
  const spoilers = [
    (text) => text.replace(/^(?: {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
    (text) => text.replace(/^( *\w+:) /gm, '$1\u00a0'),
    (text) => text.replace(/^( *\w+): /gm, '$1\uff1a'),
  ];
  let repaired = 0;
  for (const [text, spoil] of fc.sample(fc.tuple(oddYaml, fc.constantFrom(...spoilers)), seeded(300))) {
    const broken = open(spoil(text));
    const fix = broken.error && (await yaml.repair(broken.text));
    if (!fix?.safe) continue;
    repaired += 1;
    const after = edited(broken, ...fix.changes);
    expect(open(after).parsed.node.value).toEqual(open(text).parsed.node.value);
    expect(after.split(/\s+/)).toEqual(text.split(/\s+/));
  }
  expect(repaired).toBeGreaterThan(60);
});

test.each(['a:\n\tb: |\n\t\tall:\n\t\t\tmake\n', 'a: |\n  \tmake\nb:\n  \tc: 1\n'])(
  'the repair of %j is not safe, since a tab may be part of a text',
  async (text) => {
    expect(await yaml.repair(text)).toMatchObject({ safe: false });
  },
);

describe('a merge key', () => {
  const base = 'a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\n';
  const merging = `%YAML 1.1\n---\n${base}c:\n  <<: [*a, *b] # shared\n  x: 3\n`;

  test.each([
    merging,
    `${base}c:\n  x: 3\n  !!merge <<: *a\n`,
    `%YAML 1.1\n---\n${base}c: { <<: *a, "<<": 1 }\nd:\n  <<: { k: [1] }\n`,
  ])('in %j is read as the loader reads it', async (text) => {
    expect(open(text).parsed.node.value).toEqual(parse(text));
    expect(await diagnose(undefined, open(text))).toEqual([]);
  });

  test('stays through edits beside it, and what it brings in is not edited', () => {
    const edits = [
      { op: 'set', path: ['c', 'x'], value: 4 },
      { op: 'insert', path: ['c', 'w'], value: 5 },
      { op: 'set', path: ['b', 'z'], value: 6 },
    ];
    expect(edited(open(merging), ...edits)).toBe(
      merging.replace('x: 3', 'x: 4\n  w: 5').replace('z: 2', 'z: 6'),
    );
    expect(edited(open(merging), { op: 'remove', path: ['b', 'z'] })).toBe(merging.replace(', z: 2', ''));
    expect(() => edited(open(merging), { op: 'set', path: ['c', 'z'], value: 1 })).toThrow('"&b"');
    expect(() => edited(open(merging), { op: 'remove', path: ['c', 'z'] })).toThrow('merged in');
  });

  test('needs a map', () => {
    expect(open('%YAML 1.1\n---\n<<: 1\n').error.message).toContain('merges only a map');
  });
});
