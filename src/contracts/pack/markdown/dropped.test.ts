import { expect, test } from 'vitest';
import { createSnapshot } from '../../../core/document/snapshot.ts';
import { looseMarkdown } from '../../../testing/odd-markdown.ts';
import { fakeSecrets } from '../../../testing/secrets.ts';
import { markdown } from './syntax.ts';

/** The warnings, which a conversion must list as its losses too. */
function warnings(text) {
  const { parsed } = createSnapshot(markdown, text);
  const messages = markdown.findings(parsed).map(({ message }) => message);
  expect(markdown.besidesValue(parsed)).toEqual(messages);
  return messages;
}

test('each warning gives the line and the first words of the text that it means', () => {
  expect(warnings(looseMarkdown).map((message) => message.split('). ')[0])).toEqual([
    'Line 6 is left out ("# aside"',
    'Line 13 is left out ("at all"',
    'Line 14 is left out ("1. numbered"',
    'Line 16 is left out ("Some prose."',
    'Line 29 is left out ("Look:"',
    'Line 33 is left out ("Hot."',
  ]);
});

test.each([
  ...Object.values(fakeSecrets).map((secret) => [`Use ${secret} here`, 'Use …']),
  [`${'word '.repeat(7)}${fakeSecrets.github}`, `${'word '.repeat(7)}…`],
  [`鍵は${fakeSecrets.github}`, '鍵は…'],
  ['Password: rye42', 'Password: …'],
  ['```sh\nmake\n```', 'make'],
  ['word '.repeat(20), `${'word '.repeat(8).trim()}…`],
])('a quotation is short, and stops before what may be a secret (%#)', (words, quoted) => {
  expect(warnings(`# Context Pack\n## constraints\n${words}\n`)[0]).toContain(`("${quoted}")`);
});
