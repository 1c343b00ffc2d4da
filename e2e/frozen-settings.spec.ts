import { readFileSync } from 'node:fs';
import { review } from './support/documents.ts';
import { expect, studioOn, test } from './support/studio.ts';

test('stored settings of format 1 still apply', async ({ page }) => {
  const studio = studioOn(page);
  const startBar = page.getByRole('navigation', { name: 'Get started' });
  await page.goto('./');
  await expect(startBar).toBeVisible();
  await page.evaluate(
    (settings) => void Object.assign(localStorage, settings),
    JSON.parse(readFileSync('e2e/frozen/settings-1.json', 'utf8')),
  );
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  await studio.choose('Export', 'Export for an agent…');
  await expect(page.getByRole('radio', { name: 'Cursor rule' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Stamped' })).toBeChecked();
  await studio.button('Cancel').click();
  await expect(studio.status).toBeVisible();
  await expect(startBar).toBeHidden();

  await studio.open(review);
  await expect(page.getByRole('separator', { name: 'Resize the outline' })).toHaveAttribute(
    'aria-valuenow',
    '25',
  );
});
