import { expect, test } from './support/studio.ts';

const text = { type: 'string' };

/** Opens a schema, then a YAML document that names it. */
async function openWith(studio, schema, yaml) {
  const draft = 'https://json-schema.org/draft/2020-12/schema';
  await studio.open(
    JSON.stringify({ $schema: draft, title: 'Service', type: 'object', ...schema }),
    's.schema.json',
  );
  await studio.open(`$schema: s.schema.json\n${yaml}`, 'service.yaml');
  await expect(studio.form.getByRole('heading', { name: 'Service' })).toBeVisible();
  return async () => (await studio.text()).replace('$schema: s.schema.json\n', '');
}

test('switching a variant keeps what fits, names what went, and is one undo step', async ({
  studio,
  page,
}) => {
  const branch = (title, type, name) => ({
    title,
    type: 'object',
    properties: { type: { const: type }, retries: { type: 'integer' }, [name]: text },
    required: ['type', name],
  });
  const source = { oneOf: [branch('Local file', 'file', 'path'), branch('Web address', 'http', 'url')] };
  const before = 'source:\n  type: file\n  retries: 0x3 # flaky\n  path: /data\n';
  const saved = await openWith(studio, { properties: { source } }, before);
  await studio.choose('Variant Local file', 'Change to web address');
  await expect(studio.field('Url')).toBeVisible();
  await expect(studio.notices).toContainText('Removed: "path"');
  expect(await saved()).toMatch(/^source:\n {2}type: http\n {2}retries: 0x3 # flaky\n {2}url: (""|'')\n$/);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await saved()).toBe(before);
});

test('a box keeps the focus while typing in it changes a condition', async ({ studio, page }) => {
  const schema = {
    properties: { mode: text },
    if: { properties: { mode: { const: 'tls' } }, required: ['mode'] },
    // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
    then: { properties: { certificate: text, mode: { minLength: 1 } }, required: ['certificate'] },
  };
  const saved = await openWith(studio, schema, 'mode: t\n');
  await studio.field('Mode').press('End');
  await page.keyboard.type('ls');
  await expect(studio.field('Certificate')).toBeVisible();
  await page.keyboard.type('x');
  await expect(studio.field('Certificate')).toBeHidden();
  await expect(studio.field('Mode')).toBeFocused();
  expect(await saved()).toBe('mode: tlsx\n');
});

test('a field is found among hundreds, and its default is shown but not written', async ({
  studio,
  page,
}) => {
  const options = Array.from({ length: 300 }, (_item, index) => [`option${index}`, text]);
  const properties = { ...Object.fromEntries(options), listenPort: { type: 'integer', default: 8080 } };
  const saved = await openWith(studio, { properties }, '');
  await studio.form.getByRole('searchbox', { name: 'Find a field to add' }).fill('port');
  await page.keyboard.press('Enter');
  const port = studio.form.getByLabel('Listen port', { exact: true });
  await expect(port).toBeFocused();
  await expect(port).toHaveAttribute('placeholder', 'Default: 8080');
  expect(await saved()).toBe('');
  await port.fill('90');
  expect(await saved()).toBe('listenPort: 90\n');
});

test('tuples, titled constants and unusual keys are edited in place', async ({ studio }) => {
  const properties = {
    size: {
      prefixItems: [
        { ...text, title: 'Width' },
        { ...text, title: 'Height' },
      ],
      items: false,
    },
    level: {
      oneOf: [
        { const: 1, title: 'Quiet' },
        { const: 2, title: 'Loud' },
      ],
    },
    ['__proto__']: { ...text, title: 'Prototype' },
    'a b.c': { ...text, title: 'Spaced' },
  };
  const saved = await openWith(studio, { properties }, 'size: [a, b]\nlevel: 1\n__proto__: c\na b.c: d\n');
  await studio.field('Height').fill('tall');
  await studio.form.getByRole('radio', { name: 'Loud' }).check();
  await studio.field('Prototype').fill('e');
  await studio.field('Spaced').fill('f');
  expect(await saved()).toBe('size: [a, tall]\nlevel: 2\n__proto__: e\na b.c: f\n');
});

test('long and open lists of values, and null in place of an object', async ({ studio, page }) => {
  const properties = {
    limit: { enum: [1, '1', 10, 100, 'none', null] },
    target: { anyOf: [{ enum: ['linux', 'macos'] }, text] },
    retry: { type: ['object', 'null'], properties: { times: { type: 'integer' } }, required: ['times'] },
  };
  const saved = await openWith(studio, { properties }, 'limit: 1\ntarget: linux\nretry: null\n');
  await studio.form.getByRole('combobox', { name: 'Limit' }).selectOption({ label: 'none' });
  await studio.field('Target').fill('ma');
  await page.getByRole('option', { name: 'macos' }).click();
  await studio.choose('Variant Null', 'Change to object');
  expect(await saved()).toBe('limit: none\ntarget: macos\nretry: { times: 0 }\n');
});

test('an object that requires itself is shown, and deep ones are pages in the outline', async ({
  studio,
}) => {
  const child = { $ref: '#/$defs/node' };
  const node = { type: 'object', properties: { note: text, child }, required: ['child'] };
  const saved = await openWith(
    studio,
    { $defs: { node }, properties: { top: child } },
    'top: {child: {child: {note: a}}}\n',
  );
  await studio.item('Child').last().click();
  await studio.field('Note').fill('b');
  await expect(studio.form.getByRole('button', { name: 'Add child' })).toBeVisible();
  expect(await saved()).toBe('top: {child: {child: {note: b}}}\n');
});

test('a new key gets the kind of value that its pattern asks for', async ({ studio, page }) => {
  const env = { patternProperties: { '^[A-Z]+$': text, '^max': { type: 'integer' } } };
  const saved = await openWith(studio, { properties: { env } }, 'env:\n  HOME: ""\n');
  const group = studio.form.getByRole('group', { name: 'Env' });
  const keys = group.getByRole('textbox', { name: 'Key', exact: true });
  await group.getByRole('button', { name: 'Add key' }).click();
  await expect(keys.last()).toBeFocused();
  await page.keyboard.type('maxJobs');
  await page.keyboard.press('Tab');
  await page.keyboard.type('12');
  // The user's own value is never replaced.
  await keys.first().fill('maxHome');
  await page.keyboard.press('Enter');
  expect(await saved()).toBe('env:\n  maxHome: ""\n  maxJobs: 12\n');
});

test('typing replaces the number that completion starts a key with', async ({ studio, page }) => {
  const saved = await openWith(studio, { properties: { timeout: { type: 'integer' } } }, 'note: last\n');
  await studio.caretAfter('last');
  await page.keyboard.press('Enter');
  await page.keyboard.type('time');
  await page.keyboard.press('Control+Space');
  await expect(page.getByRole('option', { name: /^timeout/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.type('5');
  expect(await saved()).toBe('note: last\ntimeout: 5\n');
});
