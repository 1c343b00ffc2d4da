import { join, relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { markdown } from '../contracts/rule-file/markdown/syntax.ts';
import { readYaml } from '../core/syntax/yaml/compose.ts';
import { maxGuesses } from '../repository/find-contracts.ts';
import { exampleText, registry } from '../testing/documents.ts';
import { temporaryFolder } from '../testing/folders.ts';
import { checkFiles } from './check-files.ts';
import { reports } from './reports/index.ts';

vi.mock('../core/syntax/yaml/compose.ts', { spy: true });

const files = {
  '.git/HEAD': 'ref: refs/heads/main\n',
  'package.json': '{ "scripts": { "test:unit": "vitest" } }',
  'AGENTS.md': '# Rules\n\n- Run `npm run test-unit`.\n- Read `src/gone.ts`.\n',
  'src/main.ts': '',
  'src/AGENTS.md': '- Run `npm run test:unit`.\n',
  'a.rules.json': exampleText('new.rules.json'),
};

async function repositoryCodes(folder, paths, options) {
  const results = await checkFiles(
    registry,
    paths.map((path) => join(folder, path)),
    options,
  );
  return results.map(({ file, diagnostics }) => [
    relative(folder, file),
    ...diagnostics.map(({ code }) => code).filter((code) => code.startsWith('repo/')),
  ]);
}

test('only --repo takes in rule files and checks them against the repository', async () => {
  const folder = temporaryFolder(files);
  expect(await repositoryCodes(folder, ['.'], {})).toEqual([['a.rules.json']]);
  expect(await repositoryCodes(folder, ['AGENTS.md'], {})).toEqual([['AGENTS.md']]);
  expect(await repositoryCodes(folder, ['.'], { repo: true })).toEqual([
    ['AGENTS.md', 'repo/dead-script', 'repo/dead-path'],
    ['a.rules.json'],
    ['src/AGENTS.md'],
  ]);
});

test('a named file is checked against the repository around it, without the disabled checks', async () => {
  const options = { repo: true, disable: ['repo/dead-script'] };
  expect(await repositoryCodes(temporaryFolder(files), ['AGENTS.md'], options)).toEqual([
    ['AGENTS.md', 'repo/dead-path'],
  ]);
});

test('--fix applies no guessed name', async () => {
  const results = await checkFiles(registry, [temporaryFolder(files)], {
    repo: true,
    fix: true,
    contract: 'rule-file',
  });
  expect(results.map(({ text }) => text)).toEqual([files['AGENTS.md'], files['src/AGENTS.md']]);
});

test.each(Object.keys(reports))('the %s report has the findings', async (format) => {
  const results = await checkFiles(registry, [temporaryFolder(files)], { repo: true });
  expect(await reports[format](results, registry)).toContain('repo/dead-script');
});

test('standard input and a folder with nothing to check are wrong calls', async () => {
  await expect(checkFiles(registry, ['-'], { repo: true })).rejects.toThrow('standard input');
  await expect(checkFiles(registry, [temporaryFolder({ 'a.txt': '' })], { repo: true })).rejects.toThrow(
    'was found in',
  );
});

test('a note says how many files were not searched for contracts', async () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const data = Array.from({ length: maxGuesses + 2 }, (_file, index) => [`data/${index}.json`, '{}']);
  const large = temporaryFolder({ ...files, ...Object.fromEntries(data) });
  await checkFiles(registry, [temporaryFolder(files), join(large, 'AGENTS.md')], { repo: true });
  await checkFiles(registry, [large], { repo: true, contract: 'rule-file' });
  expect(write).not.toHaveBeenCalled();
  await checkFiles(registry, [large], { repo: true });
  expect(write.mock.calls).toEqual([[expect.stringContaining('skipped 2 JSON, YAML or Markdown files')]]);
});

test('a note names a contract that cannot be read', async () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  await checkFiles(registry, [temporaryFolder({ ...files, 'b.rules.json': '\0\0\0\x01' })], { repo: true });
  expect(write.mock.calls).toEqual([[expect.stringMatching(/Skipped .*b\.rules\.json/)]]);
});

test('each rule file and its header are parsed once', async () => {
  const header = '---\npaths: ["src/**"]\n---\n';
  const folder = temporaryFolder({ ...files, '.claude/rules/a.md': `${header}- A rule.\n` });
  const parse = vi.spyOn(markdown, 'parse');
  onTestFinished(() => parse.mockRestore());
  readYaml.mockClear();
  await checkFiles(registry, [folder], { repo: true });
  expect(parse.mock.calls.filter(([text]) => text.startsWith(header))).toHaveLength(1);
  expect(readYaml.mock.calls).toEqual([['paths: ["src/**"]\n']]);
});

async function limitMessages(limit, options, more = {}) {
  const config = limit === undefined ? '' : `project_doc_max_bytes = ${limit}\n`;
  const text = `${'x'.repeat(999)}\n`.repeat(40);
  const folder = temporaryFolder({
    '.git/HEAD': '',
    '.codex/config.toml': config,
    'AGENTS.md': text,
    ...more,
  });
  const paths = [options.repo ? folder : join(folder, 'AGENTS.md')];
  return (await checkFiles(registry, paths, options))
    .flatMap(({ diagnostics }) => diagnostics)
    .filter(({ code }) => code.endsWith('/past-limit'))
    .map(({ message }) => message);
}

test('--repo measures a file against the limit that the repository sets', async () => {
  const repo = true;
  const byDefault = [expect.stringMatching(/at 32,768\. The text from line 33 .* This is the default limit/)];
  expect(await limitMessages(65_536, {})).toEqual(byDefault);
  expect(await limitMessages(undefined, { repo })).toEqual(byDefault);
  expect(await limitMessages(65_536, { repo })).toEqual([]);
  expect(await limitMessages(35_000, { repo })).toEqual([
    expect.stringMatching(/at 35,000\. The text from line 36 .* is set by project_doc_max_bytes/),
  ]);
  expect(await limitMessages(1000, { repo })).toEqual([
    expect.stringMatching(/at 1,000\. The text from line 2 /),
  ]);
  expect(await limitMessages(35_000, { repo, disable: ['rule-file/past-limit'] })).toEqual([]);
});

test('a file that fits a raised limit only by itself is reported with the files above it', async () => {
  expect(await limitMessages(65_536, { repo: true }, { 'a/AGENTS.md': 'y'.repeat(40_000) })).toEqual([
    expect.stringContaining('reads AGENTS.md first, and stops at 65,536 bytes in all'),
  ]);
});
