import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeAtomically } from './writing.ts';

test('the draft of a private file is private while it is written', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'contract-studio-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'a.json');
  writeFileSync(file, 'old', { mode: 0o600 });
  const { mode } = statSync(file);
  const modes = [];
  function* content() {
    yield 'new';
    modes.push(...readdirSync(folder).map((name) => statSync(join(folder, name)).mode));
  }
  await writeAtomically(file, content());
  expect(modes).toEqual([mode, mode]);
});
