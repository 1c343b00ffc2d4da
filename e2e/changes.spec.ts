import { writeFileSync } from 'node:fs';
import { runCommand } from './support/command.ts';
import { review } from './support/documents.ts';
import { expect, test } from './support/studio.ts';

const catalog = `version: 1
decisions:
  # Asked first.
  urgent:
    type: noul # cheap
    instructions: >
      Is this about an outage,
      or about money? \${params.instructions}
    fallback: false

  late:
    type: noul
    fallback: true
`;

test('a deleted decision is reverted to its own bytes, and a notice says so', async ({ studio, page }) => {
  await studio.open(catalog, 'desk.yaml');
  await studio.item('urgent').click();
  await page.keyboard.press('Delete');
  await studio.tab('Changes').click();
  await studio.button('Revert: Decision "urgent" removed').click();
  await expect(studio.notices).toContainText('Reverted: Decision "urgent" removed.');
  await expect(page.getByText('The two texts are the same.')).toBeVisible();
  expect(await studio.text()).toBe(catalog);
});

test('the chosen baseline and the way of comparing survive leaving the tab', async ({ studio, page }) => {
  await studio.open(catalog, 'desk.yaml');
  await studio.tab('Changes').click();
  await page.getByLabel('File to compare with').setInputFiles({
    name: 'older.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from(catalog.replace('fallback: true', 'fallback: false')),
  });
  await expect(studio.changes).toHaveText([/fallback changed from false to true/]);
  await page.getByRole('radio', { name: 'As text' }).check();
  await studio.tab('Problems').click();
  await studio.tab('Changes').click();
  await expect(page.getByRole('radio', { name: 'As text' })).toBeChecked();
  await page.getByRole('radio', { name: 'By meaning' }).check();
  await expect(page.getByRole('combobox', { name: 'Compare with' })).toHaveValue('file');
  await expect(studio.changes).toHaveText([/fallback changed from false to true/]);
});

test('a breaking change comes first in the page and in diff, and the types follow it', async ({
  studio,
  page,
}) => {
  const older = catalog.replace('late:', 'overdue:').replace('fallback: false', 'fallback: true');
  await studio.open(catalog, 'desk.yaml');
  await studio.tab('Changes').click();
  await page
    .getByLabel('File to compare with')
    .setInputFiles({ name: 'older.yaml', mimeType: 'text/yaml', buffer: Buffer.from(older) });
  await expect(studio.changes).toHaveText([
    /^Breaks Decision "overdue" renamed to "late" A call to "overdue" fails/,
    /^urgent: fallback changed/,
  ]);

  const file = test.info().outputPath('desk.yaml');
  writeFileSync(file, catalog);
  const diff = (...more) => runCommand(['diff', '-', file, ...more], { input: older });
  expect(diff()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^breaks: .*\n {2}A call to/) });
  expect(diff('--fail-on', 'loosening').status).toBe(0);
  expect(diff('--fail-on', 'breaks').status).toBe(2);
  const gated = diff('--fail-on', 'breaking', '--fail-on', 'loosening', '--format', 'json');
  expect(gated.status).toBe(1);
  expect(JSON.parse(gated.stdout).changes.map(({ breaks }) => breaks)).toEqual([true, false]);

  const invalid = { input: catalog.replace(/fallback: \w+/, 'fallback: [maybe]') };
  expect(runCommand(['diff', file, '-'], invalid).status).toBe(0);
  expect(runCommand(['diff', file, '-', '--fail-on', 'breaking'], invalid)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no longer loads'),
  });

  const { name, text } = await studio.saved(() => studio.choose('Export', 'TypeScript types for callers'));
  expect(name).toBe('desk.d.ts');
  expect(text).toContain('"late": {');
  expect(runCommand(['types', file])).toMatchObject({ status: 0, stdout: text });
  expect(runCommand(['types', 'public/examples/new.pack.json']).status).toBe(2);
});

test('deleted lines of a text diff stay readable after a change of theme', async ({ studio, page }) => {
  // Narrow enough for deleted lines to be drawn between the others.
  await page.setViewportSize({ width: 1280, height: 720 });
  await studio.open(review);
  await studio.tab('Changes').click();
  await page.getByLabel('File to compare with').setInputFiles({
    name: 'older.json',
    mimeType: 'application/json',
    buffer: Buffer.from(review.replace('Code reviewer', 'Zzz')),
  });
  await page.getByRole('radio', { name: 'As text' }).check();
  const deleted = page.getByRole('group', { name: 'Text differences' }).getByText('Zzz').last();
  await expect(deleted).toHaveCSS('color', 'rgb(17, 24, 39)');
  await studio.button('Switch between light and dark').click();
  await expect(deleted).toHaveCSS('color', 'rgb(232, 234, 240)');
});
