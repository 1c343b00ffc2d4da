import { altered, handMade } from './support/documents.ts';
import { expect, test } from './support/studio.ts';

for (const [name, text, report] of [
  ['a ruleset with no phases', altered('code-review.rules.json', (d) => delete d.phases), '1 error'],
  ['a pack with no version', altered('csv-export.pack.json', (d) => delete d.version), 'No problems'],
  ['a catalog', altered('forum.catalog.yaml', (d) => delete d.defaults.maker), '1 warning'],
  ['a hand-made ruleset with a byte order mark', handMade, '0 errors 1 tip'],
]) {
  test(`visiting every node of ${name} changes no byte`, async ({ studio }) => {
    await studio.open(text, 'mine.json');
    await expect(studio.status).toContainText(report);
    for (const item of await studio.items.all()) {
      await item.click();
      await expect(item).toHaveAttribute('aria-selected', 'true');
      for (const field of (await studio.form.getByRole('textbox').all()).slice(0, 3)) await field.focus();
    }
    expect(await studio.download()).toEqual({ name: 'mine.json', text });
    await expect(studio.button('Undo')).toBeDisabled();
  });
}

test('a missing "phases" is reported, and the file is still handed over', async ({ studio }) => {
  await studio.open(altered('new.rules.json', (d) => delete d.phases));
  await expect(studio.form).toContainText('"phases" is missing.');
  await studio.download();
  await expect(studio.notices).toContainText('Downloaded opened.json with 1 error.');
});

test('editing a label rewrites nothing else', async ({ studio, page }) => {
  await studio.open(handMade);
  await expect(studio.field('ticket')).toHaveValue('9007199254740993');
  await studio.item('Pâte').click();
  await studio.field('Label').press('End');
  await page.keyboard.type(' feuilletée');
  expect(await studio.text()).toBe(handMade.replace('P\\u00e2te', 'P\\u00e2te feuilletée'));
});

test('removing the last tool leaves the others as they were', async ({ studio }) => {
  await studio.open(handMade);
  await studio.item('Knead well').click();
  await studio.button('Remove c').click();
  expect(await studio.text()).toBe(handMade.replace('["a","b","c"]', '["a","b"]'));
});

test('one history runs through Source, the form and the outline', async ({ studio, page }) => {
  await studio.open(handMade);
  await studio.caretAfter('baker');
  await page.keyboard.type('y shop');
  await studio.item('Knead well').click();
  await studio.field('Title').press('End');
  await page.keyboard.type(' and long');
  await studio.item('Shape').click();
  await page.keyboard.press('Delete');
  const edited = await studio.text();
  expect(edited).toMatch(/"bakery shop"[^]*"Knead well and long"/);
  expect(edited).not.toContain('step.shape');

  await page.keyboard.press('ControlOrMeta+z');
  await studio.field('Title').press('ControlOrMeta+z');
  await studio.source.press('ControlOrMeta+z');
  expect(await studio.text()).toBe(handMade);
  for (let step = 0; step < 3; step += 1) await studio.button('Redo').click();
  expect(await studio.text()).toBe(edited);
});

test('a repeated key is an error, and an edit beside it drops neither value', async ({ studio }) => {
  const twice = handMade.replace('"version": "3",', '"version": "3", "version": "4",');
  await studio.open(twice);
  await expect(studio.status).toContainText('1 error');
  await expect(studio.form).toContainText('here twice, with "3" and then "4"');
  await studio.field('Profile').fill('cook');
  expect(await studio.text()).toBe(twice.replace('baker', 'cook'));
  await studio.button('Keep the first').click();
  await expect(studio.status).toHaveText('0 errors 1 tip');
  expect(await studio.text()).toBe(handMade.replace('baker', 'cook'));
});

test('typing beside carriage returns in a value keeps them', async ({ studio, page }) => {
  await studio.open(
    altered('csv-export.pack.json', (d) => (d.relevant_snippets[0].content = 'one\r\ntwo\r\n')),
  );
  await studio.field('Content').press('ControlOrMeta+End');
  await page.keyboard.type('three');
  expect((await studio.value()).relevant_snippets[0].content).toBe('one\r\ntwo\r\nthree');
});
