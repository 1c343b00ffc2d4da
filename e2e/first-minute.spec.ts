import { violationsOn } from './support/axe.ts';
import { review } from './support/documents.ts';
import { expect, studioOn, test } from './support/studio.ts';

test.beforeEach(({ page }) => page.goto('./'));

/** Presses Tab until a control has the focus. */
async function tabTo(page, control) {
  await expect(control).toBeVisible();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 60 && !(await hasFocus()); presses += 1) await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
}

test('by keyboard alone: from a first visit to a ruleset of your own, exported as AGENTS.md', async ({
  page,
}) => {
  const studio = studioOn(page);
  const run = async (words) => {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await page.keyboard.type(`${words}\n`);
  };
  await tabTo(page, studio.button('Design a ruleset'));
  await page.keyboard.press('Enter');
  await expect(studio.field('Label')).toBeFocused();
  await page.keyboard.type('Baker');
  await run('Do the task');
  await expect(studio.field('Title')).toHaveValue('Do the task');
  await tabTo(page, studio.field('New rule'));
  await page.keyboard.type('Weigh the flour.\n');
  await run('Export for an agent');
  await tabTo(page, studio.button('Download AGENTS.md'));
  const { text } = await studio.saved(() => page.keyboard.press('Enter'));
  expect(text).toMatch(/# Baker[^]*Weigh the flour\./);
});

test('the example repository shows what agents read, and keeps a fix through a reload', async ({ page }) => {
  const studio = studioOn(page);
  await studio.button('See what agents read').click();
  await expect(page.getByRole('table', { name: 'Files by agents' })).toContainText('CLAUDE.md');
  await expect(page.getByRole('rowheader', { name: 'Evidence' })).toBeInViewport({ ratio: 0.9 });
  await expect(studio.status).toContainText('2 warnings');
  expect(await violationsOn(page)).toEqual([]);
  await studio.tab('Problems').click();
  await studio.problems
    .getByRole('button', { name: /test:units/ })
    .last()
    .click();
  await expect(studio.status).toContainText('1 warning');
  await expect(studio.storage).toHaveText('Not saved to disk');
  await page.reload();
  await expect(studio.status).toContainText('1 warning');
  await studio.button('Close the example').click();
  await studio.button('Open tool-library again').click();
  await expect(page.getByRole('navigation', { name: 'Repository' })).toContainText('GEMINI.md');
});

test('a pack is built from a trace, and copied for an agent', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const studio = studioOn(page);
  await studio.button('Build a pack').click();
  await page
    .getByRole('textbox', { name: 'Pasted text' })
    .fill('RangeError: too hot\n    at bake (src/oven.ts:1:14)');
  await studio.button('Create pack').click();
  await studio.button('Copy for an agent').click();
  await expect(studio.notices).toContainText('Copied the Markdown of');
  await expect(studio.notices).toContainText('It still has the template’s text for the goal.');
  expect(await studio.copied()).toMatch(/^# [^]*RangeError: too hot/);

  const written = `${await studio.copied()}\n## Warnings from the night shift\n\nNever open the oven.\n`;
  await studio.open(written, 'oven.pack.md');
  await studio.button('Copy for an agent').click();
  await expect.poll(studio.copied).toBe(written);
});

test('your own file opens from the start bar, which stays closed once it is closed', async ({ page }) => {
  const studio = studioOn(page);
  await page.evaluate(() => Object.assign(window, { showOpenFilePicker: undefined }) && undefined);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    studio.button('Open your own file').click(),
  ]);
  await studio.button('Close Get started').click();
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(review) });
  await expect(studio.field('Label')).toHaveValue('Code reviewer');
  await page.getByRole('button', { name: /^mine/ }).hover();
  await studio.choose('Actions for mine.json', 'Delete');
  await expect(studio.storage).toHaveText('Saved in this browser');
  await page.reload();
  await expect(studio.button('upgrade.rules.json')).toBeVisible();
  await expect(studio.button('Design a ruleset')).toBeHidden();
});
