import { altered, example, largeRuleset, review } from './support/documents.ts';
import { expect, test } from './support/studio.ts';

const outlineOf = ({ phases }) => {
  const titles = (steps) =>
    steps.map(({ title, subSteps }) => (subSteps ? { [title]: titles(subSteps) } : title));
  return Object.fromEntries(phases.map(({ label, steps }) => [label, titles(steps)]));
};

/** Holds a card over another, at a share of that one's height. */
async function hold(page, card, over, share) {
  await card.hover({ position: { x: 50, y: 18 } });
  const { x, y, height } = await over.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 50, y + height * share, { steps: 6 });
  return page.getByRole('status', { name: 'Drop place' });
}

async function tabIntoGraph(studio, page) {
  await studio.tab('Flow').focus();
  for (let stop = 0; stop < 12 && (await studio.flow.locator(':focus').count()) === 0; stop += 1)
    await page.keyboard.press('Tab');
  await expect(studio.card('Global principles')).toBeFocused();
}

async function name(studio, page, words) {
  await expect(studio.flow.getByRole('textbox', { name: /^Name of the/ })).toBeFocused();
  await page.keyboard.type(`${words}\n`);
}

test('three phases with a loop are built in the graph by keyboard alone, and undone to the first bytes', async ({
  studio,
  page,
}) => {
  await studio.choose('New', 'Minimal ruleset');
  await studio.button('Hide panes').click();
  await expect(studio.form).toBeHidden();
  await expect(studio.card('Phase Work')).toBeVisible();
  await tabIntoGraph(studio, page);
  const { keyboard } = page;

  // Each name leads to the next, and the step's name to its first rule.
  await keyboard.press('ArrowDown');
  await keyboard.press('F2');
  await keyboard.type('Detect\nAcknowledge\nAnswer the page.\nOpen the `errors` dashboard.\n\n');
  await keyboard.type('pMitigate\nRoll back\nAsk a second person.\n\n1');
  await keyboard.type('pVerify\nWatch the errors\nWait fifteen minutes.\n\n');

  await keyboard.press('b');
  await expect(page.getByRole('combobox', { name: 'Go to' })).toBeFocused();
  await keyboard.type('Mitigate\n');
  await expect(page.getByRole('textbox', { name: 'Condition' })).toBeFocused();
  await keyboard.type('If errors stay high\n');
  await expect(
    studio.flow.getByRole('button', {
      name: /^Branch from Watch the errors to Mitigate: If errors stay high/,
    }),
  ).toBeVisible();

  await expect(studio.card('Rule Wait fifteen minutes.')).toBeFocused();
  await keyboard.press('Home');
  await keyboard.type('rNever delete data.\n\n');
  // The tip is for the ruleset's own label, which is still the template's.
  await expect(studio.status).toHaveText(/^\s*0 errors\s+1 tip\s*$/);
  await expect(studio.form).toBeHidden();

  const { globalPrinciples, phases } = await studio.value();
  const rulesOf = (rules) => rules.map(({ severity, summary }) => `${severity}: ${summary}`);
  expect(rulesOf(globalPrinciples)).toEqual(['required: Never delete data.']);
  expect(
    phases.map(({ id, steps }) => [id, ...steps.map((step) => [step.id, ...rulesOf(step.rules)])]),
  ).toEqual([
    [
      'phase.detect',
      ['step.acknowledge', 'required: Answer the page.', 'required: Open the `errors` dashboard.'],
    ],
    ['phase.mitigate', ['step.roll_back', 'critical: Ask a second person.']],
    ['phase.verify', ['step.watch_errors', 'required: Wait fifteen minutes.']],
  ]);
  expect(phases[2].steps[0].exitCriteria).toEqual(['If errors stay high, go to phase.mitigate']);

  while (await studio.button('Undo').first().isEnabled()) await keyboard.press('ControlOrMeta+z');
  expect(await studio.text()).toBe(example('new.rules.json'));
});

test('a rule is edited where it is clicked, and its severity is set by mouse and by keys', async ({
  studio,
  page,
}) => {
  const text = 'Skip generated files and lockfiles.';
  await studio
    .card(`Rule ${text}`)
    .getByText('Skip generated')
    .click({ position: { x: 1, y: 8 } });
  await page.keyboard.type('Do ');
  await page.keyboard.press('Escape');
  const edited = review.replace(text, `Do ${text}`);
  expect(await studio.text()).toBe(edited);

  await studio.card(`Severity of Do ${text}: recommended`).click();
  await page.getByRole('menuitem', { name: 'Make critical' }).click();
  await expect(studio.card(`Severity of Do ${text}: critical`)).toBeVisible();
  await expect(studio.card(`Rule Do ${text}`)).toBeFocused();
  await page.keyboard.press('2');
  await expect(studio.card(`Severity of Do ${text}: required`)).toBeVisible();
  await page.keyboard.press('3');
  expect(await studio.text()).toBe(edited);
});

test('a rule keeps focus while keys move it to another step and back', async ({ studio, page }) => {
  const text = 'Skip generated files and lockfiles.';
  await studio.card(`Rule ${text}`).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Alt+ArrowDown');
  await expect(studio.notices).toContainText(`Moved "${text}" to Check behaviour.`);
  await expect(studio.card(`Rule ${text}`)).toBeFocused();
  await page.keyboard.press('Alt+ArrowUp');
  expect(await studio.text()).toBe(review);
});

test('a ruleset without phases offers to add one, and a map in their place is explained', async ({
  studio,
  page,
}) => {
  await studio.open(altered('new.rules.json', (ruleset) => (ruleset.phases = [])));
  await expect(studio.flow).toContainText('There is no phase yet.');
  await studio.button('Add phase').first().click();
  await name(studio, page, 'Plan');
  await expect(studio.card('Phase Plan')).toBeVisible();
  await studio.open(
    altered('new.rules.json', (ruleset) => (ruleset.phases = {})),
    'map.json',
  );
  await expect(studio.flow).toContainText('There is no list of phases to draw.');
});

test('a ruleset that cannot be parsed is not shown as one without rules or tool limits', async ({
  studio,
  page,
}) => {
  await studio.open(altered('new.rules.json', () => {}).replace('"phases"', '"phases" oops'));
  await expect(studio.flow).toContainText('The flow appears once');
  for (const view of ['Rules', 'Tools']) {
    await studio.tab(view).click();
    await expect(page.getByRole('tabpanel', { name: view })).toHaveText(
      /appear once the text in Source can be read/,
    );
  }
});

test('drags nest a step, take one out and reorder phases, and Esc calls one off', async ({
  studio,
  page,
}) => {
  await studio.button('Hide panes').click();
  await hold(page, studio.card('Step Give a verdict'), studio.card('Step Map the change'), 0.5);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await studio.text()).toBe(review);

  await expect(await hold(page, studio.card('Step Give a verdict'), studio.button('New'), 0.5)).toContainText(
    'Stays where it is',
  );
  await page.mouse.up();
  expect(await studio.text()).toBe(review);

  await expect(
    await hold(page, studio.card('Step Give a verdict'), studio.card('Step Map the change'), 0.5),
  ).toContainText('Into Map the change');
  await page.mouse.up();
  await hold(page, studio.card('Step Run the tests'), studio.card('Step Write comments'), 0.1);
  await page.mouse.up();
  await hold(page, studio.card('Phase Report'), studio.card('Phase Understand'), 0.1);
  await page.mouse.up();
  expect(Object.entries(outlineOf(await studio.value()))).toEqual([
    ['Report', ['Run the tests', 'Write comments']],
    ['Understand', ['Read the request', { 'Map the change': ['Give a verdict'] }]],
    ['Examine', ['Check behaviour']],
  ]);
});

test('a step is added, moved, renamed, copied and deleted with no mouse, and each is announced', async ({
  studio,
  page,
}) => {
  await expect(studio.card('Global principles')).toBeVisible();
  await tabIntoGraph(studio, page);
  for (const key of ['PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect(studio.card('Step Read the request')).toBeFocused();
  await page.keyboard.press('n');
  await expect(studio.announcements).toHaveText('Added a step.');
  await name(studio, page, 'Skim');
  await page.keyboard.type('Read the titles first.\n\n');
  await page.keyboard.press('PageUp');
  await page.keyboard.press('Alt+ArrowRight');
  await expect(studio.notices).toContainText(
    'Moved Skim to Examine, position 2 of 2. It no longer waits for the trigger "A review is requested".',
  );
  await expect(studio.card('Step Skim')).toBeFocused();
  await page.keyboard.press('Alt+Shift+ArrowRight');
  await expect(studio.announcements).toHaveText('Moved Skim to Check behaviour, position 2 of 2.');

  await page.keyboard.press('m');
  await page.keyboard.type('before give');
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(
    'Before Give a verdict',
  );
  await page.keyboard.press('Enter');
  await expect(studio.notices).toContainText('Moved Skim to Report, position 2 of 3.');
  await page.keyboard.press('F2');
  await name(studio, page, 'Reread');
  await page.keyboard.press('ControlOrMeta+d');
  await name(studio, page, 'Sleep on it');
  await expect(studio.item('Sleep on it')).toBeVisible();
  await page.keyboard.press('Delete');
  await expect(studio.notices).toContainText('Removed step “Sleep on it”.');
  await expect(studio.card('Step Give a verdict')).toBeFocused();
  await page.keyboard.press('PageUp');
  await page.keyboard.press('Delete');
  await expect(studio.notices).toContainText('Removed step “Reread”.');
  expect(await studio.text()).toBe(review);
});

test('renaming in place changes one line, and Esc changes nothing', async ({ studio, page }) => {
  await studio.cardTitle('Step Map the change').dblclick();
  await page.keyboard.type('Nope');
  await page.keyboard.press('Escape');
  await studio.cardTitle('Step Map the change').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await name(studio, page, 'Chart it');
  expect(await studio.text()).toBe(review.replace('Map the change', 'Chart it'));
});

test('among 500 steps, collapsing tightens the layout, Source follows a click, and End travels', async ({
  studio,
  page,
}) => {
  await studio.open(largeRuleset(2500));
  const phase = studio.card('Phase Phase 0');
  const before = (await phase.boundingBox()).height;
  await studio.card('Collapse Phase 0').click();
  await expect(studio.card('Step Step 0')).toBeHidden();
  expect((await phase.boundingBox()).height).toBeLessThan(before / 10);
  await studio.cardTitle('Step Step 20').click();
  await expect(studio.sourceText).toContainText('"step.s20"');
  await page.keyboard.press('End');
  await expect(studio.card('Step Step 499')).toBeInViewport();
  await expect(studio.card('Step Step 100')).not.toBeAttached();
});

test('a card with 600 rules draws those near view, and the selected one wherever it is', async ({
  studio,
  page,
}) => {
  const ruleset = JSON.parse(largeRuleset(5));
  const rule = (_rule, index) => ({ id: `rule.r${index}`, summary: `Number ${index}`, severity: 'required' });
  ruleset.phases[0].steps[0].rules = Array.from({ length: 600 }, rule);
  await studio.open(JSON.stringify(ruleset, undefined, 2));
  await studio.card('Rule Number 1').click();
  await expect(studio.card('Rule Number 599')).not.toBeAttached();
  await page.mouse.wheel(0, 100_000);
  await expect(studio.card('Rule Number 599')).toBeInViewport();
  await expect(studio.card('Rule Number 2')).not.toBeAttached();
  await page.keyboard.press('End');
  await page.keyboard.type(' still');
  expect((await studio.value()).phases[0].steps[0].rules[1].summary).toBe('Number 1 still');
});

test('exit criteria stay in sight under their step when cards grow and when it becomes the last', async ({
  studio,
}) => {
  const label = studio.flow.getByText('The goal fits in a sentence');
  const gapAbove = async () => {
    const card = await studio.card('Step Read the request').boundingBox();
    return Math.round(((await label.boundingBox()).y - card.y - card.height) / 10);
  };
  await studio.cardTitle('Step Read the request').click();
  await studio.field('Intent').fill('A much longer intent, which takes the card two more lines to say');
  await expect(studio.card('Step Read the request')).toContainText('much longer');
  await expect.poll(gapAbove).toBeGreaterThanOrEqual(0);
  await studio.cardTitle('Step Map the change').click();
  await studio.card('Step Map the change').press('Delete');
  await expect(studio.item('Map the change')).toBeHidden();
  await expect.poll(gapAbove).toBeGreaterThanOrEqual(0);
});

test('the keyboard stays in the graph when its card is collapsed away, undone or called off', async ({
  studio,
  page,
}) => {
  await studio.cardTitle('Step Map the change').click();
  await page.keyboard.press('n');
  await expect(studio.flow.getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(studio.card('Step Map the change')).toBeFocused();
  await page.keyboard.press('Delete');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(studio.card('Step Map the change')).toBeFocused();
  await page.keyboard.press('Shift+C');
  await expect(studio.card('Phase Understand')).toBeFocused();
  expect(await studio.text()).toBe(review);
});
