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
