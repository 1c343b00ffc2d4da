import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { fakeSecrets } from '../src/testing/secrets.ts';
import { runCommand } from './support/command.ts';
import { altered, example, handMade, review } from './support/documents.ts';
import { expect, reviewAddress, test } from './support/studio.ts';

async function linkOf(studio, page) {
  await studio.button('Share').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

test('a link holds the bytes, the name and the selection, and adds a document beside the earlier work', async ({
  studio,
  page,
}) => {
  await studio.open(handMade, 'baker.json');
  await studio.item('Shape').click();
  const link = await linkOf(studio, page);
  await expect(page.getByRole('dialog')).toContainText(`${link.length} characters`);
  await page.keyboard.press('Escape');
  await studio.field('Title').fill('Changed since');
  await page.goto('about:blank');
  await page.goto(link);
  await expect(studio.field('Title')).toHaveValue('Shape');
  expect(await studio.download()).toEqual({ name: 'baker.json', text: handMade });
  await page.reload();
  await expect(studio.documents).toHaveCount(3);
  await studio.documents.nth(1).click();
  await expect(studio.field('Title')).toHaveValue('Changed since');
});

test('a version-1 link opens, and one whose tail is cut off says so', async ({ studio, page }) => {
  const fragment = readFileSync('e2e/frozen/link-1.txt', 'utf8').trim();
  await page.goto(`${reviewAddress}${fragment.slice(0, -9)}`);
  await expect(studio.notices).toContainText('The link is cut off or damaged.');
  await page.goto(`${reviewAddress}${fragment}`);
  await expect(studio.item('stale')).toHaveAttribute('aria-selected', 'true');
  expect(await studio.download()).toEqual({
    name: 'frozen.yaml',
    text: '# Frozen\r\nversion: 1\r\ndecisions:\r\n  stale: { type: noul, fallback: true }\r\n',
  });
});

test('a version-2 link opens with its schema', async ({ studio, page }) => {
  await page.goto(`${reviewAddress}${readFileSync('e2e/frozen/link-2.txt', 'utf8').trim()}`);
  await expect(studio.status).toHaveText('1 error');
  await expect(studio.form).toContainText('Use "small" or "large".');
  expect(await studio.download()).toEqual({ name: 'frozen-order.yaml', text: '# Frozen\nsize: huge\n' });
});

test('a 200 kB pack gets a size warning and the file instead, and a secret in a comment is warned of', async ({
  studio,
  page,
}) => {
  const large = altered(
    'csv-export.pack.json',
    (d) => (d.observed_errors = [randomBytes(100_000).toString('hex')]),
  );
  await studio.open(large);
  await studio.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('may cut off a link this long');
  expect((await studio.saved(() => studio.button('Download the file instead').click())).text).toBe(large);
  await studio.open(`# ${fakeSecrets.github}\n${example('new.catalog.yaml')}`, 'c.yaml');
  await studio.button('Share').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('looks like a GitHub token');
});

test('diff prints the changes by meaning, as text or as JSON', () => {
  const file = test.info().outputPath('new.json');
  writeFileSync(file, review.replace('"critical"', '"required"'));
  const diff = (...more) => runCommand(['diff', 'public/examples/code-review.rules.json', file, ...more]);
  expect(diff()).toMatchObject({
    status: 0,
    stdout:
      'loosens: Rule "Never push to the author\'s branch.": critical to required [core.read_only]\n1 change, of which 1 loosens control.\n',
  });
  expect(JSON.parse(diff('--format', 'json').stdout)).toEqual({
    changes: [
      {
        kind: 'changed',
        breaks: false,
        loosens: true,
        message: 'Rule "Never push to the author\'s branch.": critical to required [core.read_only]',
        path: '/globalPrinciples/0/severity',
      },
    ],
  });
  expect(['breaking', 'loosening'].map((kind) => diff('--fail-on', kind).status)).toEqual([0, 1]);
  expect(runCommand(['diff', file, 'public/examples/new.pack.json']).status).toBe(2);
});

const hostile =
  '</title></text></script><img src="hit.png" onerror="alert(1)"><a href="javascript:alert(1)">x</a>![i](hit.png) [l](javascript:alert(1))';
const kept = ['severity', 'type', 'status', 'fallback', 'earlier_posts'];

for (const [file, tabs] of [
  ['code-review.rules.json', ['Flow', 'Rules', 'Tools', 'Agent view']],
  ['csv-export.pack.json', ['Preview']],
  ['forum.catalog.yaml', ['Try it']],
] as const) {
  test(`markup in every text of ${file} stays inert in every view and in the exported page`, async ({
    studio,
    page,
    context,
  }) => {
    const stirred = [];
    context.on('request', (request) => request.url().includes('hit.png') && stirred.push(request.url()));
    context.on('dialog', (dialog) => void stirred.push(dialog.message()));
    const spoil = (name, value) =>
      name === 'references'
        ? [{ label: hostile, url: 'javascript:alert(1)' }]
        : typeof value === 'string' && !kept.includes(name)
          ? value + hostile
          : value;
    const live = (where) => where.locator('img[src*=hit], [onerror], [href^=javascript]');
    await studio.open(
      JSON.stringify(parse(example(file)), spoil, 2),
      `${hostile.replaceAll('/', '')}.json`.slice(-60),
    );
    await studio.items.nth(3).click();
    for (const tab of [...tabs, 'Problems', 'Source', 'Changes']) {
      await studio.tab(tab).click();
      await expect(page.getByText(/^Loading the/)).toHaveCount(0);
      await expect(live(page)).toHaveCount(0);
    }
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('onerror');
    await expect(page.getByRole('dialog').getByRole('option').first()).toBeVisible();
    await expect(live(page)).toHaveCount(0);
    await page.keyboard.press('Escape');

    const { text } = await studio.saved(() => studio.choose('Export', 'HTML page, to read and print'));
    const reader = await context.newPage();
    await reader.setContent(text);
    await expect(reader.getByRole('main')).toContainText(hostile);
    await expect(reader.locator('img, a, script')).toHaveCount(0);
    await expect(reader.getByRole('figure')).toHaveCount(file.includes('rules') ? 1 : 0);
    expect(stirred).toEqual([]);
  });
}
