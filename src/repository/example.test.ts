import { expect, test } from 'vitest';
import { allFindings } from '../testing/repository-findings.ts';
import { exampleFolder } from './example.ts';

test('the example repository has its deliberate faults, and no others', async () => {
  const folder = exampleFolder();
  const { files } = await folder.list();
  const contents = await Promise.all(
    files.map(async (path) => [path, new TextDecoder().decode((await folder.read(path)).bytes)]),
  );
  const found = await allFindings(Object.fromEntries(contents));
  expect(found.map(({ file, code }) => `${file} ${code}`).toSorted()).toEqual([
    '.cursor/rules/components.mdc repo/unmatched-glob',
    'AGENTS.md repo/dead-path',
    'AGENTS.md repo/dead-script',
    'CLAUDE.md repo/hidden-file',
  ]);
});
