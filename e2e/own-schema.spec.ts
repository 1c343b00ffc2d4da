import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { expect, studioOn, test } from './support/studio.ts';

const menu = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  $id: 'https://example.test/menu',
  title: 'Menu',
  type: 'object',
  required: ['dish'],
  additionalProperties: false,
  properties: {
    $schema: { type: 'string' },
    dish: { title: 'Dish', type: 'string' },
    price: { title: 'Price', type: 'number', default: 5 },
  },
};
const asJson = (value) => `${JSON.stringify(value, undefined, 2)}\n`;
const kind = (page) => page.getByRole('combobox', { name: 'Kind of document' });
const inUse = (page) => page.getByRole('region', { name: 'Schema in use' });
const show = (studio, name) => studio.documents.filter({ hasText: name }).getByRole('button').first().click();

async function openLunch(studio, page, lunch: object = { dish: 'Soup' }) {
  await studio.open(asJson(menu), 'menu.schema.json');
  await studio.open(asJson(lunch), 'lunch.json');
  await page
    .getByRole('region', { name: 'Choose the kind of document' })
    .getByRole('button', { name: 'menu.schema.json' })
    .click();
  await expect(studio.field('Dish')).toHaveValue('Soup');
}

test('a YAML schema says what it is, and starts a document that survives a reload', async ({
  studio,
  page,
}) => {
  await studio.open(stringify(menu), 'menu.yaml');
  await expect(page.getByRole('region', { name: 'Schema', exact: true })).toContainText('ready to use');
  await studio.button('New document from this schema').click();
  await studio.field('Dish').fill('Soup');
  await expect(studio.status).toHaveText('No problems');
  await page.reload();
  await expect(studio.field('Dish')).toHaveValue('Soup');
  await expect(studio.status).toHaveText('No problems');
  expect(await studio.download()).toEqual({ name: 'new-menu.json', text: asJson({ dish: 'Soup' }) });
});

test('a schema with an unresolved reference is not offered as usable', async ({ studio, page }) => {
  await studio.open(asJson({ ...menu, properties: { dish: { $ref: 'dish.json' } } }), 'menu.json');
  await expect(page.getByRole('region', { name: 'Schema', exact: true })).toContainText('dish.json');
  await expect(studio.button('New document from this schema')).toBeDisabled();
  await expect(studio.status).toContainText('1 error');
  await studio.open(asJson({ $schema: menu.$id, dish: 'Soup' }), 'lunch.json');
  await expect(inUse(page)).toContainText(/Not checked.*dish\.json/);
  await expect(studio.status).toHaveText('Not checked');
});

test('a document follows edits to its schema, and is not checked while that is broken', async ({
  studio,
  page,
}) => {
  await openLunch(studio, page);
  await studio.button('Go to the schema').click();
  await studio.caretAfter('"title": "Dish');
  await page.keyboard.type(' name');
  await show(studio, 'lunch.json');
  await expect(studio.field('Dish name')).toHaveValue('Soup');

  await studio.button('Go to the schema').click();
  await studio.caretAfter('"object"');
  await page.keyboard.type('x');
  await show(studio, 'lunch.json');
  await expect(inUse(page)).toContainText('menu.schema.json has a syntax error on line 5');
  await studio.field('Dish name').fill('Stew');
  await expect(studio.status).toHaveText('Not checked');
  expect(await studio.value()).toEqual({ dish: 'Stew' });

  await studio.button('Go to the schema').click();
  await studio.button('Undo').click();
  await show(studio, 'lunch.json');
  await expect(studio.status).toHaveText('No problems');
});

test('a ruleset takes a schema on top of its own checks, and keeps its screens', async ({ studio, page }) => {
  const team = { required: ['metadata'], properties: { metadata: { required: ['costCentre'] } } };
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    kind(page)
      .click()
      .then(() => kind(page).selectOption('Open a schema…')),
  ]);
  await chooser.setFiles({
    name: 'team.schema.json',
    mimeType: 'application/json',
    buffer: Buffer.from(asJson(team)),
  });
  await expect(kind(page).getByRole('option', { selected: true })).toHaveText('Ruleset + team.schema.json');
  await expect(studio.status).toContainText('1 error');
  await expect(studio.flow).toBeVisible();
  await kind(page).selectOption('Ruleset');
  await expect(studio.status).toHaveText('No problems');
});

test('a Markdown pack takes a schema on top', async ({ studio, page }) => {
  await studio.open(asJson({ properties: { task: { maxLength: 3 } } }), 'short.schema.json');
  await studio.open(
    '# Context Pack\n\n## task\n\nExport the orders\n\n## goal\n\nA file\n',
    'orders.pack.md',
  );
  await kind(page).selectOption('Context pack + short.schema.json');
  await page.reload();
  await studio.tab('Problems').click();
  await expect(studio.problems.filter({ hasText: '3 characters' })).toHaveCount(1);
});

test('Fix, Changes, the HTML page and conversion work with a schema', async ({ studio, page }) => {
  await openLunch(studio, page, { dish: 'Soup', price: '4' });
  await studio.tab('Problems').click();
  await studio.button('Fix all safe problems').click();
  await expect(studio.status).toHaveText('No problems');
  await studio.tab('Changes').click();
  await expect(studio.changes).toContainText(['Price']);
  expect((await studio.saved(() => studio.choose('Export', 'HTML page, to read and print'))).text).toMatch(
    /Dish[^]*Soup/,
  );
  await studio.choose('Export', 'Convert to YAML and keep editing');
  await expect(studio.documents.last()).toContainText('lunch.yaml');
  await expect(studio.field('Dish')).toHaveValue('Soup');
  expect(await studio.text()).toBe('dish: Soup\nprice: 4\n');
});

test('deleting the schema leaves the form and the problems, also after a reload', async ({
  studio,
  page,
}) => {
  await openLunch(studio, page, { dish: 'Soup', price: true });
  await studio.documents.filter({ hasText: 'menu.schema.json' }).hover();
  await studio.choose('Actions for menu.schema.json', 'Delete');
  await expect(inUse(page)).toContainText('a copy of menu.schema.json');
  await page.reload();
  await expect(studio.field('Dish')).toHaveValue('Soup');
  await expect(studio.status).toContainText('1 error');
  await studio.button('Open the schema').click();
  expect(await studio.download()).toEqual({ name: 'menu.schema.json', text: asJson(menu) });
});

test('a document that keeps a copy offers a newer schema of the same name', async ({ studio, page }) => {
  await openLunch(studio, page);
  await studio.documents.filter({ hasText: 'menu.schema.json' }).hover();
  await studio.choose('Actions for menu.schema.json', 'Delete');
  await studio.open(asJson({ ...menu, required: ['price'] }), 'menu.schema.json');
  await show(studio, 'lunch.json');
  await expect(inUse(page)).toContainText('The open menu.schema.json differs from it.');
  await studio.button('Use the open schema').click();
  await expect(studio.status).toContainText('1 error');
});

test('a share link and the workspace zip bring the schema to another browser', async ({
  studio,
  page,
  browser,
}) => {
  await openLunch(studio, page, { dish: 'Soup', price: true });
  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    studio.choose('Workspace', 'Download all as a zip'),
  ]);
  await studio.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const linked = await browser.newPage();
  await linked.goto(link);
  const restored = await browser.newPage();
  await restored.goto(page.url());
  await restored
    .getByLabel('Open', { exact: true })
    .setInputFiles({ name: 'all.zip', mimeType: 'application/zip', buffer: readFileSync(await zip.path()) });
  await expect(studioOn(restored).button('Go to the schema')).toBeVisible();
  for (const other of [linked, restored]) {
    await expect(studioOn(other).field('Dish')).toHaveValue('Soup');
    await expect(studioOn(other).status).toContainText('1 error');
    await other.close();
  }
});
