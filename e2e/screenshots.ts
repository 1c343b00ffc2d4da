import { expect, test } from './support/studio.ts';

test('the README’s picture', async ({ studio, page }) => {
  await studio.button('Step Check behaviour').click();
  await expect(studio.sourceText).toContainText('step.check_behaviour');
  await expect(studio.status).toHaveText('No problems');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/editor.png' });
});
