import { expect, test, vi } from 'vitest';
import { exampleText, registry } from '../testing/documents.ts';
import { repositoryOf } from '../testing/repositories.ts';
import { maxGuesses } from './find-contracts.ts';
import { memoryFolder } from './memory-folder.ts';
import { joinPath, startingWith } from './paths.ts';
import { Repository } from './repository.ts';

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const pathsOf = (entries) => entries.map(({ path }) => path);
const ruleset = exampleText('code-review.rules.json');

test('rule files are found by their exact paths, outside dependencies and fixtures', async () => {
  const own = [
    '.claude/skills/fixtures/SKILL.md',
    '.clinerules',
    '.cursor/rules/a.mdc',
    '.cursor/rules/ignored.md',
    'AGENTS.md',
    'tests/CLAUDE.md',
  ];
  const others = [
    'README.md',
    'web-AGENTS.md',
    '.cursor/rules/README.md',
    'node_modules/a/AGENTS.md',
    'vendor/a/.claude/rules/a.md',
    'tests/fixtures/a/CLAUDE.md',
    'src/__fixtures__/AGENTS.md',
    'test-fixtures/AGENTS.md',
    'pkg/testdata/AGENTS.md',
  ];
  expect(pathsOf((await repositoryOf(empty(...others, ...own))).ruleFiles)).toEqual(own);
});

test('a checkout inside the repository keeps its rule files to itself, unless it holds shared rules', async () => {
  const nested = ['.claude/rules/shared/a.md', '.claude/worktrees/a/CLAUDE.md', 'lib/AGENTS.md'];
  const files = empty(...nested, ...nested.map((path) => path.replace(/[^/]+$/, '.git')));
  expect(pathsOf((await repositoryOf({ ...files, '.git/HEAD': '' })).ruleFiles)).toEqual([nested[0]]);
  expect(pathsOf((await repositoryOf(files)).ruleFiles)).toEqual(nested);
});

test('of what git ignores, only agents’ own rule files are listed', async () => {
  const local = [
    '.claude/rules/sql/a.md',
    '.claude/skills/a/SKILL.md',
    'CLAUDE.local.md',
    'api/AGENTS.override.md',
  ];
  const hidden = [
    '.claude/settings.local.json',
    '.claude/skills/a/token.txt',
    '.claude/worktrees/a/CLAUDE.md',
    '.env',
    '.git/AGENTS.md',
    'build/AGENTS.md',
    'notes.local.md',
    'secret.mdc',
  ];
  const repository = await repositoryOf({
    '.gitignore': '.claude\n.env\nbuild/\n*.local.md\n*.override.md\n*.mdc',
    ...empty(...local, ...hidden),
  });
  expect(repository.files).toEqual([...local, '.gitignore'].toSorted());
  expect(hidden.filter((path) => !repository.isSkipped(path))).toEqual([]);
  expect([...local, 'gone.ts'].filter((path) => repository.isSkipped(path))).toEqual([]);
  expect(await repository.text('.env')).toBeUndefined();
});

test('lookups and texts follow links, but not to what is ignored', async () => {
  const links = {
    'CLAUDE.md': 'AGENTS.md',
    'GEMINI.md': '.env',
    '.claude/rules': 'docs/rules',
    meta: '.git',
    out: 'build',
    broken: 'gone',
  };
  const repository = await repositoryOf(
    {
      'AGENTS.md': 'a',
      'docs/rules/sql.md': 'sql',
      '.gitignore': '.env\nbuild',
      ...empty('.env', '.git/config', 'build/a.js'),
    },
    { links },
  );
  expect(repository.ruleFiles).toEqual([
    { path: '.claude/rules/sql.md', kind: 'claude-rule', target: 'docs/rules/sql.md' },
    { path: 'AGENTS.md', kind: 'agents-md' },
    { path: 'CLAUDE.md', kind: 'claude-md', target: 'AGENTS.md' },
  ]);
  expect([repository.hasFolder('.claude/rules'), repository.hasFile('.claude/rules')]).toEqual([true, false]);
  expect(await repository.text('.claude/rules/sql.md')).toBe('sql');
  expect(await repository.withUnsaved(new Map([['AGENTS.md', 'b']])).text('CLAUDE.md')).toBe('b');
  for (const path of ['GEMINI.md', 'meta/config', 'out/a.js', 'broken'])
    expect([path, repository.isSkipped(path), await repository.text(path)]).toEqual([path, true, undefined]);
});

test('a text is the same however the file was saved, and a binary file has none', async () => {
  const repository = await repositoryOf({
    'a.md': '\ufeffa\r\nb\r\n',
    'b.md': Buffer.from('\ufeffa\nb\n', 'utf16le'),
    'c.md': Uint8Array.of(1, 2, 0, 3),
  });
  const texts = await Promise.all(['a.md', 'b.md', 'c.md', 'd.md'].map((path) => repository.text(path)));
  expect(texts).toEqual(['a\nb\n', 'a\nb\n', undefined, undefined]);
});

test('unsaved texts lie over the disk, and leave the earlier view as it was', async () => {
  const before = await repositoryOf({ 'AGENTS.md': 'old' });
  const after = before.withUnsaved(new Map(Object.entries({ 'AGENTS.md': 'new', 'api/CLAUDE.md': 'c' })));
  expect([await before.text('AGENTS.md'), await after.text('AGENTS.md')]).toEqual(['old', 'new']);
  expect([pathsOf(after.ruleFiles), after.hasFolder('api')]).toEqual([['AGENTS.md', 'api/CLAUDE.md'], true]);
  expect(after.withUnsaved(new Map()).hasFolder('api')).toBe(false);
});

test('contracts are found by their content', async () => {
  const { contracts } = await repositoryOf({
    'config/team.json': ruleset,
    'broken.rules.json': ruleset.slice(0, 600),
    'routing.yaml': exampleText('new.catalog.yaml'),
    'docs/task.md': '# Context Pack\n\n## task\nA\n\n## goal\nB\n',
    'docs/guide.md': '# Guide\n\n## task\nA\n',
    'settings.json': '{ "profile": "default" }',
    'tests/fixtures/a.rules.json': ruleset,
  });
  expect(contracts).toEqual([
    { path: 'broken.rules.json', contract: 'ruleset' },
    { path: 'config/team.json', contract: 'ruleset' },
    { path: 'docs/task.md', contract: 'pack' },
    { path: 'routing.yaml', contract: 'catalog' },
  ]);
});

test('among many data files, only the likeliest are read, and after a change only that file', async () => {
  const data = Array.from({ length: 2000 }, (_file, index) => `data/${index}.json`);
  const contracts = ['z/y/x/a.rules.json', 'z/y/x/agents/team.json'];
  const folder = memoryFolder({ ...empty(...data), [contracts[0]]: ruleset, [contracts[1]]: ruleset });
  const read = vi.spyOn(folder, 'read');
  const repository = await Repository.open(folder, registry);
  expect(pathsOf(repository.contracts)).toEqual(contracts);
  expect(read).toHaveBeenCalledTimes(maxGuesses + 1);
  expect(repository.unsearched).toBe(data.length + 1 - maxGuesses);

  read.mockClear();
  folder.set(contracts[1], '{}');
  expect(pathsOf((await repository.withChanges([contracts[1]])).contracts)).toEqual([contracts[0]]);
  expect(read.mock.calls).toEqual([[contracts[1]]]);
});

test('a file that could not be read is tried again after the next change', async () => {
  const folder = memoryFolder({ 'AGENTS.md': 'a', 'a.rules.json': ruleset, 'b.json': ruleset });
  const read = vi.spyOn(folder, 'read').mockRejectedValue(new Error('The server has stopped.'));
  const offline = await Repository.open(folder, registry);
  expect([await offline.text('AGENTS.md'), pathsOf(offline.contracts)]).toEqual([
    undefined,
    ['a.rules.json'],
  ]);
  read.mockRestore();
  const back = await offline.withChanges([]);
  expect([await back.text('AGENTS.md'), pathsOf(back.contracts)]).toEqual(['a', ['a.rules.json', 'b.json']]);
});

test('a file that went and came back is read afresh, even if only its folder was reported', async () => {
  const folder = memoryFolder({ 'api/AGENTS.md': 'old' });
  const before = await Repository.open(folder, registry);
  await before.text('api/AGENTS.md');
  folder.set('api/AGENTS.md', 'new');
  expect(await (await before.withChanges(['api'])).text('api/AGENTS.md')).toBe('new');
});

test('a listing reports progress, and can be stopped', async () => {
  const stopping = new AbortController();
  const onProgress = vi.fn<(found: number) => void>(() => stopping.abort());
  const listing = memoryFolder(empty('a', 'b/c')).list({ signal: stopping.signal, onProgress });
  await expect(listing).rejects.toMatchObject({ name: 'AbortError' });
  expect(onProgress.mock.calls).toEqual([[1]]);
});

test.each([
  ['a/b', '../c', 'a/c'],
  ['', './a//b/', 'a/b'],
  ['a', '..', ''],
  ['a', '../../a', undefined],
])('from %j, %j is %j', (folder, path, joined) => expect(joinPath(folder, path)).toBe(joined));

test.each([
  ['', ['a', 'a.md', 'a/b', 'ab', 'b/a']],
  ['a/', ['a/b']],
  ['a', ['a', 'a.md', 'a/b', 'ab']],
  ['b', ['b/a']],
  ['aa', []],
  ['c', []],
])('the sorted paths that start with %j are found', (start, expected) => {
  expect(startingWith(['a', 'a.md', 'a/b', 'ab', 'b/a'], start)).toEqual(expected);
});
