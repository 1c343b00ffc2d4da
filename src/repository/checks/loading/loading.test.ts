import { describe, expect, test } from 'vitest';
import { applySplice } from '../../../core/document/splice.ts';
import { allFindings } from '../../../testing/repository-findings.ts';
import { loadingChecks } from './index.ts';

const ownCodes = new Set(loadingChecks.flatMap(({ codes }) => codes.map(({ id }) => id)));
const rule = (header, body = '- A rule.\n') => `---\n${header}\n---\n${body}`;
const lines = (count, topic) =>
  Array.from({ length: count }, (_, n) => `- Rule ${n} says something about ${topic}.\n`).join('');

async function findings(files, links) {
  return (await allFindings(files, { links })).filter(({ code }) => ownCodes.has(code));
}

const found = async (files, links) =>
  (await findings(files, links)).map(({ file, code }) => `${file} ${code}`);

/** The text after the first fix of the only finding, which must leave none. */
async function fixed(files) {
  const [{ file, fixes }, ...others] = await findings(files);
  expect(others).toEqual([]);
  expect(fixes).toHaveLength(2);
  const text = applySplice(files[file], fixes[0].changes[0]);
  expect(await found({ ...files, [file]: text })).toEqual([]);
  return text;
}

describe('repo/dead-import', () => {
  test.each([
    ['CLAUDE.md', '@docs/testng.md\n', '@docs/testing.md\n'],
    ['CLAUDE.md', '@docs/Testing.md\n', '@docs/testing.md\n'],
    ['GEMINI.md', 'See @guides/testing.md first.\n', 'See @docs/testing.md first.\n'],
    ['.claude/CLAUDE.md', '- @docs/testing.md\n', '- @../docs/testing.md\n'],
    ['CLAUDE.md', 'See @docs/testing.md.\n', 'See @docs/testing.md .\n'],
  ])('%s with %j is fixed', async (file, text, expected) => {
    expect(await fixed({ [file]: text, 'docs/testing.md': 'Test.' })).toBe(expected);
  });

  test.each([
    'Use @types/node and @tanstack/react-query, and ask @sam.',
    'Write to sam@example.md, or use @app.route and @pytest.fixture',
    'Import with @path/to/file.md',
    '@~/.claude/mine.md\n@../parent.md\n@notes.local.md\n@dist/api.md\n@made/later.md',
    '```\n@gone.md\n```\n\nAs in `@gone.md`.',
  ])('%j is not reported', async (text) => {
    expect(await found({ 'CLAUDE.md': text, '.gitignore': 'dist/\nmade/', 'dist/a.js': '' })).toEqual([]);
  });

  test('a fault in an imported document is reported where the chain starts', async () => {
    const [{ file, message }] = await findings({ 'CLAUDE.md': '@docs/a.md', 'docs/a.md': '@gone.md' });
    expect([file, message]).toEqual([
      'CLAUDE.md',
      expect.stringMatching(/docs\/a\.md.*no file docs\/gone\.md/),
    ]);
  });

  test('a chain is too long only if no shorter one reaches its end', async () => {
    const chain = {
      ...Object.fromEntries([1, 2, 3, 4].map((n) => [`n${n}.md`, `@n${n + 1}.md`])),
      'n5.md': 'End.',
    };
    expect(await found({ ...chain, 'CLAUDE.md': '@n1.md' })).toEqual(['CLAUDE.md repo/dead-import']);
    expect(await found({ ...chain, 'CLAUDE.md': '@n1.md\n@n5.md' })).toEqual([]);
  });
});

describe('repo/unmatched-glob', () => {
  const code = {
    'src/orders/a.ts': '',
    'app/[id]/page.tsx': '',
    '.gitignore': 'gen/\nmade/\n*.pb.go',
    'gen/a.go': '',
  };
  const withGlobs = (globs) => ({ ...code, '.cursor/rules/r.mdc': rule(`globs: ${globs}`) });

  test.each([
    ['src/order/**', 'src/orders/**'],
    ['*.tsx,lib/orders/*.ts', '*.tsx,src/orders/*.ts'],
  ])('%s becomes %s', async (globs, expected) => {
    expect(await fixed(withGlobs(globs))).toBe(rule(`globs: ${expected}`));
  });

  test('a missing subfolder beside a glob that matches is only noted', async () => {
    expect(await found(withGlobs('*.ts,src/billing/**'))).toEqual(['.cursor/rules/r.mdc repo/unused-glob']);
  });

  test('a glob with a slash starts at the root for Claude Code', async () => {
    expect(await fixed({ ...code, '.claude/rules/r.md': rule('paths: orders/*.ts') })).toBe(
      rule('paths: src/orders/*.ts'),
    );
    expect(await found({ ...code, 'src/.claude/rules/r.md': rule('paths: orders/*.ts') })).toEqual([]);
    expect(await found(withGlobs('orders/*.ts'))).toEqual([]);
  });

  test('a rule that can never load is reported once', async () => {
    expect(await found(withGlobs('*.py,*.pyi'))).toEqual(['.cursor/rules/r.mdc repo/unmatched-glob']);
  });

  test.each([
    '*.ts,*.js',
    '*.ts,Dockerfile',
    'app/[id]/*',
    'gen/**',
    'made/**',
    '**/made/**',
    '**/*.pb.go',
    '*.ts,helm/**,k8s/**',
    'app/**,apps/**',
    './src/**.ts',
    '.env*',
    '**/*.@(ts|js)',
  ])('%s is not reported', async (globs) => {
    expect(await found(withGlobs(globs))).toEqual([]);
  });
});

describe('repo/not-loaded', () => {
  test.each([
    ['.cursor/style.mdc', rule('alwaysApply: true')],
    ['copilot-instructions.md', 'Rules.'],
    ['.github/ui.instructions.md', rule('applyTo: "**"')],
    ['.claude/skills/SKILL.md', rule('name: ship')],
    ['.windsurf/rules/r.md', rule('trigger: glob')],
  ])('%s is reported', async (file, text) => {
    expect(await found({ [file]: text })).toEqual([`${file} repo/not-loaded`]);
  });

  test.each([
    ['AGENTS.md', '<!-- TODO move b.mdc -->', 'Read b.mdc.'],
    ['opencode.jsonc', '{} // b.mdc', '{ "x": "https://a.test/b.mdc" }'],
    [
      '.vscode/settings.json',
      '{ /* "instructionsFilesLocations": {} */ }',
      '{ "instructionsFilesLocations": {} }',
    ],
  ])('a comment in %s does not name the file', async (file, comment, mention) => {
    expect(await found({ '.cursor/b.mdc': 'B', [file]: comment })).toEqual(['.cursor/b.mdc repo/not-loaded']);
    expect(await found({ '.cursor/b.mdc': 'B', [file]: mention })).toEqual([]);
  });

  test('a template, or a file that another names, is not', async () => {
    expect(
      await found({ 'templates/a.mdc': 'A', '.cursor/b.mdc': 'B', 'AGENTS.md': 'Read .cursor/b.mdc.' }),
    ).toEqual([]);
  });
});

describe('repo/hidden-file', () => {
  const shared = lines(4, 'tests');

  test('the fix imports the hidden file', async () => {
    expect(await fixed({ 'AGENTS.md': shared, 'CLAUDE.md': 'Be brief.\n' })).toBe(
      '@AGENTS.md\n\nBe brief.\n',
    );
  });

  test('an import, a mention, a copy, a link and a pointer back lose nothing', async () => {
    for (const text of ['@AGENTS.md', 'Read AGENTS.md first.', shared])
      expect(await found({ 'AGENTS.md': shared, 'CLAUDE.md': text })).toEqual([]);
    expect(await found({ 'AGENTS.md': shared }, { 'CLAUDE.md': 'AGENTS.md' })).toEqual([]);
    expect(await found({ 'AGENTS.md': 'See CLAUDE.md.', 'CLAUDE.md': shared })).toEqual([]);
  });

  test.each([
    '<!-- TODO merge with % -->',
    '<!-- contract-studio-ignore repo/dead-path docs/% -->',
    '<!--\nTODO\n\nmerge with %\n-->',
    '<!-- never closed\n\n%',
    'Be kind. <!-- as in % -->',
    '- Be kind.\n  <!-- as in % -->',
    '## Style <!-- as in % -->',
    '[//]: # (merge with %)',
  ])('a name in the comment %j is no mention, in either file', async (comment) => {
    const files = { 'AGENTS.md': shared, 'CLAUDE.md': 'Be brief.\n' };
    for (const [file, other] of [Object.keys(files), Object.keys(files).toReversed()]) {
      const text = `${files[file]}\n${comment.replace('%', other)}\n`;
      expect(await found({ ...files, [file]: text })).toEqual(['CLAUDE.md repo/hidden-file']);
    }
  });

  test.each([
    '<!-- a --> Read AGENTS.md. <!-- b -->',
    'Keep each `<!--` that AGENTS.md lists, and its `-->`.',
    '```\n<!--\n```\n\nRead AGENTS.md.',
    'Read [the rules].\n\n[the rules]: AGENTS.md',
    '<!-- contract-studio-ignore repo/hidden-file AGENTS.md -->',
  ])('%j is not reported', async (text) => {
    expect(await found({ 'AGENTS.md': shared, 'CLAUDE.md': text })).toEqual([]);
  });

  test.each([
    ['See `docs/%`.', false],
    ['See [the rules](../other/%).', false],
    ['Mine are in ~/.config/%.', false],
    ['See OLD_% and %.bak.', false],
    ['See `docs/%`, and then %.', true],
    ['See [the rules](./%#style).', true],
    ['See _%_.', true],
    ['See <root>/%.', true],
    ['See $ROOT/%.', true],
    ['See GEMINI.md/%.', true],
    ['See %/GEMINI.md.', true],
  ])('whether %j names the other file is %s', async (sentence, isNamed) => {
    const files = { 'AGENTS.md': shared, 'CLAUDE.md': 'Be brief.\n' };
    for (const [file, other] of [Object.keys(files), Object.keys(files).toReversed()]) {
      const all = await found({ ...files, [file]: `${files[file]}\n${sentence.replaceAll('%', other)}\n` });
      expect(all.includes('CLAUDE.md repo/hidden-file')).toBe(!isNamed);
    }
  });

  test('a path may start at the folder of the file that has it', async () => {
    expect(await found({ 'AGENTS.md': shared, '.claude/CLAUDE.md': 'Read ../AGENTS.md.' })).toEqual([]);
  });

  test('a comment is no lost text', async () => {
    for (const text of ['<!-- Empty. -->\n', 'Be brief.\n\n<!-- A copy. -->\n'])
      expect(await found({ 'AGENTS.md': text, 'CLAUDE.md': 'Be brief.\n' })).toEqual([]);
  });

  test('nothing is said of an agent that is not used', async () => {
    const files = { 'a/AGENTS.md': shared, 'a/CLAUDE.md': 'Be brief.\n' };
    expect(await found(files)).toEqual([]);
    expect(await found({ ...files, 'opencode.json': '{}' })).toEqual(['a/AGENTS.md repo/hidden-file']);
  });

  test('an override is only noted', async () => {
    expect(await findings({ 'AGENTS.md': shared, 'AGENTS.override.md': 'Mine.' })).toMatchObject([
      { code: 'repo/overridden-file', severity: 'info' },
    ]);
  });
});

test('repo/past-limit marks where the chain is cut, unless the limit is raised', async () => {
  const files = { 'AGENTS.md': `${'x'.repeat(32_759)}\n`, 'a/AGENTS.md': 'Is read\nIs lost\n' };
  expect(await findings(files)).toMatchObject([
    { file: 'a/AGENTS.md', code: 'repo/past-limit', range: { from: 8, to: 15 } },
  ]);
  expect(await found({ ...files, '.codex/config.toml': 'project_doc_max_bytes = 40000' })).toEqual([]);
});

describe('repo/past-limit is reported once, on the file in which the limit is reached', () => {
  const nested = Object.fromEntries(
    ['b', 'c', 'd', 'e', 'f'].map((name) => [`a/${name}/AGENTS.md`, `Rule ${name}\n`]),
  );
  const unread = 'It reads nothing of a/b/AGENTS.md, a/c/AGENTS.md, a/d/AGENTS.md and 2 more files.';
  const messages = async (files) => (await findings(files)).map(({ file, message }) => `${file}: ${message}`);

  test.each([32_767, 40_000])('a root file of %i bytes and a line break', async (length) => {
    expect(await messages({ 'AGENTS.md': `${'x'.repeat(length)}\n`, ...nested })).toEqual([
      `AGENTS.md: Codex reaches its limit of 32,768 bytes in this file. ${unread}`,
    ]);
  });

  test('a file in the middle of the chain', async () => {
    const files = { 'AGENTS.md': `${'x'.repeat(32_759)}\n`, 'a/AGENTS.md': 'Is read\nIs lost\n', ...nested };
    const cut = 'reads AGENTS.md first, and stops at 32,768 bytes in all. The text from line 2 on is lost.';
    expect(await messages(files)).toEqual([`a/AGENTS.md: Started in a, Codex ${cut} ${unread}`]);
  });

  test('a file by itself only if the repository lowers the limit', async () => {
    expect(await messages({ 'AGENTS.md': 'x'.repeat(40_000) })).toEqual([]);
    const files = { 'AGENTS.md': 'Is read\nIs lost\n', '.codex/config.toml': 'project_doc_max_bytes = 8' };
    expect(await messages(files)).toEqual([
      'AGENTS.md: Codex stops at 8 bytes. The text from line 2 on is lost.',
    ]);
  });
});

describe('repo/loaded-twice', () => {
  const shared = lines(12, 'tests');

  test('names the agent that loads both files', async () => {
    const files = { 'CLAUDE.md': shared, '.claude/rules/r.md': shared + lines(20, 'style') };
    expect(await findings(files)).toMatchObject([
      { file: '.claude/rules/r.md', message: expect.stringContaining('Claude Code loads 12 lines') },
    ]);
  });

  test('copies for different agents count only once an agent that loads both is used', async () => {
    const files = { 'AGENTS.md': shared, 'GEMINI.md': `${shared}- One more.\n` };
    expect(await found(files)).toEqual([]);
    expect(await found({ ...files, '.github/copilot-instructions.md': 'Hi.' })).toEqual([
      'GEMINI.md repo/loaded-twice',
    ]);
  });

  test("a file in another agent's folder is not counted as nested", async () => {
    expect(await found({ 'AGENTS.md': shared, '.claude/CLAUDE.md': shared, 'opencode.json': '{}' })).toEqual(
      [],
    );
  });

  test('a template for other projects is not reported', async () => {
    expect(await found({ 'AGENTS.md': shared, 'cli/template/AGENTS.md': shared })).toEqual([]);
    expect(await found({ 'AGENTS.md': shared, 'cli/AGENTS.md': shared })).toEqual([
      'cli/AGENTS.md repo/loaded-twice',
    ]);
  });

  test('sibling folders and a short reminder are not reported', async () => {
    const files = {
      'AGENTS.md': lines(2, 'tests') + lines(9, 'style'),
      'a/AGENTS.md': shared,
      'b/AGENTS.md': shared,
    };
    expect(await found(files)).toEqual([]);
  });
});
