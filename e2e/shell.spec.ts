import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { altered, example, review } from './support/documents.ts';
import { expect, reviewAddress, studioOn, test } from './support/studio.ts';

test('New offers a sound minimal document and example of each contract', async ({ studio, page }) => {
  for (const kind of ['ruleset', 'context pack', 'decision catalog']) {
    for (const size of ['Minimal', 'Example']) {
      await studio.choose('New', `${size} ${kind}`);
      await expect(
        page.getByRole('combobox', { name: 'Kind of document' }).getByRole('option', { selected: true }),
      ).toHaveText(new RegExp(kind, 'i'));
      const hasStandIns = size === 'Minimal' && kind !== 'decision catalog';
      await expect(studio.status).toHaveText(hasStandIns ? /^\s*0 errors\s+\d tips\s*$/ : 'No problems');
    }
  }
  await expect(page.getByRole('navigation', { name: 'Documents' }).getByRole('listitem')).toHaveCount(7);
});

test('documents arrive by drop and by paste, and each keeps its own edits', async ({
  studio,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await studio.field('Label').fill('Mine');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], '概要.json'));
    return transfer;
  }, example('new.pack.json'));
  await studio.form.dispatchEvent('drop', { dataTransfer });
  await expect(studio.field('Task')).toBeVisible();
  await expect(studio.button('Undo')).toBeDisabled();

  await studio.choose('Export', 'Copy the document');
  await expect(studio.notices).toContainText('Copied 概要.json.');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(studio.button('Actions for pasted.json')).toBeAttached();
  expect(await studio.download()).toEqual({ name: 'pasted.json', text: example('new.pack.json') });

  await page.getByRole('button', { name: /^code-review/ }).click();
  await expect(studio.field('Label')).toHaveValue('Mine');
  await expect(studio.sourceText).toContainText('"Mine"');
});

test('deleting the last document leaves a way on, and edits can be had back', async ({ studio, page }) => {
  await studio.field('Label').fill('Mine');
  await page.getByRole('button', { name: /^code-review/ }).hover();
  await studio.choose('Actions for code-review.rules.json', 'Delete');
  await expect(studio.button('Design a ruleset')).toBeVisible();
  await studio.notices.getByRole('button', { name: 'Undo' }).click();
  await expect(studio.field('Label')).toHaveValue('Mine');
});

test('no input blanks the page', async ({ studio, page }) => {
  const wrongEverywhere = altered('new.rules.json', (d) =>
    Object.assign(d, {
      label: {},
      globalPrinciples: [null, 'x', []],
      phases: [1, { steps: [{ rules: 2, subSteps: [[]] }] }],
      metadata: [],
    }),
  );
  const inputs = [
    '',
    'null',
    '"text"',
    '[]',
    '# Notes',
    '['.repeat(5000),
    `${'{"a":'.repeat(199)}1${'}'.repeat(199)}`,
    wrongEverywhere,
  ];
  for (const [index, text] of inputs.entries()) {
    await studio.open(text, `odd-${index}.json`);
    await expect(studio.status).toHaveText(/error|Not checked/);
    for (const item of await studio.items.all()) await item.click();
    await expect(page.getByText('stopped working')).toHaveCount(0);
    expect(await studio.text()).toBe(text);
  }
  await page
    .getByLabel('Open', { exact: true })
    .setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from([0x89, 0, 1]) });
  await expect(studio.notices).toContainText('Could not open photo.png. It is not a text file.');
});

test('when the graph and Monaco fail, the text can still be edited and downloaded', async ({ page }) => {
  await page.route(/(FlowView|MonacoSource)-.*\.js/, (route) => route.abort());
  await page.goto(reviewAddress);
  const studio = studioOn(page);
  await expect(page.getByText('The flow view stopped working')).toBeVisible();
  await studio.field('Label').fill('Survivor');
  await studio.source.fill((await studio.source.inputValue()).replace('1.2.0', '2'));
  await studio.source.press('ControlOrMeta+Home');
  await page.keyboard.press('End');
  await page.keyboard.type('"a":1,');
  expect(await studio.text()).toBe(
    review.replace('Code reviewer', 'Survivor').replace('1.2.0', '2').replace('{', '{"a":1,'),
  );
});

test('the site works from a sub-path, under a policy that forbids eval', async ({ page }) => {
  const files = sirv('dist/site');
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/tools/studio/')) return response.writeHead(404).end();
    request.url = request.url.slice('/tools/studio'.length);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const missed = [];
    page.on('response', (response) => response.status() >= 400 && missed.push(response.url()));
    const html = await (
      await page.goto(`http://127.0.0.1:${server.address().port}/tools/studio/${reviewAddress}`)
    ).text();
    const studio = studioOn(page);
    await expect(studio.status).toHaveText('No problems');
    await expect(studio.button('Phase Examine')).toBeVisible();
    await expect(studio.sourceText).toContainText('contractVersion');
    expect(missed).toEqual([]);
    expect(html.replaceAll('&#39;', "'")).toContain("default-src 'none'; script-src 'self';");
  } finally {
    server.close().closeAllConnections();
  }
});

test('panes remember their size, and the theme its choice', async ({ studio, page }) => {
  const width = async () => Math.round((await studio.form.boundingBox()).width);
  const before = await width();
  await page.getByRole('separator', { name: 'Resize the form' }).press('ArrowLeft');
  await expect.poll(width).toBeGreaterThan(before);
  const widened = await width();
  await studio.button('Switch between light and dark').click();
  await page.reload();
  await expect.poll(width).toBe(widened);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('the palette first opens on its first row', async ({ studio, page }) => {
  await expect(studio.card('Step Map the change')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('option', { name: 'Add phase' })).toHaveAttribute('aria-selected', 'true');
});

test('a document whose schema is not open says which one it needs', async ({ studio, page }) => {
  await studio.open('{ "$schema": "menu.schema.json" }');
  await expect(page.getByRole('region', { name: 'Choose the kind of document' })).toContainText(
    'Its schema, menu.schema.json, is not open',
  );
});

test('in a narrow window the panes are tabs', async ({ studio, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await studio.tab('Outline').click();
  await studio.item('Report').click();
  await studio.field('Label').fill('Tell');
  await studio.tab('Source').click();
  await expect(studio.sourceText).toContainText('"Tell"');
  await expect(studio.button('Download')).toBeInViewport({ ratio: 1 });
});
