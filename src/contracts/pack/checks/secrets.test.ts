import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSnapshot } from '../../../core/document/snapshot.ts';
import { yaml } from '../../../core/syntax/yaml/syntax.ts';
import { altered, diagnose, edited, problems } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { fakeSecrets, secretsInContext } from '../../../testing/secrets.ts';
import { pack } from '../index.ts';
import { markdown } from '../markdown/syntax.ts';

const changed = (change) => altered('csv-export.pack.json', change);
const secretsOf = async (document) =>
  (await diagnose(pack, document)).filter(({ code }) => code === 'pack/secret');

test('redaction takes the secrets and nothing else, whatever surrounds them', async () => {
  const surroundings = fc.constantFrom(
    '{connectionString:"%",ssl:true}',
    "connect('%');retry(3);",
    'open(`%`).then(go)',
    '["postgres://db/plain","%","ada@mail.test"]',
    '<add url="%"/>',
    '(see %), then',
    '接続先は「%」です。',
    ' % # note\r\n',
    '\t%\n',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(surroundings, fc.constantFrom(...secretsInContext)), { minLength: 1, maxLength: 3 }),
      async (parts) => {
        const text = (hidden) =>
          parts
            .map(([outer, [inner, secret]]) => outer.replace('%', inner.replace('%', hidden ?? secret)))
            .join(';');
        const document = changed((d) => (d.observed_errors = [text()]));
        const [found] = await secretsOf(document);
        const after = edited(document, ...found.fixes[0].changes);
        expect(JSON.parse(after).observed_errors).toEqual([text('[REDACTED]')]);
        expect(await secretsOf(after)).toEqual([]);
      },
    ),
    seeded(200),
  );
});

test.each([
  'Token: %\n# Context Pack\n## task\nBake\n',
  '# Context Pack\n## task\nBake\n# %\nbread\n',
  '# Context Pack\n## constraints\n- Log in\n  with %\n  - first\n',
  '# Context Pack\n## Notes\n%\n',
  '# Context Pack\n## relevant_snippets\n### `a.ts` %\n```\nx\n```\n',
])('a secret in text that Markdown drops is found once, and redacted: %j', async (text) => {
  const snapshot = createSnapshot(markdown, text.replace('%', fakeSecrets.github));
  const [found, ...more] = await secretsOf(snapshot);
  expect([found.severity, more]).toEqual(['info', []]);
  expect(edited(snapshot, ...found.fixes[0].changes)).toBe(text.replace('%', '[REDACTED]'));
  expect(JSON.stringify(await problems(pack, snapshot))).not.toContain(fakeSecrets.github.slice(4, 16));
});

test('the listed file of a redacted snippet is flagged, and is not asked for again once it is removed', async () => {
  const document = changed((d) => (d.relevant_snippets[0].content += ' // [REDACTED]'));
  const [found, ...more] = await diagnose(pack, document);
  expect([found.code, found.path, more]).toEqual(['pack/redacted-file', ['relevant_files', 0, 'path'], []]);
  expect(found.severity).toBe('info');
  expect(await problems(pack, edited(document, ...found.fixes[0].changes))).toEqual([]);
});

test.each([
  '# Log in with %\ntask: Bake\n',
  'task: Bake # %\n',
  'task: | # %\n  Bake\n',
  'task: "Bake # %"\n',
])('a secret in YAML is found once, in a comment or not, and redacted: %j', async (text) => {
  const snapshot = createSnapshot(yaml, text.replace('%', fakeSecrets.github));
  const [found, ...more] = await secretsOf(snapshot);
  expect(more).toEqual([]);
  expect(edited(snapshot, ...found.fixes[0].changes)).toBe(text.replace('%', '[REDACTED]'));
});

test('only what secretlint reports by itself in a value is a warning, and other secrets are info', async () => {
  const password = 'k3Tq9wZrB7xM';
  const severities = [
    ['redis://:%@cache:6379/0', 'info'],
    ['https://ada:%@db.internal.test', 'warning'],
    ['amqp://ada:%@queue/orders', 'info'],
    ['postgresql+psycopg2://ada:%@db/shop', 'info'],
    ['postgres://ada:%@db.internal.test/shop', 'warning'],
    ['https://ada:%!@db.internal.test', 'info'],
    [`redis://:%@cache and ${fakeSecrets.github}`, 'warning'],
    ['smtp://ada:%@mail.test', 'info'],
  ];
  const texts = severities.map(([text]) => text.replace('%', password));
  const found = await secretsOf(changed((d) => (d.observed_errors = texts)));
  expect(found.map(({ severity }) => severity)).toEqual(severities.map(([, severity]) => severity));
});

test('a secret in a YAML comment is info', async () => {
  const found = await secretsOf(createSnapshot(yaml, `task: Bake # ${fakeSecrets.github}\n`));
  expect(found.map(({ severity }) => severity)).toEqual(['info']);
});

test.each([
  '%\n# Context Pack\n## task\nBake\n',
  '# Context Pack\n## task\nBake\n# %\n',
  '# Context Pack\n## task\nBake\n## constraints\n- Log in\n  at %\n',
  '# Context Pack\n## task\nBake\n## Notes\n%\n',
])('an address with a password in text that Markdown drops is at most info: %j', async (text) => {
  const aboveInfo = async (address) =>
    (await diagnose(pack, createSnapshot(markdown, text.replace('%', address))))
      .filter(({ severity }) => severity !== 'info')
      .map(({ code }) => code);
  expect(await aboveInfo('https://user:pass@example.com')).toEqual(await aboveInfo('https://example.com'));
});
