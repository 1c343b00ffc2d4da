import { readFileSync } from 'node:fs';
import { example, handMade, review } from './support/documents.ts';
import { expect, reviewAddress, studioOn, test } from './support/studio.ts';

/** Puts raw records into the page's database, and gives all that it then holds. */
const records = (page, added = {}) =>
  page.evaluate(async (stores) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('contract-studio'));
    for (const [name, values] of Object.entries(stores)) {
      for (const value of values)
        await done(database.transaction(name, 'readwrite').objectStore(name).put(value));
    }
    return done(database.transaction('documents').objectStore('documents').getAll());
  }, added);

async function secondTab(context) {
  const page = await context.newPage();
  await page.goto('./');
  const studio = studioOn(page);
  await expect(studio.item('Code reviewer')).toBeVisible();
  return studio;
}

test('documents, a broken draft, the selection and the layout come back after a reload', async ({
  studio,
  page,
}) => {
  await studio.open('{ "half": ', 'draft.json');
  await studio.open(handMade, 'baker.json');
  await studio.item('Shape').click();
  await studio.field('Title').fill('Shape it');
  await studio.tab('Tools').click();
  await studio.tab('Changes').click();
  await expect(studio.storage).toHaveText('Saved in this browser');
  await page.reload();
  await expect(studio.field('Title')).toHaveValue('Shape it');
  await expect(studio.tab('Tools')).toHaveAttribute('aria-selected', 'true');
  await expect(studio.changes).toHaveText([/title changed from "Shape" to "Shape it"/]);
  expect(await studio.text()).toBe(handMade.replace('"Shape"', '"Shape it"'));
  await expect(studio.documents).toContainText(['code-review', 'draft.json', 'baker.json']);
  await studio.documents.nth(1).click();
  expect(await studio.text()).toBe('{ "half": ');
});

test('an edit made just before closing is kept, though its write never began', async ({
  studio,
  page,
  context,
}) => {
  await expect(studio.storage).toHaveText('Saved in this browser');
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => ({})));
  await studio.field('Description').fill('Last words');
  await page.goto('about:blank');
  await expect((await secondTab(context)).field('Description')).toHaveValue('Last words');
});

test('earlier work is still there after opening an example, and documents are renamed, copied, deleted and brought back', async ({
  studio,
  page,
}) => {
  await studio.item('Give a verdict').click();
  await studio.field('New rule').fill('Be kind.');
  await studio.choose('New', 'Example ruleset');
  await expect(studio.documents).toHaveCount(2);
  const act = async (index, item) => {
    await studio.documents.nth(index).hover();
    await studio.documents
      .nth(index)
      .getByRole('button', { name: /^Actions for/ })
      .click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  await act(0, 'Rename');
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('mine\n');
  await act(0, 'Duplicate');
  await act(1, 'Delete');
  await act(0, 'Delete');
  await expect(studio.storage).toHaveText('Saved in this browser');
  await studio.notices.getByRole('button', { name: 'Undo' }).last().click();
  await page.reload();
  await expect(studio.documents).toContainText(['mine.rules.json', 'mine (copy).rules.json']);
  await expect(studio.documents).toHaveCount(2);
  expect(await studio.text()).toContain('Be kind.');
});

test('a clean tab follows another, so that edits in each are both kept', async ({ studio, context }) => {
  await expect(studio.storage).toHaveText('Saved in this browser');
  const other = await secondTab(context);
  await other.field('Description').fill('From B');
  await expect(studio.field('Description')).toHaveValue('From B');
  await studio.field('Profile').fill('from-a');
  await expect(other.field('Profile')).toHaveValue('from-a');
  expect(await other.value()).toMatchObject({ description: 'From B', profile: 'from-a' });
  await expect(studio.documents).toHaveCount(1);
});

test('a real conflict keeps both copies and says so', async ({ studio, context }) => {
  await expect(studio.storage).toHaveText('Saved in this browser');
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  const other = await secondTab(context);
  await other.field('Description').fill('From B');
  await expect(other.storage).toHaveText('Saved in this browser');
  await studio.field('Description').fill('From A');
  await expect(studio.notices).toContainText('Both are kept');
  expect(await studio.download()).toMatchObject({
    name: 'code-review (conflict).rules.json',
    text: expect.stringContaining('From A'),
  });
  await studio.documents.last().click();
  await expect(studio.field('Description')).toHaveValue('From B');
});

test('full storage gives a warning and a way to download, until there is room again', async ({
  studio,
  page,
}) => {
  await expect(studio.storage).toHaveText('Saved in this browser');
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
    addEventListener('room', () => (IDBObjectStore.prototype.put = put));
  });
  await studio.field('Description').fill('No room for this');
  const warning = page.getByRole('alert').filter({ hasText: 'storage is full' });
  expect(
    (await studio.saved(() => warning.getByRole('button', { name: 'Download all as a zip' }).click())).name,
  ).toMatch(/\.zip$/);
  expect((await studio.value()).description).toBe('No room for this');

  await page.evaluate(() => dispatchEvent(new Event('room')));
  await studio.button('Try again').click();
  await expect(warning).toBeHidden();
});

test('with no storage at all, editing and downloading go on', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage'])
      Object.defineProperty(window, name, { value: undefined });
  });
  await page.goto(reviewAddress);
  const studio = studioOn(page);
  await studio.field('Profile').fill('careful');
  await expect(page.getByRole('alert').filter({ hasText: 'not being saved' })).toBeVisible();
  expect(await studio.text()).toBe(review.replace('"reviewer"', '"careful"'));
});

test('a version-1 workspace opens whole, beside a damaged and a newer record that are left untouched', async ({
  studio,
  page,
}) => {
  await expect(studio.storage).toHaveText('Saved in this browser');
  const frozen = JSON.parse(readFileSync('e2e/frozen/database-1.json', 'utf8'));
  const strangers = [
    { uid: 'x1', format: 1, text: 7 },
    { uid: 'x2', format: 99, body: 'later' },
  ];
  await records(page, { ...frozen, documents: [...frozen.documents, ...strangers] });
  await page.reload();
  await expect(studio.notices).toContainText(
    /1 document was stored by a newer version.*1 stored document could not be read/,
  );
  await studio.documents.filter({ hasText: 'frozen.yaml' }).click();
  expect(await studio.text()).toBe(
    '# Frozen\r\nversion: 1\r\ndecisions:\r\n  stale: { type: noul, fallback: true }\r\n',
  );
  await studio.tab('Changes').click();
  await expect(studio.changes).toHaveText([/fallback changed from false to true/]);
  await expect(studio.storage).toHaveText('Saved in this browser');
  expect(await records(page)).toEqual(expect.arrayContaining(strangers));
});

test('the workspace goes into a zip and comes back, and so does a version-1 zip', async ({
  studio,
  page,
  browser,
  baseURL,
}) => {
  await studio.open(handMade, 'baker.json');
  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    studio.choose('Workspace', 'Download all as a zip'),
  ]);
  const fresh = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await fresh.goto(reviewAddress);
  const other = studioOn(fresh);
  await expect(other.item('Code reviewer')).toBeVisible();
  const input = fresh.getByLabel('Open', { exact: true });
  await input.setInputFiles({
    name: zip.suggestedFilename(),
    mimeType: 'application/zip',
    buffer: readFileSync(await zip.path()),
  });
  await expect(other.notices).toContainText('Restored 1 document. 1 was here already.');
  expect(await other.download()).toEqual({ name: 'baker.json', text: handMade });
  await input.setInputFiles('e2e/frozen/workspace-1.zip');
  await expect(other.item('stale')).toBeVisible();
  await other.tab('Changes').click();
  await expect(other.changes).toHaveText([/fallback changed from false to true/]);
  await fresh.context().close();
});

test('changes are listed by meaning, reverted alone, shown as text, and an earlier version is restored', async ({
  studio,
  page,
}) => {
  await studio.field('Label').fill('Reader');
  await studio.download();
  await expect(studio.storage).toHaveText('Saved in this browser');
  await studio.item('Check behaviour').click();
  await studio.button('Remove write_file').click();
  await studio.item('Report').click();
  await studio.button('2 changes').click();
  await expect(studio.changes).toHaveText([
    /^Loosens Step "Check behaviour": write_file is no longer blocked/,
    /^Label changed from "Code reviewer" to "Reader"/,
  ]);
  await studio.changes.first().getByRole('button').first().click();
  await expect(studio.field('Title')).toHaveValue('Check behaviour');
  await page.getByRole('button', { name: /^Revert: Label/ }).click();
  await expect(studio.changes).toHaveCount(1);
  await page.getByRole('radio', { name: 'As text' }).check();
  await expect(page.getByRole('group', { name: 'Text differences' })).toContainText(
    '"blockedTools": ["write_file"]',
  );
  await page.getByRole('combobox', { name: 'Compare with' }).selectOption({ index: 1 });
  await studio.button('Restore this version').click();
  expect(await studio.text()).toBe(review.replace('Code reviewer', 'Reader'));

  await page.getByRole('radio', { name: 'By meaning' }).check();
  await page.getByLabel('File to compare with').setInputFiles({
    name: 'other.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(example('new.rules.json')),
  });
  await expect(studio.changes.first()).toContainText('Phase "Work" removed');
});
