import { expect, test } from 'vitest';
import { toolOutputs } from '../../../testing/tool-outputs.ts';
import { readMaterial } from './read.ts';

const places = (text) =>
  readMaterial(text).mentions.map(
    ({ path, lines, isLibrary, change }) =>
      `${path}${lines ? `:${lines.first}` : ''}${lines?.last > lines?.first ? `-${lines.last}` : ''}${isLibrary ? ' library' : ''}${change ? ` ${change}` : ''}`,
  );

test.each([
  ['vitest', ['test/cart.test.ts', 'src/cart.ts:2', 'test/cart.test.ts:3']],
  ['jest', ['src/cart.test.js', 'C:/My Work/shop/src/cart.test.js:4']],
  ['mocha', ['test/cart.js:9', 'node:internal/timers:483 library']],
  ['nodeTest', ['test/cart.mjs:2', '/home/ada/my shop/src/cart.js:2']],
  ['node', ['/srv/shop/cart.js:2']],
  ['browser', ['src/Cart.tsx:12', 'app/(shop)/page.tsx:8', 'node_modules/.vite/deps/react.js:90 library']],
  [
    'python',
    ['/usr/lib/python3.13/json/__init__.py:346 library', '/srv/shop/cart.py:3', '/srv/shop/main.py:9'],
  ],
  ['pytest', ['tests/test_cart.py:3', 'tests/test_cart.py']],
  ['maven', ['com/shop/Cart.java:21', 'java/lang/reflect/Method.java:580 library', 'com/shop/Store.kt:7']],
  ['gradle', ['CartTest.java:12']],
  [
    'go',
    ['cart_test.go:12', '/usr/local/go/src/testing/testing.go:1632 library', '/home/ada/shop/cart.go:8'],
  ],
  ['cargo', ['src/cart.rs:20', '/rustc/5980/library/core/src/panicking.rs:80 library', 'src/check.rs:4']],
  [
    'compilers',
    ['src/a.ts:3', 'src/b.ts:4', 'lib/c.c:5', '/ci/shop/D.java:6', 'src/e.rs:7', '/ci/shop/f.js:8'],
  ],
  ['status', ['src/a.ts', 'src/b.ts', 'café.md added']],
  ['grep', ['src/a.ts:3', 'src/b.ts:4', 'src/b.ts:9']],
  ['diff', ['src/a.ts:10-12', 'src/a.ts:40-48', 'old.ts deleted', 'd e.md']],
  ['issue', ['src/routes/pay.ts:4-9', 'cart.ts:12', 'src/tax.ts:7', '/srv/shop/src/cart.ts:2']],
])('the files of %s', (name, expected) => {
  expect(places(toolOutputs[name])).toEqual(expected);
});

test.each([
  ['vitest', 'Fix the failing test "adds up".', ['npm test'], /^FAIL .*\nTypeError.*cart\.test\.ts:3:1$/s],
  [
    'jest',
    'Fix the failing test "cart › adds up".',
    ['npx jest cart'],
    /^FAIL .*Received: 2.*<anonymous>\)$/s,
  ],
  ['mocha', 'Fix the failing test "cart adds up".', [], /^1\) cart.*2 == 3/s],
  ['nodeTest', 'Fix the failing test "adds up".', ['node --test'], /^test at .*items is undefined/s],
  ['node', 'Fix this error: TypeError: items is undefined', [], /^TypeError.*1:35$/s],
  ['python', 'Fix this error: ValueError: no cart', [], /^Traceback.*no cart$/s],
  [
    'pytest',
    'Fix the failing test "test_total".',
    ['python -m pytest -k "cart and total"'],
    /def test_total.*AssertionError$/s,
  ],
  [
    'maven',
    'Fix the failing test "com.shop.CartTest.addsUp".',
    ['./mvnw -q test'],
    /no cart.*Caused by.*3 more$/s,
  ],
  ['gradle', 'Fix the failing test "CartTest > addsUp()".', [], /CartTest\.java:12$/],
  ['go', 'Fix the failing test "TestTotal".', ['go test ./...'], /^--- FAIL.*want 3.*cart\.go:8$/s],
  [
    'cargo',
    'Fix the failing test "cart::adds_up".',
    ['cargo test'],
    /^---- cart.*total == 3.*check\.rs:4:5$/s,
  ],
])('the task, command and error of %s', (name, task, testCommands, error) => {
  expect(readMaterial(toolOutputs[name])).toMatchObject({
    task,
    testCommands,
    errors: [expect.stringMatching(error)],
  });
});

test.each(['diff', 'status', 'grep'])('a %s has no task and no error', (name) => {
  expect(readMaterial(toolOutputs[name])).toMatchObject({ task: '', errors: [], testCommands: [] });
});

test("an issue's task keeps its words and code, without its log, comments and empty headings", () => {
  const { task, errors, testCommands } = readMaterial(toolOutputs.issue);
  expect(task).toMatch(/^Checkout crashes on an empty cart\n\nSteps to reproduce:\n\nWith Node/);
  expect(task).toMatch(/```js\ntotal\(\{\}\);\n```\n\nExpected behavior:\n\nA total of 0\.$/);
  expect(errors).toEqual(['TypeError: items is undefined\n    at total (/srv/shop/src/cart.ts:2:17)']);
  expect(testCommands).toEqual(['npm test -- cart']);
});

test.each([
  ['Login broken', 'It began after the upgrade.'],
  ['保存すると落ちます。', '直してください。'],
])('the words %j around a trace without a fence are the task', (before, after) => {
  const { task, errors } = readMaterial(`${before}\nError: no cart\n    at total (a.js:1:1)\n${after}`);
  expect([task, errors]).toEqual([`${before}\n\n${after}`, ['Error: no cart\n    at total (a.js:1:1)']]);
});

test.each([
  ['colours', (line) => `\u001b[31m${line}\u001b[39m`],
  ['colours without their escapes', (line) => `[31m${line}[39m`],
  ['CRLF', (line) => `${line}\r`],
  ['no-break spaces', (line) => line.replaceAll(' ', '\u00a0')],
  ['GitHub Actions', (line) => `test\tRun tests\t2026-01-02T03:04:05.1234567Z ${line}`],
  ['Jenkins', (line) => `[2026-01-02T03:04:05.123Z] ${line}`],
  ['BuildKit', (line) => `#12 3.41 ${line}`],
  ['Compose', (line) => `web-1  | ${line}`],
  ['Turborepo', (line) => `@shop/web:test: ${line}`],
])('%s change nothing', (_name, decorate) => {
  for (const text of Object.values(toolOutputs))
    expect(readMaterial(`\ufeff${text.split('\n').map(decorate).join('\n')}`)).toEqual(readMaterial(text));
});

test.each([
  'Vue.js, React/Next.js and console.log(x) at 10:30:15, v1.2.3, i.e. TCP/IP',
  'See https://example.com/a.js, www.example.org/b.md or ada@example.com',
  'connect ECONNREFUSED 127.0.0.1:5432\nlocalhost:3000:1',
  'Error: x\n    at <anonymous>:1:1\n    at foo (native)\n  File "<stdin>", line 1',
  'It calls response.json() and this.c, at 5 km/h, for /index.json.',
])('%j names no file', (text) => {
  expect(places(text)).toEqual([]);
});

test.each([
  'npm test fails on main',
  'jest 29.1.0',
  'We use `vitest` here.',
  '$ npm install',
  '$ rm -rf test',
  'make test cases shorter',
])('%j shows no test command', (text) => {
  expect(readMaterial(text).testCommands).toEqual([]);
});

test('a long report says what was left out', () => {
  const frames = (folder) =>
    Array.from({ length: 100 }, (_, index) => `    at f (${folder}/a.js:${index + 1}:1)`).join('\n');
  expect(readMaterial(`Error: x\n${frames('node_modules')}`).errors[0]).toMatch(
    /:1:1\)\n {4}… 99 more library frames$/,
  );
  expect(readMaterial(`Error: x\n${frames('src')}`).errors[0]).toMatch(/… 41 more lines\n.*:100:1\)$/s);
});

test.each(['Error:', 'Uncaught exceptions close the page.', 'Found 3 errors in the form.'])(
  'the words %j stay in the task',
  (text) => {
    expect(readMaterial(text)).toMatchObject({ task: text, errors: [] });
  },
);

test("a commit's message is the task of its diff", () => {
  const commit = 'commit 1a2b3c4d\nAuthor: Ada <ada@example.com>\nDate:   Mon Jan 1\n\n    Round the total\n';
  expect(readMaterial(`${commit}\n${toolOutputs.diff}`).task).toBe('Round the total');
});

test.each(['src/a.ts:const total = 1;', ' src/a.ts | 4 ++--\n 1 file changed, 2 insertions(+)'])(
  '%j lists a file',
  (text) => {
    expect(readMaterial(text)).toMatchObject({ task: '', mentions: [{ path: 'src/a.ts' }] });
  },
);

test("what Yarn and the tests themselves print is not the author's task", () => {
  const before = 'yarn run v1.22.19\nstdout | test/cart.test.ts > adds up\nloading the cart now\n';
  const after = '\nerror Command failed with exit code 1.\ninfo Visit https://example.com for the manual.';
  expect(readMaterial(before + toolOutputs.vitest + after).task).toBe('Fix the failing test "adds up".');
});

test("a diff's damaged header costs only its own file", () => {
  expect(places(`diff --git x\nrename to b.md\n${toolOutputs.diff}`)).toEqual(places(toolOutputs.diff));
});

test.each([
  [
    'output before an error',
    '```\nWaiting for the browser\nError: timed out\n```',
    'Waiting for the browser',
  ],
  ['the expected output', '```\nWelcome back\nPASS\n```', '```\nWelcome back\nPASS\n```'],
  ['a workaround', '```diff\n--- a/a.ts\n+++ b/a.ts\n@@ -1 +1 @@\n-wait(5)\n+wait(50)\n```', '+wait(50)'],
  ['a summary', '<details><summary>Only behind a proxy</summary>', 'Only behind a proxy'],
  ['a ticked line', '✓ works on Linux', '✓ works on Linux'],
  ['an unknown tool', '$ shop build\nCould not resolve "x"', 'Could not resolve "x"'],
  ['words under an error', 'Error: no cart\nPlease do not change the API.', 'Please do not change the API.'],
  [
    'a comment in code',
    '<!-- form\ntext -->\n```html\n<!-- slot -->\n```',
    '\n\n```html\n<!-- slot -->\n```',
  ],
])("an issue's task keeps %s", (_name, text, kept) => {
  expect(readMaterial(`Login hangs\n\n${text}`)).toMatchObject({
    task: expect.stringContaining(kept),
    unquotedLines: 0,
  });
});

test('lines that are quoted nowhere are counted', () => {
  expect(readMaterial('--- a/a.ts\n+++ b/a.ts\n@@ -1 +1 @@\n-a\n+b').unquotedLines).toBe(5);
});

test("an unknown tool's output is the error", () => {
  expect(readMaterial('$ shop build\nno-such-target 7').errors).toEqual(['no-such-target 7']);
});

test.each([
  [
    'Traceback (most recent call last):\n  File "a.py", line 3, in f\n    get()\nshop.DoesNotExist: no cart',
    'shop.DoesNotExist: no cart',
  ],
  ["thread 'main' panicked at a.rs:4:1:\nno cart", "thread 'main' panicked at a.rs:4:1: no cart"],
  [
    'Caught panic:\n\nruntime error: nil map\n\ngoroutine 1 [running]:\nmain.f()\n\t/a/b.go:2 +0x5e',
    'runtime error: nil map',
  ],
  ['warning: unused\n --> a.rs:2:9\n\nerror[E0308]: wrong type\n --> b.rs:4:1', 'error[E0308]: wrong type'],
  ['Mar 23 09:42:24 vm java[311]: java.lang.IllegalStateException: x', 'java.lang.IllegalStateException: x'],
])('the task of %j states the error', (text, error) => {
  expect(readMaterial(text).task).toBe(`Fix this error: ${error}`);
});

test.each([
  '    at o (https://shop.example.com/assets/index-Bx3f9a.js:1:2345)',
  '    at o (https://cdn.example.com/npm/react@18/react.js:1:2)',
  '\t/var/cache/go/tea.dev/tea/v2@v2.0.0/tea.go:12 +0x151',
])("%j is not the project's source", (text) => {
  expect(readMaterial(text).mentions).toMatchObject([{ isLibrary: true }]);
});

test('a failure that node:test prints twice is quoted once', () => {
  const report = '✖ adds (2ms)\n  Error: x\n      at f (a.js:2:1)';
  const { errors } = readMaterial(`${report}\n\n✖ failing tests:\n\ntest at a.js:1:1\n${report}`);
  expect(errors).toEqual([`test at a.js:1:1\n${report}`]);
});

test('a path with a masked folder is still a path', () => {
  expect(places('Error: x\n    at f (/home/<user>/shop/a.js:2:1)')).toEqual(['/home/user/shop/a.js:2']);
});

test.each([
  ['jest', '  console.log\n    loading\n\n      at log (src/log.js:3:9)\n\n'],
  ['pytest', '=== warnings summary ===\nshop/old.py:3\n  DeprecationWarning: old\n=== FAILURES ===\n'],
])('what %s prints beside its failures gives no file, error or task', (name, aside) => {
  const { unquotedLines, ...material } = readMaterial(aside + toolOutputs[name]);
  expect(readMaterial(toolOutputs[name])).toMatchObject(material);
  expect(unquotedLines).toBeGreaterThanOrEqual(2);
});

test.each(['FAILED tests/test_tax.py::test_tax - KeyError', '[ERROR]   TaxTest.rounds:12 expected: <3>'])(
  'the summary %j is quoted where its report is missing',
  (summary) => {
    expect(readMaterial(`Error: x\n    at f (a.js:1:1)\n${summary}`).errors[1]).toBe(summary);
  },
);

test.each([
  ['### Describe the bug\n\nLogin hangs\n\n### Version\n\n2', 'Login hangs\n\nVersion:\n\n2'],
  ['## 🐛 Bug description\nLogin hangs', 'Login hangs'],
  ['**Describe the bug**\r\nLogin hangs', 'Login hangs'],
  ['Describe the bug:\nLogin hangs', 'Login hangs'],
  ['**Describe the bug:** Login hangs', 'Login hangs'],
  ['### Version\n\n2\n\n### What happened?\n\nLogin hangs', 'Login hangs\n\nVersion:\n\n2'],
  ['# Login hangs\n\n### Description\n\nAlways', 'Login hangs\n\nDescription:\n\nAlways'],
])("a template's label does not start the task of %j", (text, task) => {
  expect(readMaterial(text).task).toBe(task);
});

test.each(['    at div\n    at main\n', ''])(
  "React's warning stays with its component stack %j",
  (elements) => {
    const warning = 'Warning: Each child in a list should have a unique "key" prop.';
    const output = `${warning}\n${elements}    at Home (webpack-internal:///./pages/index.tsx:20:11)`;
    expect(readMaterial(output)).toMatchObject({ task: `Fix this error: ${warning}`, errors: [output] });
  },
);
