import { readFileSync, writeFileSync } from 'node:fs';
import { runCommand } from './support/command.ts';
import { example, review } from './support/documents.ts';
import { expect, test } from './support/studio.ts';

const markdownPack = runCommand([
  'convert',
  'public/examples/csv-export.pack.json',
  '--to',
  'markdown',
]).stdout;

const files = {
  'faulty.json': review
    .replace('"critical"', '"Critical"')
    .replace('"label"', '"lable"')
    .replace('step.map_change', 'step.read_request'),
  'POWERSHELL.JSON': Buffer.from(`\ufeff${review.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'western.json': Buffer.from(review.replace('Code reviewer', 'Café'), 'latin1'),
  'comments.json': `// Ours\n${review}`,
  判断: example('forum.catalog.yaml').replace('type: choice', 'type: chioce'),
  'tabs.yaml': example('forum.catalog.yaml').replace(/^(?: {2})+/gm, (indent) =>
    '\t'.repeat(indent.length / 2),
  ),
  'pack.md': `${markdownPack.replace('## constraints\n', '## constraints\n1. Numbered\n')}\n## Notes\nMore\n`,
  'fenced.md': `\`\`\`markdown\n${markdownPack}\`\`\`\n`,
};

test('the browser and the command give the same diagnostics for the same files', async ({ studio }) => {
  for (const [name, content] of Object.entries(files)) {
    const path = test.info().outputPath(name);
    writeFileSync(path, content);
    const [{ diagnostics }] = JSON.parse(runCommand(['validate', path, '--format', 'json']).stdout).files;
    expect(diagnostics.length, name).toBeGreaterThan(0);
    await studio.open(content, name);
    await studio.tab('Problems').click();
    await expect(studio.problems).toHaveCount(diagnostics.length);
    for (const [index, { severity, message, line, code }] of diagnostics.entries()) {
      const row = studio.problems.nth(index);
      await expect(row).toContainText(message);
      await expect(row).toContainText(`line ${line} · ${code}`);
      await expect(row.getByRole('img', { name: severity })).toBeVisible();
    }
  }
});

test('Windows-1252 is shown rightly and written back as it came, until it is stored as UTF-8', async ({
  studio,
  page,
}) => {
  const bytes = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), studio.button('Download').click()]);
    return readFileSync(await file.path());
  };
  await studio.open(files['western.json'], 'western.json');
  await expect(studio.field('Label')).toHaveValue('Café');
  expect(await bytes()).toEqual(files['western.json']);
  await studio.form.getByRole('button', { name: 'Store it as plain UTF-8' }).click();
  await expect(studio.status).toHaveText('No problems');
  expect(await bytes()).toEqual(Buffer.from(review.replace('Code reviewer', 'Café')));
});

test('comments and trailing commas go in one click, and come back in one undo', async ({ studio, page }) => {
  const faulty = `// Ours\n${review.replace(/"\n/g, '",\n')}`;
  await studio.open(faulty);
  await page
    .getByRole('region', { name: 'Syntax error' })
    .getByRole('button', { name: /^Remove 1 comment and remove \d+ trailing commas$/ })
    .click();
  expect(await studio.text()).toBe(review);
  await studio.button('Undo').click();
  expect(await studio.text()).toBe(faulty);
});

test('a file past its limit is refused by name, and the open document stays', async ({ studio, page }) => {
  await page.getByLabel('Open', { exact: true }).setInputFiles({
    name: 'big.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.alloc(5 * 1024 * 1024 + 1, 'a'),
  });
  await expect(studio.notices).toContainText(
    'Could not open big.yaml. It is larger than the limit of 5 MiB for YAML and Markdown.',
  );
  expect(await studio.text()).toBe(review);
});
