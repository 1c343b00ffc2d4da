import { describe, expect, test } from 'vitest';
import { encodeFile } from '../core/file/codec.ts';
import { applyChanges } from '../core/document/apply-changes.ts';
import { exampleText, registry } from '../testing/documents.ts';
import { check, load } from './document.ts';
import { analyze, convert } from './index.ts';

const accented = (file) => exampleText(file).replace(/ the /, ' thé’s ');
const inSyntax = async (file, to) => (await convert(accented(file), { file, to })).text;

/** Each contract in each of its syntaxes. */
const samples = [
  ['ruleset.json', accented('code-review.rules.json')],
  ['ruleset.yaml', await inSyntax('code-review.rules.json', 'yaml')],
  ['pack.json', accented('csv-export.pack.json')],
  ['pack.yaml', await inSyntax('csv-export.pack.json', 'yaml')],
  ['pack.md', await inSyntax('csv-export.pack.json', 'markdown')],
  ['catalog.yaml', accented('forum.catalog.yaml')],
  ['catalog.json', await inSyntax('forum.catalog.yaml', 'json')],
];

const crlf = (text) => text.replaceAll('\n', '\r\n');
const forms = {
  'a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(crlf(text)),
  'mixed line ends': (text) => Buffer.from(text.replace(/\n(.*\n)/g, '\r\n$1')),
  'bare CRs': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 without its mark': (text) => Buffer.from(text, 'utf16le'),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('—', '\x97'), 'latin1'),
  'blank lines around': (text) => Buffer.from(`\n \n${text}\n\n`),
  'no final line end': (text) => Buffer.from(text.trimEnd()),
};

async function meaning(input, file) {
  const loaded = await load(registry, input, file);
  const { contract, diagnostics } = await check(loaded);
  return {
    contract,
    value: loaded.snapshot.parsed?.node.value,
    codes: diagnostics.map(({ code }) => code).filter((code) => !code.startsWith('file/')),
  };
}

/** The text after the first fix of its first error, and whether that was safe. */
async function repaired(text, file) {
  const loaded = await load(registry, text, file);
  const {
    message,
    fixes: [fix],
  } = (await check(loaded)).diagnostics.find(({ severity }) => severity === 'error');
  return {
    message,
    safe: fix.safe,
    detected: loaded.contract?.id,
    text: applyChanges(loaded.snapshot, fix.changes).snapshot.text,
  };
}

describe.each(samples)('%s', (file, text) => {
  test.each(Object.entries(forms))(
    'with %s reads like a clean file, and is written back as it came',
    async (_name, save) => {
      expect(await meaning(save(text), file)).toEqual(await meaning(text, file));
      const { snapshot, form } = await load(registry, save(text), file);
      expect(Buffer.from(await encodeFile({ text: snapshot.text, form }))).toEqual(save(text));
    },
  );

  test.each([file.toUpperCase(), 'notes', 'notes.txt', `規則 ü.${file}`, undefined])(
    'reads the same when named %s',
    async (name) => {
      expect(await meaning(text, name)).toEqual(await meaning(text, file));
    },
  );

  test.each([
    ['alone', (fenced) => fenced, true],
    ['among a chat’s words', (fenced) => `Sure! Here's the file:\n\n${fenced}\nAnything else?\n`, false],
  ])('comes out of a code fence %s', async (_name, wrap, safe) => {
    const fenced = wrap(`\`\`\`${file.split('.')[1]}\n${text}\`\`\`\n`);
    for (const name of [file, undefined])
      expect(await repaired(fenced, name)).toEqual({
        message: expect.stringContaining('code fence'),
        safe,
        text,
        detected: file.split('.')[0],
      });
  });
});

const eachText = (text, requote) => text.replace(/"((?:[^"\\]|\\.)*)"/g, (_text, inside) => requote(inside));

describe.each(samples.filter(([file]) => file.endsWith('.json')))('%s is repaired at once', (file, text) => {
  test.each([
    [
      'comments',
      `// Top\n${text.replace(/,\n/g, ', // why\n').replace('{\n', '{\n  /* of\n  two lines */\n')}`,
      'comments',
      false,
    ],
    ['trailing commas', text.replace(/(?<=[^{[])\n(?= *[}\]])/g, ',\n'), 'comma', true],
    [
      'single quotes',
      eachText(text, (inside) => `'${inside.replace(/\B'|'\B/g, "\\'")}'`),
      'double quotes',
      true,
    ],
    ['curly quotes', eachText(text, (inside) => `“${inside}”`), 'double quotes', true],
    ['bare keys', text.replace(/^( *)"(\w+)":/gm, '$1$2:'), 'double quotes', true],
    [
      'non-breaking spaces',
      text.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length)),
      'invisible',
      true,
    ],
  ])('of %s', async (_name, faulty, cause, safe) => {
    expect(await repaired(faulty, file)).toEqual({
      message: expect.stringContaining(cause),
      safe,
      text,
      detected: file.split('.')[0],
    });
  });
});

test('a repair leaves what is inside texts alone', async () => {
  const { text } = await repaired(
    `{ 'a': 'it's "//" here', "b": "x, ] /* “y”, */", c: [True, None,], "d”: 'e\\'f' }`,
    'a.json',
  );
  expect(JSON.parse(text)).toEqual({ a: 'it\'s "//" here', b: 'x, ] /* “y”, */', c: [true, null], d: "e'f" });
});

test.each([
  ['all through', 'a:\n\tb:\n\t\t- 1\n', 'a:\n  b:\n    - 1\n', true],
  ['among four spaces', 'a:\n    b: 1\n\tc: 2\n', 'a:\n    b: 1\n    c: 2\n', true],
  [
    'but not in a block of code',
    'a:\n\tb: 1\nc: |\n  if\n  \tthen\n',
    'a:\n  b: 1\nc: |\n  if\n  \tthen\n',
    true,
  ],
  ['of two possible widths', 'a:\n  b:\n\tc: 2\n', 'a:\n  b:\n  c: 2\n', false],
])('tabs in YAML are replaced %s', async (_name, faulty, text, safe) => {
  expect(await repaired(faulty, 'a.yaml')).toMatchObject({
    message: expect.stringContaining('tab'),
    text,
    safe,
  });
});

test.each([
  ['code-review.rules.json', '"critical"', '"Critical"'],
  ['csv-export.pack.json', /(?<="max_tokens": )\d+/, '"$&"'],
  ['forum.catalog.yaml', /(?<=minConfidence: )[\d.]+/, '"$&"'],
  ['forum.catalog.yaml', /(?<=fallback: )\d+/, '"$&"'],
  ['forum.catalog.yaml', /(?<=fallback: )(?:true|false)/, '"$&"'],
  ['forum.catalog.yaml', 'type: choice', 'type: Choice'],
])('in %s, %s respelt as %s has a safe fix', async (file, right, wrong) => {
  const text = exampleText(file);
  expect(await repaired(text.replace(right, wrong), file)).toMatchObject({ safe: true, text });
});

test.each([
  ['ruleset.json', 'a byte order mark', ['info file/byte-order-mark']],
  ['catalog.yaml', 'a byte order mark', []],
  ['pack.md', 'UTF-16', ['info file/utf-16']],
  ['pack.md', 'CRLF', []],
  ['catalog.yaml', 'bare CRs', ['info file/line-ends']],
  ['ruleset.json', 'Windows-1252', ['warning file/windows-1252']],
])('%s with %s gets the advice %j', async (file, form, advice) => {
  const { diagnostics } = await analyze(forms[form](new Map(samples).get(file)), { file });
  expect(diagnostics.map(({ severity, code }) => `${severity} ${code}`)).toEqual(advice);
});

test.each(
  [
    ['a.json', '', 'The document is empty.'],
    ['a.yaml', '\n', 'The document is empty.'],
    ['a.md', '', 'The document is empty.'],
    ['a.json', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), 'It is not a text file.'],
    ['a.json', '{ "name": "x" }', 'This does not look like a ruleset, pack or catalog.'],
    ['a.txt', 'Dear Ada,\nthank you.', 'This is some other kind of text.'],
    ['a.yaml', `a: ${'x'.repeat(5 * 1024 * 1024)}`, 'the limit of 5 MiB for YAML and Markdown'],
    ['a', `# Context Pack\n${'x'.repeat(5 * 1024 * 1024)}`, 'the limit of 5 MiB for YAML and Markdown'],
    ['a.json', '['.repeat(100_000), 'more than 200 levels'],
    ['a.yaml', '- '.repeat(100_000), 'more than 200 levels'],
  ].map(([file, input, words]) => ({ file, input, words })),
)('$file gets one plain sentence: $words', async ({ file, input, words }) => {
  expect((await analyze(input, { file })).diagnostics).toMatchObject([
    { severity: 'error', message: expect.stringContaining(words) },
  ]);
});
