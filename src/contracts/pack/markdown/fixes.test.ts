import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { applySafeFixes } from '../../../core/contract/fixes/apply.ts';
import { createSnapshot } from '../../../core/document/snapshot.ts';
import { diagnose, edited } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { handWrittenPack, oddMarkdown } from '../../../testing/odd-markdown.ts';
import { pack } from '../index.ts';
import { markdown } from './syntax.ts';

const open = (text) => createSnapshot(markdown, text);
const section = (name, body) => open(`# Context Pack\n## ${name}\n${body}\n`);
const findings = (snapshot) => markdown.findings(snapshot.parsed);
const fixed = (snapshot, fix) => open(edited(snapshot, ...fix.changes));

/** Words, numbers and the symbols that touch them. List markers and heading marks are syntax. */
const wordsOf = (text) =>
  text
    .replace(/^## .*|^\s*(?:[•・]|\d{1,2}[.)](?=\s))/gm, '')
    .replace(/(\d+)-(\d+)/g, '$1 $2')
    .split(/[\s\\/`:]+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));

const missingFrom = (after, before) => {
  const left = [...after];
  return before.filter((one) => !left.includes(one) || left.splice(left.indexOf(one), 1).length === 0);
};

test('a safe fix keeps every word and number as written, removes its problem and adds none', async () => {
  const titles = new Set();
  await fc.assert(
    fc.asyncProperty(fc.oneof(handWrittenPack, handWrittenPack, oddMarkdown), async (text) => {
      const before = await diagnose(pack, open(text));
      for (const problem of before) {
        for (const fix of problem.fixes.filter(({ safe }) => safe)) {
          titles.add(`${problem.code} ${fix.title.replace(/ ".*/, '')}`);
          const after = fixed(open(text), fix);
          expect(missingFrom(wordsOf(after.text), wordsOf(text))).toEqual([]);
          const others = before.filter((other) => other !== problem).map(({ code }) => code);
          // A renamed section is checked for the first time. Fix all holds that fix back, as tested below.
          const isUncovered = ({ path }) =>
            problem.code === 'pack/unknown-section' && path[0] === problem.path[0];
          const left = (await diagnose(pack, after))
            .filter((found) => !isUncovered(found))
            .map(({ code }) => code);
          expect([fix.title, missingFrom(others, left)]).toEqual([fix.title, []]);
        }
      }
      const all = await applySafeFixes(open(text), pack);
      expect(missingFrom(wordsOf(all.snapshot.text), wordsOf(text))).toEqual([]);
      expect(missingFrom(...[before, all.diagnostics].map((list) => list.map(({ code }) => code)))).toEqual(
        [],
      );
    }),
    seeded(300),
  );
  expect([...titles]).toEqual(
    expect.arrayContaining([
      'pack/backslashes Use',
      'pack/bad-range Use',
      'pack/dropped-text Add the dash',
      'pack/dropped-text Join it to the item',
      'pack/dropped-text Make it a bullet',
      'pack/dropped-text Make it a bullet that keeps its number',
      'pack/dropped-text Make it a smaller heading',
      'pack/no-title Add the title',
      'pack/unknown-section Rename to',
    ]),
  );
});

test.each([
  ['test_commands', '- `make`\n  runs the tests'],
  ['test_commands', '- make\n  runs the tests'],
  ['test_commands', '1. make clean\n- make'],
  ['constraints', '- Be brief.\n*Important*: no salt'],
  ['constraints', '- Be brief.\n---'],
  ['constraints', '- Be brief.\n### More'],
  ['constraints', '- Be brief.\nNever:\n1. Push'],
  ['constraints', '- Never:\n  1. Push\n  2. Force'],
  ['constraints', 'Never:\n\n1. Push'],
  ['constraints', '- Keep it above\n-5 degrees'],
  ['constraints', '- Answer with\n404. Then stop'],
  ['relevant_files', '- a.ts\n  b.ts'],
  ['relevant_files', '- a.ts\n  (new) the oven'],
])('under %s, no fix of %j is safe', (name, body) => {
  const fixes = findings(section(name, body)).flatMap((found) => found.fixes);
  expect(fixes.length).toBeGreaterThan(0);
  expect(fixes.filter(({ safe }) => safe)).toEqual([]);
});

test.each([
  ['constraints', '- Use rye\n  and spelt\n---', true, ['Use rye and spelt']],
  ['constraints', '1. Use rye\n   and spelt', true, ['Use rye and spelt']],
  ['constraints', '*Important*: no salt', false, ['*Important*: no salt']],
  ['constraints', '- Never:\n  1. Push', false, ['Never: 1. Push']],
  ['relevant_files', '- `a.ts`\n  the oven', true, [{ path: 'a.ts', reason: 'the oven' }]],
])('under %s, the first fix of %j reads as its author meant', (name, body, safe, value) => {
  const [fix] = findings(section(name, body))[0].fixes;
  expect([fix.safe, fixed(section(name, body), fix).parsed.node.value[name]]).toEqual([safe, value]);
});

test.each([
  ['- `a.ts`, `b.ts`', 'a.ts`,', ['a.ts', 'b.ts']],
  ['- src/c.ts, src/d.ts — both', 'src/c.ts,', ['src/c.ts', 'src/d.ts']],
  ['- `a.ts` and `b.ts`', 'a.ts', ['a.ts', 'b.ts']],
  ['- src/a.ts\n  - src/b.ts\n  - read it first', 'src/a.ts', ['src/a.ts', 'src/b.ts']],
  ['- **src/f.ts**', '**src/f.ts**', ['src/f.ts']],
  ['- **`src/f.ts`** — why', '**`src/f.ts`**', ['src/f.ts']],
  ['- [e](src/e.ts)', '[e](src/e.ts)', ['src/e.ts']],
  ['- `src/g.ts`：理由', 'src/g.ts`：理由', ['src/g.ts']],
  ['- src/g.ts：理由', 'src/g.ts：理由', ['src/g.ts']],
  ['- src/h.ts: why', 'src/h.ts:', ['src/h.ts']],
  ['- `my notes.md` why', 'my', ['my notes.md']],
  ['- `a.ts#L3-L9`', 'a.ts#L3-L9', ['a.ts']],
  ['- [ ] a.ts', '[', ['a.ts']],
  ['  - `a.ts`\n  - `b.ts`', 'a.ts', ['a.ts', 'b.ts']],
])('the files %j are read as the one path %j, with a warning and a fix', (body, path, meant) => {
  const snapshot = section('relevant_files', body);
  const paths = ({ parsed }) => parsed.node.value.relevant_files.map((file) => file.path);
  expect(paths(snapshot)).toEqual([path]);
  const [found, ...more] = findings(snapshot);
  expect([found.severity, more]).toEqual(['warning', []]);
  const after = fixed(snapshot, found.fixes[0]);
  expect([paths(after), findings(after)]).toEqual([meant, []]);
});

test.each([
  '- `a.ts` — calls `b.ts`',
  '- `a.ts`: b.ts',
  '- a.ts calls b.ts',
  '- a.ts Node.js entry point',
  '- a.ts:3-9 -- read/write',
  '- __init__.py',
  '- app/[id]/page.tsx',
  '- `a, b.ts` (lines 1-2)',
  '- a.ts\n  - src/b.ts calls it',
  '  - a.ts\n    - nested',
])('the file %j gets no warning', (body) => {
  expect(findings(section('relevant_files', body))).toEqual([]);
});

test.each([
  ['constraints', '\t- a\n\t- b', 'pack/joined-items'],
  ['relevant_snippets', '### **a.ts**\n```\nx\n```', 'pack/misread-path'],
  ['test_commands', '- `make` (slow)', 'pack/command-markup'],
])('under %s, %j is reported as %s', (name, body, code) => {
  expect(findings(section(name, body)).map((found) => found.code)).toEqual([code]);
});

test('Fix all makes the evident fixes and leaves the rest as written', async () => {
  const text = (rules, path) =>
    `# Context Pack\n## task\nT\n## goal\nG\n## constraints\n${rules}\n*Important*: x\n\n---\n## relevant_files\n- ${path}\n` +
    '## test_commands\n- `make`\n  runs the tests\n## expected_output\nE\n';
  const { snapshot } = await applySafeFixes(
    open(text('1. Sift\n2. Knead\n- Use rye\n  and spelt\n- Rest.', 'src\\a.ts')),
    pack,
  );
  expect(snapshot.text).toBe(text('- Sift\n- Knead\n- Use rye and spelt\n- Rest.', 'src/a.ts'));
});

test.each([
  ['\n1. Sift', '\n- Sift'],
  ['- Rest.\n1) Sift\n2) Knead', '- Rest.\n- Sift\n- Knead'],
  ['1. Sift\n2. Repeat step 1', '- 1. Sift\n- 2. Repeat step 1'],
  ['- Set retries to\n1. Then stop', '- Set retries to\n- 1. Then stop'],
  ['- Set retries to\n3. Then stop', '- Set retries to\n3. Then stop'],
])('Fix all takes the numbers off %j only if they are mere markers', async (body, expected) => {
  const { snapshot } = await applySafeFixes(section('constraints', body), pack);
  expect(snapshot.text).toBe(section('constraints', expected).text);
});

test('fixing ten times as many paths takes no more parses', async () => {
  const parsesFor = async (size) => {
    const syntax = { ...markdown };
    const spies = ['parse', 'splices'].map((name) => vi.spyOn(syntax, name));
    const files = Array.from({ length: size }, (_file, index) => `- src\\f${index}.ts`).join('\n');
    const result = await applySafeFixes(
      createSnapshot(syntax, `# Context Pack\n## relevant_files\n${files}`),
      pack,
    );
    expect(result.fixed).toBe(size);
    return spies.map(({ mock }) => mock.calls.length);
  };
  expect(await parsesFor(1000)).toEqual(await parsesFor(100));
});
