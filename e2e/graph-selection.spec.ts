import { violationsOn } from './support/axe.ts';
import { example, largeRuleset } from './support/documents.ts';
import { expect, test } from './support/studio.ts';

const upgrade = example('upgrade.rules.json');
const titlesIn = ({ steps }) => steps.map(({ title }) => title);
const summariesIn = ({ rules }) => rules.map(({ summary }) => summary);
const bar = (page) => page.getByRole('group', { name: 'Selection' });
const dropPlace = (page) => page.getByRole('status', { name: 'Drop place' });

async function openAlone(studio, text) {
  await studio.open(text);
  await studio.button('Hide panes').click();
  await expect(studio.form).toBeHidden();
}

/** A point in an element, by shares of its width and height. */
async function pointIn(element, across = 0.5, down = 0.5) {
  await element.hover({ trial: true, position: { x: 40, y: 10 } });
  const { x, y, width, height } = await element.boundingBox();
  return [x + width * across, y + height * down];
}

async function hold(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
}

test('rules that are selected by clicks are dragged together, as one undo step', async ({ studio, page }) => {
  await openAlone(studio, upgrade);
  const rule = (text) => studio.card(`Rule ${text}`);
  await rule('Read every release since ours.').click();
  await rule('Search for every import of it.').click({ modifiers: ['Shift'] });
  await rule('List each breaking change.').click({ modifiers: ['ControlOrMeta'] });
  await expect(bar(page)).toContainText('2 rules selected');
  expect(await violationsOn(page)).toEqual([]);

  const from = await pointIn(rule('Search for every import of it.'));
  const to = await pointIn(rule('Follow the migration guide.'), 0.5, 0.8);
  await hold(page, from, to);
  await expect(dropPlace(page)).toHaveText('2 rules After Follow the migration guide.');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(studio.button('Undo')).toBeDisabled();

  await hold(page, from, to);
  await page.mouse.up();
  expect(summariesIn((await studio.value()).phases[2].steps[1])).toEqual([
    'Follow the migration guide.',
    'Read every release since ours.',
    'Search for every import of it.',
    'Leave refactoring for later.',
  ]);
  await expect(bar(page)).toContainText('2 rules selected');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await studio.text()).toBe(upgrade);
});

test('steps in a box are grouped into a phase, and rules are selected and removed by keys', async ({
  studio,
  page,
}) => {
  await openAlone(studio, upgrade);
  await studio.button('Select several').click();
  const from = await pointIn(studio.card('Step Find what we use'), 0.55, 0.2);
  await hold(page, from, await pointIn(studio.card('Step Cover the gaps'), 0.1));
  await page.mouse.up();
  await expect(bar(page)).toContainText('2 steps selected');
  await bar(page).getByRole('button', { name: 'Group into a new phase' }).click();
  await expect(studio.flow.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Survey');
  const { phases } = await studio.value();
  expect([phases[1].id, titlesIn(phases[1])]).toEqual([
    'phase.survey',
    ['Find what we use', 'Cover the gaps'],
  ]);
  await expect(studio.button('Select several')).toHaveAttribute('aria-pressed', 'false');

  await studio.card('Rule Read every release since ours.').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+ArrowDown');
  await expect(studio.announcements).toHaveText('2 rules selected.');
  await page.keyboard.press('Delete');
  await expect(studio.notices).toContainText('Removed 2 rules.');
});

test('a branch is dragged from a step to a phase', async ({ studio, page }) => {
  await openAlone(studio, upgrade);
  const to = await pointIn(studio.card('Phase Assess'), 0.5, 0.1);
  await studio.card('Step Record a baseline').hover({ position: { x: 40, y: 10 } });
  await page.getByTitle('Drag to another step or phase to add a branch').hover();
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toBeFocused();
  await page.keyboard.type('If the build is broken\n');
  expect((await studio.value()).phases[1].steps[0].exitCriteria.at(-1)).toBe(
    'If the build is broken, go to phase.assess',
  );
});

test('a drag at the edge pans, and outlasts the card that it started on', async ({ studio, page }) => {
  await studio.open(largeRuleset(1000));
  const rules = studio.flow.getByRole('button', { name: /^Rule / });
  const name = await rules.first().getAttribute('aria-label');
  const [x, bottom] = await pointIn(studio.flow, 0.3, 0.99);
  await hold(page, await pointIn(rules.first()), [x, bottom]);
  await expect(studio.card(name)).not.toBeInViewport();
  await page.mouse.move(x, bottom - 150);
  await expect(dropPlace(page)).toContainText(/Before|After/);
  await page.mouse.up();
  await expect(studio.card(name)).toBeFocused();
  await expect(studio.notices).toContainText('It now applies only there');
});

test('keys act on the focused item when the focus has moved without the selection', async ({
  studio,
  page,
}) => {
  await openAlone(studio, upgrade);
  const rule = (text) => studio.card(`Rule ${text}`);
  await rule('Read every release since ours.').click();
  await page.keyboard.press('Escape');
  await rule('Follow the migration guide.').focus();
  await page.keyboard.press('Delete');
  await expect(rule('Follow the migration guide.')).toBeHidden();
  await expect(rule('Read every release since ours.')).toBeVisible();

  await rule('Read every release since ours.').focus();
  await page.keyboard.press('Shift+ArrowDown');
  await expect(bar(page)).toContainText('2 rules selected');
  await page.keyboard.press('Delete');
  await expect(rule('Read every release since ours.')).toBeHidden();
  await expect(rule('List each breaking change.')).toBeHidden();
});
