import { altered, example, handMade, review } from './support/documents.ts';
import { expect, reviewAddress, studioOn, test } from './support/studio.ts';

// Things that happen at a bad moment must cost no text.

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const forum = example('forum.catalog.yaml');

const holdCode = (page, chunk) => new Promise((resolve) => void page.route(`**/${chunk}-*.js`, resolve));

test('a reload in the middle of loading, and a part that fails to load, delete nothing', async ({
  studio,
  page,
}) => {
  await studio.field('Label').fill('Mine');
  await studio.open(forum, 'forum.yaml');
  await expect(studio.storage).toHaveText('Saved in this browser');
  const held = new Promise((resolve) => void page.route('**/syntax-*.js', resolve));
  await page.reload();
  await held;
  // Reads are answered in order, so the ruleset's are over once this one is.
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    await done(
      (await done(indexedDB.open('contract-studio'))).transaction('handles').objectStore('handles').count(),
    );
  });
  await page.route('**/syntax-*.js', (route) => route.abort());
  await page.reload();
  await expect(studio.notices).toContainText('1 stored document is not listed. Nothing is lost');
  await expect(studio.field('Label')).toHaveValue('Mine');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await expect(studio.documents).toContainText(['code-review', 'forum.yaml']);
});

test('what turns out to be no number leaves no part of itself behind', async ({ studio, page }) => {
  await studio.open(forum, 'forum.yaml');
  for (const decision of ['is_spam', 'pick_board']) {
    await studio.item(decision).click();
    await studio.field('Minimum confidence').press('ControlOrMeta+a');
    await page.keyboard.type('0.55%');
    await expect(studio.field('Minimum confidence')).toHaveValue('0.55%');
    expect(await studio.text()).toBe(forum);
    await expect(studio.form.getByRole('alert')).toContainText('Nothing was changed');
  }
});

test('JSON with a slip in it holds up a reload, and can be copied after its box has gone', async ({
  studio,
  page,
}) => {
  await studio.open(handMade);
  await studio.button('Edit metadata as JSON').click();
  await studio.field('Metadata').fill('{ "a": 1 "b": 2 }');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await studio.item('Shape').click();
  await studio.button('Copy it').click();
  await expect.poll(studio.copied).toBe('{ "a": 1 "b": 2 }');
});

test('a dialog never acts on another text than the one that it was opened for', async ({
  studio,
  page,
  context,
}) => {
  await studio.item('Write comments').click();
  await studio.choose('Actions for Leave formatting to the formatter.', 'Move to…');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'other.json'));
    return transfer;
  }, review);
  await page.getByRole('dialog').dispatchEvent('drop', { dataTransfer });
  const other = await context.newPage();
  await other.goto('./');
  await studioOn(other).field('Title').fill('Changed elsewhere');
  await expect(studio.notices).toContainText('The document changed meanwhile');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(studio.documents).toHaveCount(1);
});

test('a pane that is entered right after a key in Source has caught up with it', async ({ studio, page }) => {
  await studio.caretAfter('"title": "Give a verdict');
  // With time standing still, nothing but entering the outline can bring it up to date.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type('!');
  await page.getByRole('tree', { name: 'Outline' }).focus();
  await expect(studio.item('Give a verdict!')).toBeAttached();
});

test('a form that arrives late leaves the keyboard in a menu that was opened meanwhile', async ({
  studio,
  page,
}) => {
  let letThrough;
  const opened = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/parts-*.js', (route) => opened.then(() => route.continue()));
  await studio.choose('New', 'Minimal context pack');
  await expect(page.getByText('Loading the form')).toBeVisible();
  await studio.button('New').click();
  letThrough();
  await expect(studio.field('Task')).toBeVisible();
  await expect(page.getByRole('menu')).toBeFocused();
});

test('keys typed at a dialog that is still loading reach it, and not the document', async ({ page }) => {
  const held = ['choosers', 'Rename'].map((chunk) => holdCode(page, chunk));
  await page.goto(reviewAddress);
  const studio = studioOn(page);
  await studio.field('Label').press('ControlOrMeta+k');
  await page.keyboard.type('never mind');
  await page.keyboard.press('Escape');
  await expect(studio.field('Label')).toBeFocused();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('Rename the document\nmi');
  await (await held[0]).continue();
  const rename = await held[1];
  await page.keyboard.type('ne\n');
  await rename.continue();
  await expect(studio.documents).toContainText(['mine.rules.json']);
  await expect(studio.field('Label')).toBeFocused();
  await expect(studio.button('Undo')).toBeDisabled();
});

test('an Enter by itself picks nothing in a list that was still loading', async ({ studio, page }) => {
  const held = holdCode(page, 'MoveTo');
  await studio.item('Write comments').click();
  await studio.choose('Actions for Leave formatting to the formatter.', 'Move to…');
  await expect(page.getByRole('textbox', { name: 'Loading' })).toBeFocused();
  await page.keyboard.type('\nverdict');
  await (await held).continue();
  await expect(page.getByRole('combobox', { name: 'Move to' })).toHaveValue('verdict');
  await page.keyboard.press('Escape');
  await expect(studio.button('Undo')).toBeDisabled();
});

test('Move to does not act on a document that changed while it was loading', async ({ studio, page }) => {
  const held = holdCode(page, 'MoveTo');
  await studio.item('Write comments').click();
  await studio.choose('Actions for Leave formatting to the formatter.', 'Move to…');
  await expect(page.getByRole('textbox', { name: 'Loading' })).toBeFocused();
  await page.keyboard.type('verdict\n');
  await studio.item('Write comments').click();
  await page.keyboard.press('Delete');
  const edited = await studio.text();
  await (await held).continue();
  await expect(studio.notices).toContainText('The document changed meanwhile');
  expect(await studio.text()).toBe(edited);
});

test('keys typed before a question could be read do not answer it', async ({ page }) => {
  const held = holdCode(page, 'choosers');
  await page.goto(reviewAddress);
  const studio = studioOn(page);
  await studio.open(altered('new.rules.json', ({ phases }) => (phases[0].steps[0].allowedTools = ['oven'])));
  await studio.tab('Tools').click();
  await studio.button('oven at Do the task: allowed').click();
  await expect(page.getByRole('textbox', { name: 'Loading' })).toBeFocused();
  await page.keyboard.type('block\n');
  await (await held).continue();
  await expect(page.getByRole('dialog', { name: /only allowed tool/ }).getByRole('combobox')).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(studio.button('Undo')).toBeDisabled();
});

test('a download tells of its errors and of refused text together', async ({ studio }) => {
  await studio.open(handMade.replace('"required"', '"Required"'));
  await studio.button('Edit metadata as JSON').click();
  await studio.field('Metadata').fill('{ "a": 1 "b": 2 }');
  await studio.download();
  await expect(studio.notices).toContainText('with 1 error. The typed text that was refused is not in it.');
});
