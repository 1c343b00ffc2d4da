import { writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { largeRuleset } from '../support/documents.ts';
import { expect, test } from '../support/studio.ts';
import { heapOf, timeCommand, timeKeys } from './measuring.ts';
import { catalogSample } from './samples.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const sizes = [1000, 10_000];
const lines = (size, make) => Array.from({ length: size }, (_line, index) => make(index)).join('\n');
const asYaml = (json) => stringify(JSON.parse(json));
const pack = (files) =>
  `# Context Pack\n\n## task\nT\n\n## goal\nG\n\n## relevant_files\n${files}\n\n## expected_output\nE\n`;
const bullet = (index) => `- Keep to pasted rule number ${index}`;
const checked = { timeout: 120_000 };

const pastes = [
  ['Paste rules, JSON', 'a.rules.json', largeRuleset(5), 'New rule', bullet],
  ['Paste rules, YAML', 'a.rules.yaml', asYaml(largeRuleset(5)), 'New rule', bullet],
  ['Paste paths, Markdown', 'a.pack.md', pack('- `a.ts`'), 'New file', (index) => `src/pasted${index}.ts`],
] as const;

for (const [title, name, text, box, line] of pastes) {
  for (const size of sizes) {
    test(`${title}: ${size}`, async ({ studio, page }) => {
      await studio.open(text, name);
      if (box === 'New rule') await studio.item('Step 0').click();
      await studio.field(box).click();
      await expect(studio.status).not.toContainText('Checking');
      const before = await heapOf(page);
      const { median } = await timeKeys(page, async () => {
        await studio.paste(studio.field(box), lines(size, line));
        await expect(studio.status).not.toContainText('Checking', checked);
      });
      const growth = (await heapOf(page)) - before;
      expect((await studio.text()).match(/pasted(?: rule number )?\d+/g)).toHaveLength(size);
      console.log(`| ${title} | ${size} | ${(median / 1000).toFixed(2)} s, +${growth.toFixed(0)} MB |`);
    });
  }
}

const miscased = (size) =>
  largeRuleset(size).replace(/(?<="severity": ")\w/g, (letter) => letter.toUpperCase());
const fixable = [
  ['JSON', 'a.rules.json', miscased],
  ['YAML', 'a.rules.yaml', (size) => asYaml(miscased(size))],
  ['Markdown', 'a.pack.md', (size) => pack(lines(size, (index) => `- \`src\\part${index}.ts\``))],
] as const;
const unfixed = /Required|Critical|Recommended|\\/;

for (const [syntax, name, make] of fixable) {
  for (const size of sizes) {
    test(`--fix, ${syntax}: ${size}`, () => {
      const file = test.info().outputPath(name);
      writeFileSync(file, make(size));
      const { stderr, cost } = timeCommand(['validate', '--fix', file]);
      expect(stderr).toContain(`Fixed ${size.toLocaleString('en')} problems`);
      console.log(`| --fix, ${syntax} | ${size} | ${cost} |`);
    });

    test(`Fix all, ${syntax}: ${size}`, async ({ studio, page }) => {
      await studio.open(make(size), name);
      await page.getByRole('tab', { name: /^Problems/ }).click();
      const button = page.getByRole('button', { name: /^Fix all/ });
      await expect(button).toBeEnabled(checked);
      const [before, start] = [await heapOf(page), performance.now()];
      await button.click();
      await studio.notices.getByText(/^Fixed/).waitFor(checked);
      const seconds = (performance.now() - start) / 1000;
      const growth = (await heapOf(page)) - before;
      expect(unfixed.test(await studio.text())).toBe(false);
      console.log(`| Fix all, ${syntax} | ${size} | ${seconds.toFixed(1)} s, +${growth.toFixed(0)} MB |`);
    });
  }
}

test('Enter and a new key in 4 MB of YAML', async ({ studio, page }) => {
  const { text, name } = catalogSample(10_000);
  await studio.open(text, name);
  await expect(studio.status).toHaveText('No problems', checked);
  await studio.tab('Source').click();
  await studio.caretAfter('Sends post number 5000');
  const keys = ['Enter', ...'model'.split(''), ':', 'Space', 'm'];
  const { p95 } = await timeKeys(page, async () => {
    for (const key of keys) await page.keyboard.press(key, { delay: 40 });
  });
  expect((await studio.text()).includes('Sends post number 5000\n    model: m\n')).toBe(true);
  console.log(
    `Enter and a new key in ${(text.length / 1e6).toFixed(1)} MB of YAML: the slowest key takes ${p95.toFixed(0)} ms`,
  );
});
