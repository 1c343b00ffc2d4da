import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { largeRuleset } from '../support/documents.ts';
import { timeCommand } from './measuring.ts';
import { catalogSample } from './samples.ts';

const miscased = (rules) => largeRuleset(rules).replaceAll('"severity": "r', '"severity": "R');
const numbered = (lines) =>
  `# Context Pack\n## task\nT\n## goal\nG\n## relevant_files\n- a.ts\n## expected_output\nE\n## constraints\n${'- Keep it\n1. Dropped\n'.repeat(lines)}`;

/** Each makes a document of about this many entries. */
const kinds: [string, string, (entries: number) => string][] = [
  ['A sound ruleset', 'a.json', largeRuleset],
  ['Four rules in five with an error', 'a.json', miscased],
  ['The same on one line', 'a.json', (rules) => JSON.stringify(JSON.parse(miscased(rules)))],
  [
    'A catalog with an error in each decision',
    'a.yaml',
    (entries) => catalogSample(entries / 5).text.replaceAll('fallback: other', 'fallback: none'),
  ],
  ['A pack with a warning on every other line', 'a.md', numbered],
];

for (const [title, name, make] of kinds) {
  test(`checking at ten times the size: ${title}`, () => {
    const cells = [5000, 50_000].map((entries) => {
      const [file, text] = [test.info().outputPath(name), make(entries)];
      writeFileSync(file, text);
      const { stdout, cost } = timeCommand(['validate', file]);
      expect(stdout.slice(-100)).toContain('Checked 1 file');
      return `${(text.length / 1e6).toFixed(1)} MB: ${cost}`;
    });
    console.log(`| ${[title, ...cells].join(' | ')} |`);
  });
}
