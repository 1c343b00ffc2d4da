import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { fakeSecrets } from '../src/testing/secrets.ts';
import { runCommand, validate } from './support/command.ts';
import { altered, example, handMade, review } from './support/documents.ts';

const faulty = review.replace('"critical"', '"Critical"');
const doubtful = review.replace('"label"', '"lable"');
const read = (name) => readFileSync(test.info().outputPath(name));

test('a folder is searched as git sees it, with the rules of the folders above', () => {
  const files = {
    '.git/info/exclude': 'mine.json',
    '.gitignore': 'build/\n*.old.json\n',
    'agents/.gitignore': '!kept.old.json\n',
    ...Object.fromEntries(
      ['a.old.json', 'kept.old.json', 'mine.json', 'build/a.json', 'B.JSON', 'bare'].map((name) => [
        `agents/${name}`,
        review,
      ]),
    ),
    'agents/README.md': '# Agents\n\n## Task\nWords.',
    'agents/compose.yml': 'version: "3"\nservices: {}\n',
    'agents/tsconfig.json': '{ // loose\n "compilerOptions": {} }',
    'agents/LICENSE': 'MIT',
  };
  const found = (...paths) =>
    JSON.parse(validate(files, [...paths, '--format', 'json']).stdout).files.map(({ file }) => file);
  expect(found('agents', 'agents/bare')).toEqual(
    ['B.JSON', 'bare', 'kept.old.json'].map((name) => join('agents', name)),
  );
  expect(found('agents/build', 'agents/mine.json')).toHaveLength(2);
});

test('--max-warnings and --disable decide the exit code', () => {
  const status = (...flags) => validate({ 'a.json': doubtful }, ['a.json', ...flags]).status;
  expect([status(), status('--max-warnings', '1'), status('--max-warnings', '0')]).toEqual([0, 0, 1]);
  expect(status('--max-warnings', '0', '--disable', 'pack/no-title,schema/misspelt-key')).toBe(0);
  expect(validate({}, ['a.json', '--disable', 'schema/mispelt-key']).stderr).toContain(
    'Did you mean schema/misspelt-key?',
  );
  expect(status('--disable', 'syntax/invalid')).toBe(2);
});

test('--fix mends what is safe, in the file’s own form, and touches nothing else', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const files = {
    'a.json': utf16(handMade.replace('"required"', '"Required"').replace('"c"]', '"c", "c",]')),
    'comment.json': `// Why\n${review}`,
    'package.json': '{ "name": "x", }',
  };
  validate(files, ['a.json']);
  chmodSync(test.info().outputPath('a.json'), 0o640);
  const { status, stdout, stderr } = validate({}, ['.', 'package.json', '--fix']);
  expect([status, stderr]).toEqual([1, 'Fixed 3 problems in a.json.\n']);
  expect(stdout).toContain('JSON does not allow comments');
  expect([read('a.json'), String(read('comment.json')), String(read('package.json'))]).toEqual([
    utf16(handMade),
    files['comment.json'],
    files['package.json'],
  ]);
  expect(statSync(test.info().outputPath('a.json')).mode & 0o777).toBe(0o640);
  expect(readdirSync(test.info().outputPath())).toEqual(Object.keys(files));
});

test('--fix leaves alone what a disabled check would mend', () => {
  validate({ 'a.json': doubtful }, ['a.json', '--fix', '--disable', 'schema/misspelt-key']);
  expect(String(read('a.json'))).toBe(doubtful);
});

test('SARIF has a rule, a level, an address and a region for each problem', () => {
  const {
    version,
    runs: [{ tool, results }],
  } = JSON.parse(validate({ 'my 規.json': faulty }, ['my 規.json', '--format', 'sarif']).stdout);
  expect([version, tool.driver.rules[0].id]).toEqual(['2.1.0', 'schema/not-allowed']);
  const physicalLocation = {
    artifactLocation: { uri: 'my%20%E8%A6%8F.json' },
    region: { startLine: 11, startColumn: 19, endLine: 11, endColumn: 29 },
  };
  expect(results).toMatchObject([
    { ruleId: 'schema/not-allowed', ruleIndex: 0, level: 'error', locations: [{ physicalLocation }] },
  ]);
});

test('GitHub gets one annotation for each problem', () => {
  expect(
    validate({ 'a,b.json': review.replace('"critical"', '"5%"') }, ['a,b.json', '--format', 'github']).stdout,
  ).toMatch(
    /^::error file=a%2Cb\.json,line=11,col=19,title=schema\/not-allowed::.*"5%25" is not a severity.*\nChecked 1 file: 1 error\.\n$/,
  );
});

for (const format of ['text', 'json', 'sarif', 'github']) {
  test(`in ${format}, neither a name nor a text can give a command`, () => {
    const name = '::add-mask::\n::stop.json';
    const { stdout } = validate(
      { [name]: review.replace('"critical"', '"\\n::x::##[y]\u009b2J\\u001b[0m"') },
      [name, '--format', format],
    );
    expect(stdout.match(/^\s*::.{0,11}/gm)).toEqual(format === 'github' ? ['::error file='] : null);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}|##\[/u);
  });
}

test('a code frame marks wide signs rightly, cuts a long line, and never shows a secret', () => {
  const oneLine = JSON.stringify(JSON.parse(faulty.replace("author's branch", '日本語')));
  const [, source, marks] = validate({}, ['-'], oneLine).stdout.split('\n');
  expect(source).toMatch(/^ {4}1 \| ….{120}…$/);
  expect(marks.indexOf('^')).toBe(source.indexOf('"Critical"') + 3);

  const leaking = altered('new.pack.json', (pack) => (pack.goal = `Use ${fakeSecrets.github}`));
  for (const text of [leaking, leaking.replace(`${fakeSecrets.github}"`, `${fakeSecrets.github}" x`)]) {
    expect(validate({}, ['-'], text).stdout).toMatch(/^-:\d+:\d+: .*\nChecked 1 file/);
  }
});

test('help has examples, for each command', () => {
  for (const command of [
    [],
    ['serve'],
    ['validate'],
    ['preview'],
    ['convert'],
    ['diff'],
    ['import'],
    ['export'],
  ])
    expect(runCommand([...command, '--help']).stdout).toMatch(/\nExamples?:\n {2}contract-studio/);
});

test('a catalog that is named twice does not clash with itself', () => {
  expect(validate({ 'a.yaml': example('forum.catalog.yaml') }, ['.', './a.yaml']).stdout).toBe(
    'Checked 1 file: no problems.\n',
  );
});
