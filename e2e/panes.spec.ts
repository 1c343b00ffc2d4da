import { violationsOn } from './support/axe.ts';
import { review } from './support/documents.ts';
import { expect, studioOn, test } from './support/studio.ts';

const widthOf = async (locator) => Math.round((await locator.boundingBox()).width);

test('a first visit shows a whole process and nothing else, until a file is opened', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./');
  const studio = studioOn(page);
  await expect(studio.status).toHaveText('No problems');
  await expect(studio.form).toBeHidden();
  for (const words of ['Upgrade one package at a time.', 'If a test fails', 'Say how to roll back.'])
    await expect(studio.flow.getByText(words).first()).toBeInViewport({ ratio: 1 });
  await expect(studio.card('Phase Propose')).toBeInViewport({ ratio: 1 });
  await expect(studio.button('upgrade.rules.json')).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await studio.open(review);
  await expect(studio.field('Label')).toHaveValue('Code reviewer');
  await expect(studio.sourceText).toBeVisible();
});

test('a fitted graph stays fitted when the panes come back', async ({ studio }) => {
  await studio.button('Hide panes').click();
  await expect(studio.card('Step Give a verdict')).toBeInViewport({ ratio: 1 });
  await studio.button('Fit').click();
  await studio.button('Show panes').click();
  await expect(studio.form).toBeVisible();
  for (const name of ['Step Read the request', 'Step Give a verdict'])
    await expect(studio.card(name)).toBeInViewport({ ratio: 0.99 });
});

test('closing a pane keeps its draft and the focus, and it comes back at its size', async ({
  studio,
  page,
}) => {
  await page.getByRole('separator', { name: 'Resize the form' }).press('ArrowLeft');
  const width = await widthOf(studio.form);
  await studio.button('Close Source and Problems').click();
  await expect(studio.button('Dock pane')).toHaveAttribute('aria-pressed', 'false');
  await studio.button('Edit metadata as JSON').click();
  await studio.field('Metadata').fill('{ "kept": true }');
  await page.keyboard.press('ControlOrMeta+\\');
  await expect(studio.form).toBeHidden();
  await expect(page.locator('[data-pane=canvas]:focus-within')).toBeVisible();
  await studio.button('Show panes').click();
  await expect.poll(() => widthOf(studio.form)).toBe(width);
  expect((await studio.value()).metadata).toEqual({ kept: true });

  await page.keyboard.press('ControlOrMeta+e');
  await page.reload();
  await studio.item('Report').click();
  await expect(studio.form).toBeHidden();
  await expect(studio.tab('Source')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(studio.field('Label')).toBeFocused();
  await expect.poll(() => widthOf(studio.form)).toBe(width);
});

test('a problem reopens the pane that shows it, and a syntax error is explained without the form', async ({
  studio,
  page,
}) => {
  await studio.open(review.replace('"critical"', '"critcal"'));
  await studio.button('Hide panes').click();
  await expect(studio.status).toContainText('1 error');
  await page.keyboard.press('F8');
  await expect(studio.form.getByRole('radio', { name: 'critical' })).toBeFocused();
  await studio.button('Close the form').click();
  await studio.status.getByRole('button').click();
  await expect(studio.problems).toHaveCount(1);
  await studio.tab('Source').click();
  await studio.source.press('ControlOrMeta+End');
  await page.keyboard.type('x');
  await expect(page.getByRole('region', { name: 'Syntax error' })).toContainText('read-only');
  await expect(studio.form).toBeHidden();
});

test('pane sizes that were stored before panes could be closed still apply', async ({ studio, page }) => {
  await page.evaluate(() =>
    localStorage.setItem('contract-studio:1:react-resizable-panels:window', '{"side":25,"work":75}'),
  );
  await page.reload();
  const outline = page.locator('[data-pane=outline]');
  await expect.poll(() => widthOf(outline)).toBe(360);
  await studio.button('Outline pane').click();
  await expect(outline).toBeHidden();
  await page.keyboard.press('ControlOrMeta+b');
  await expect.poll(() => widthOf(outline)).toBe(360);
});
