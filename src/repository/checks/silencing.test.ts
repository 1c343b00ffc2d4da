import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { altered, diagnose, registry } from '../../testing/documents.ts';
import { findingsIn, withFix } from '../../testing/repository-findings.ts';

const code = { 'src/api/orders.ts': '' };
const marked = async (text) =>
  (await findingsIn('AGENTS.md', { ...code, 'AGENTS.md': text })).map((one) => one.marked);
const [first, second] = ['- Read `src/api/first.ts`.', '- Read `src/api/second.ts`.'];

test.each([
  `${first} <!-- contract-studio-ignore dead-path -->\n${second}\n`,
  `<!-- contract-studio-ignore repo/dead-path -->\n${first}\n${second}\n`,
  `${first} <!-- contract-studio-ignore repo/dead-path -->\n${second}\n`,
  `${first}\n${second}\n\n<!-- contract-studio-ignore repo/dead-path src/api/first.ts -->\n`,
  `${first} <!-- contract-studio-ignore repo/dead-path -- only in CI -->\n${second}\n`,
  `${first}\n${second}\n\n<!-- contract-studio-ignore repo/dead-path "src/api/first.ts" -- private -->\n`,
])('one comment silences one finding in %j', async (text) => {
  expect(await marked(text)).toEqual(['src/api/second.ts']);
});

test('a comment for another check silences nothing', async () => {
  expect(await marked(`${first} <!-- contract-studio-ignore repo/dead-script -->\n`)).toEqual([
    'src/api/first.ts',
  ]);
});

const ruleset = altered('new.rules.json', (one) => {
  one.phases[0].steps[0].rules[0].references = [{ file: 'src/api/first.ts' }, { file: 'src/api/second.ts' }];
});

test.each([
  ['AGENTS.md', `${first}\n${second}`],
  ['a.rules.json', JSON.stringify(ruleset, undefined, 2)],
  ['a.rules.yaml', stringify(ruleset)],
])('the fix silences the findings of %s one by one', async (path, text) => {
  let files = { ...code, [path]: text };
  for (const left of [2, 1]) {
    const findings = await findingsIn(path, files);
    expect(findings).toHaveLength(left);
    files = await withFix(path, files, findings[0].fixes.at(-1));
  }
  expect(await findingsIn(path, files)).toEqual([]);
});

test('the list in a ruleset’s metadata adds no problem of its own', async () => {
  const files = { ...code, 'a.json': JSON.stringify(ruleset, undefined, 2) };
  const [{ fixes }] = await findingsIn('a.json', files);
  const codesOf = async (some) =>
    (await diagnose(registry.byId('ruleset'), some['a.json'])).map((one) => one.code);
  expect(await codesOf(await withFix('a.json', files, fixes.at(-1)))).toEqual(await codesOf(files));
});

test('a comment that silences a path named "generated" does not mark its file as generated', async () => {
  const rules = ['one', 'two', 'three', 'four', 'five']
    .map((word) => `- Keep to rule ${word} in every change.\n`)
    .join('');
  const copy = `${rules}- Be brief.\n\n<!-- contract-studio-ignore repo/dead-path src/generated/a.ts -->\n`;
  const findings = await findingsIn('CLAUDE.md', { 'AGENTS.md': rules, 'CLAUDE.md': copy });
  expect(findings.map((finding) => finding.code)).toEqual(['repo/drifted-copy']);
});
