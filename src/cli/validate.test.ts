import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test } from 'vitest';
import { exampleText, registry } from '../testing/documents.ts';
import { addValidate } from './validate.ts';

test('a search for one kind that finds none names only that kind', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'contract-studio-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.json'), exampleText('new.rules.json'));
  const program = new Command();
  addValidate(program, registry);
  await expect(
    program.parseAsync(['validate', folder, '--contract', 'pack'], { from: 'user' }),
  ).rejects.toThrow('No pack was found');
});
