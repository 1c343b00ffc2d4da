import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { violationsOn } from './support/axe.ts';
import { example, handMade, largeRuleset, review } from './support/documents.ts';
import { expect, reviewAddress, studioOn, test } from './support/studio.ts';

const saved = 'Saved in this browser';

async function deleteDocument(studio, label) {
  await studio.documents.filter({ hasText: label }).last().hover();
  await studio.choose(`Actions for ${label}`, 'Delete');
}

test('after the site’s data is cleared, every open document is stored again', async ({
  studio,
  page,
  context,
}) => {
  for (const name of ['a.json', 'b.json', 'c.json']) await studio.open(handMade, name);
  await expect(studio.storage).toHaveText(saved);
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(page.url()).origin,
    storageTypes: 'all',
  });
  await studio.field('Profile').fill('edited');
  await expect(studio.storage).toHaveText(saved);
  await page.reload();
  await expect(studio.documents).toContainText(['code-review', 'a.json', 'b.json', 'c.json']);
  await expect(studio.field('Profile')).toHaveValue('edited');
});

test('under a real quota, the document that does not fit is named, and the others are stored', async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  await page.goto('icon.svg');
  await session.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(baseURL).origin,
    quotaSize: 300_000,
  });
  await page.goto(reviewAddress);
  const studio = studioOn(page);
  await expect(studio.storage).toHaveText(saved);
  await studio.open(largeRuleset(10_000), 'large.json');
  const warning = page.getByRole('alert').filter({ hasText: 'storage is full' });
  await expect(warning).toContainText('large.json is not being saved.');
  await expect(studio.storage).toHaveText('Not saved');
  await studio.documents.first().click();
  await studio.field('Profile').fill('small');
  await expect(studio.storage).toHaveText(saved);
  await expect(studio.documents.getByRole('img', { name: 'not saved' })).toHaveCount(1);

  // The first tab is still open, so the second can have the edit only from the database.
  const other = studioOn(await context.newPage());
  await other.form.page().goto('./');
  await expect(other.field('Profile')).toHaveValue('small');
  await page.bringToFront();
  await deleteDocument(studio, 'large.json');
  await expect(warning).toBeHidden();
});

test('an Undo that another tab has used goes away', async ({ studio, context }) => {
  await studio.open(handMade, 'baker.json');
  await expect(studio.storage).toHaveText(saved);
  const other = studioOn(await context.newPage());
  await other.form.page().goto('./');
  await expect(other.documents).toHaveCount(2);
  await deleteDocument(studio, 'baker.json');
  await expect(other.notices).toContainText('baker.json was deleted in another tab.');
  await studio.notices.getByRole('button', { name: 'Undo' }).click();
  await expect(other.documents).toHaveCount(2);
  await expect(other.notices).toBeEmpty();
});

test('a deletion whose notice was crowded out is undone from the menu', async ({ studio }) => {
  const names = ['a.json', 'b.json', 'c.json', 'd.json'];
  for (const name of names) await studio.open(handMade, name);
  for (const name of names) await deleteDocument(studio, name);
  await expect(studio.notices).not.toContainText('a.json');
  await studio.choose('Workspace', 'Undo deleting a.json');
  expect(await studio.download()).toEqual({ name: 'a.json', text: handMade });
});

test('documents with one name are told apart, and each downloads under that name', async ({
  studio,
  page,
}) => {
  await studio.open(review, 'team.json');
  await studio.open(handMade, 'team.json');
  await expect(studio.notices).toContainText(
    'Another document is named team.json, so this one is listed as team.json (2).',
  );
  await expect(studio.storage).toHaveText(saved);
  await page.reload();
  await expect(studio.documents.last()).toContainText('team.json (2)');
  expect(await studio.download()).toEqual({ name: 'team.json', text: handMade });
});

test('unfinished JSON is offered for copying when another tab changes its value', async ({
  studio,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await studio.open(handMade);
  await expect(studio.storage).toHaveText(saved);
  await studio.button('Edit metadata as JSON').click();
  await studio.field('Metadata').fill('{ "half": ');
  const other = studioOn(await context.newPage());
  await other.form.page().goto('./');
  await other.button('Edit metadata as JSON').click();
  await other.field('Metadata').fill('{ "theirs": 1 }');
  await other.field('Metadata').blur();
  await expect(studio.field('Metadata')).toHaveValue(/theirs/);
  await expect(other.notices).toBeEmpty();
  await studio.button('Copy it').click();
  await expect.poll(studio.copied).toBe('{ "half": ');
});

test('Share says that refused text is not in the link', async ({ studio, page }) => {
  await studio.open(handMade);
  await studio.button('Edit metadata as JSON').click();
  await studio.field('Metadata').fill('{ "half": ');
  await studio.button('Share').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'The typed text that was refused is not in the link.',
  );
});

for (const granted of [true, false]) {
  test(`the first edit asks for persistent storage, which is ${granted ? 'granted' : 'refused'}`, async ({
    studio,
    page,
  }) => {
    const requests = await page.evaluateHandle((answer) => {
      const made = [];
      navigator.storage.persist = async () => (made.push(answer), answer);
      return made;
    }, granted);
    await studio.field('Profile').fill('mine');
    await expect(studio.storage).toHaveText(saved);
    expect(await requests.jsonValue()).toHaveLength(1);
    const warning = studio.button('The browser may clear its storage');
    await expect(warning).toHaveCount(granted ? 0 : 1);
    if (granted) return;
    await warning.click();
    expect(await violationsOn(page)).toEqual([]);
    expect((await studio.saved(() => studio.button('Download all as a zip').click())).name).toMatch(/\.zip$/);
  });
}

test('a pane that failed to load recovers with Try again, and keeps the undo history', async ({
  studio,
  page,
}) => {
  await studio.field('Profile').fill('mine');
  await page.route('**/ChangesPane-*.js', (route) => route.abort());
  await studio.tab('Changes').click();
  await expect(page.getByText('Part of the editor could not be loaded.')).toBeVisible();
  await page.unrouteAll();
  await studio.button('Try again').click();
  await expect(studio.changes).toHaveCount(1);
  await expect(studio.button('Undo')).toBeEnabled();
});

test('a dialog that failed to load opens the next time', async ({ studio, page }) => {
  await page.route('**/Share-*.js', (route) => route.abort(), { times: 1 });
  await studio.button('Share').click();
  await expect(studio.notices).toContainText('Part of the editor could not be loaded.');
  await studio.button('Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toBeVisible();
});

test('a zip that cannot be restored says why in plain words, and gives what it can', async ({
  studio,
  page,
}) => {
  const zipOf = (list) =>
    Buffer.from(zipSync({ 'workspace.json': strToU8(list), 'a.json': strToU8(handMade) }));
  const whole = zipOf(
    JSON.stringify({
      format: 1,
      documents: [{ name: 'a.json', file: 'a.json', versions: [{ time: 5, file: 'gone' }] }],
    }),
  );
  for (const [name, buffer, message] of [
    ['text.zip', Buffer.from('Not a zip'), 'Could not open text.zip. The zip is damaged or incomplete'],
    ['cut.zip', whole.subarray(0, -40), 'Could not open cut.zip. The zip is damaged or incomplete'],
    ['list.zip', zipOf('{ "format": '), 'Could not open list.zip. Its list of documents is damaged.'],
    ['whole.zip', whole, '1 earlier version of a.json could not be read.'],
  ]) {
    await page
      .getByLabel('Open', { exact: true })
      .setInputFiles({ name, mimeType: 'application/zip', buffer });
    await expect(studio.notices).toContainText(message);
  }
  await expect(studio.notices).toContainText('Restored 1 document.');
  expect(await studio.text()).toBe(handMade);
});

test('text that is only in its box is never called saved', async ({ studio }) => {
  const unsaved = 'Typed text not saved yet';
  await studio.item('Give a verdict').click();
  await studio.field('New rule').fill('Be kind.');
  await expect(studio.storage).toHaveText(unsaved);
  await studio.field('New rule').press('Enter');
  await expect(studio.storage).toHaveText(saved);

  await studio.open(handMade);
  await studio.button('Edit metadata as JSON').click();
  await studio.field('Metadata').fill('{ "half": ');
  await studio.field('Metadata').blur();
  await expect(studio.storage).toHaveText(unsaved);
  await studio.documents.first().click();
  await expect(studio.storage).toHaveText(saved);
});

test('a half-typed rule is offered for copying when another document takes its place', async ({
  studio,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await studio.item('Give a verdict').click();
  await studio.field('New rule').fill('Be kind.');
  await studio.field('New rule').press('Enter');
  await studio.field('New rule').fill('Half a thou');
  await studio.open(handMade);
  await studio.button('Copy it').click();
  await expect.poll(studio.copied).toBe('Half a thou');
});

test('a half-typed tool name or key is offered for copying when it is displaced, and an applied one is not', async ({
  studio,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const offer = studio.button('Copy it');
  await studio.item('Give a verdict').click();
  await studio.button('Add allowed tools').click();
  await studio.form.getByRole('combobox', { name: 'Allowed tools' }).fill('web_sea');
  await expect(studio.storage).toHaveText('Typed text not saved yet');
  await studio.open(handMade);
  await offer.click();
  await expect.poll(studio.copied).toBe('web_sea');

  await studio.choose('New', 'Example decision catalog');
  await studio.item('pick_board').click();
  const key = studio.form.locator('.key-input').getByRole('textbox').first();
  await key.fill('pick_team');
  await key.press('Enter');
  await expect(studio.item('pick_team')).toBeVisible();
  await expect(offer).toHaveCount(0);
  await key.fill('pick_te');
  await studio.open(handMade);
  await offer.click();
  await expect.poll(studio.copied).toBe('pick_te');
});

test('leaving with a refused name in its box asks first', async ({ studio, page }) => {
  await studio.choose('New', 'Example decision catalog');
  await studio.item('pick_board').click();
  await studio.form.locator('.key-input').getByRole('textbox').first().fill('is_spam');
  await page.keyboard.press('Enter');
  await expect(studio.form.getByRole('alert')).toContainText('Nothing was changed');
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});

async function downloadZip(studio, page) {
  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    studio.choose('Workspace', 'Download all as a zip'),
  ]);
  return readFileSync(await zip.path());
}

test('a zip gives the versions back to a document that is still there', async ({ studio, page, context }) => {
  await studio.field('Profile').fill('first');
  await studio.download();
  await expect(studio.storage).toHaveText(saved);
  await studio.field('Profile').fill('second');
  const buffer = await downloadZip(studio, page);
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(page.url()).origin,
    storageTypes: 'all',
  });
  await studio.tab('Changes').click();
  await page
    .getByLabel('Open', { exact: true })
    .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer });
  await expect(studio.notices).toContainText('1 was here already.');
  await page.getByRole('combobox', { name: 'Compare with' }).selectOption({ index: 1 });
  await expect(studio.changes).toHaveText([/from "first" to "second"/]);
});

test('a zip that is asked for while the workspace is loading has every document', async ({
  studio,
  page,
}) => {
  await studio.open(example('new.catalog.yaml'), 'late.yaml');
  await studio.documents.first().click();
  await expect(studio.storage).toHaveText(saved);
  const held = [];
  await page.route('**/syntax-*.js', (route) => void held.push(route));
  await page.reload();
  await expect(studio.documents).toHaveCount(1);
  const archiveLoaded = page.waitForResponse('**/archive-*.js');
  const zip = downloadZip(studio, page);
  await (await archiveLoaded).finished();
  await studio.field('Profile').fill('meanwhile');
  for (const route of held) await route.continue();
  expect(Object.keys(unzipSync(await zip))).toContain('documents/2/late.yaml');
});

test('a link whose code failed to load opens after a reload, once', async ({ studio, page }) => {
  await page.route('**/syntax-*.js', (route) => route.abort());
  await page.goto(`${reviewAddress}${readFileSync('e2e/frozen/link-1.txt', 'utf8').trim()}`);
  await expect(studio.notices).toContainText('Could not open the link.');
  await page.unrouteAll();
  await page.reload();
  await expect(studio.item('stale')).toBeVisible();
  expect(new URL(page.url()).hash).toBe('');
});
