import { anyOf } from '../../../core/text/any-of.ts';
import type { Reading } from './line.ts';
import { mentionOf } from './paths.ts';

const failures: readonly RegExp[] = [
  // Vitest and Jest
  /^FAIL +(?:\|[^|]+\| +|[\w-]+ +)?(?<path>\S+\.\w+)(?: > (?<test>.+)| \[.*\]| \([\d.]+ ?m?s\))?$/,
  /^● (?!Console$)(?:Test suite failed to run|(?<test>.+))$/,
  // Playwright
  /^\d+\) (?:\[[^\]]+\] › )?(?<path>\S+):(?<line>\d+):\d+ › (?<test>[^─]+)/,
  // node:test and TAP
  /^(?:test at |location: ')(?<path>.+?):(?<line>\d+):\d+'?$/,
  /^[✖✕×✗] (?!failing tests:|\d+ problems?)(?<test>.+?)(?: \([\d.]+ ?m?s\)| \d+ms)?$/,
  /^not ok \d+ (?:- )?(?<test>.+)$/,
  // pytest and unittest
  /^(?:FAILED|ERROR) (?<path>\S+\.py)(?:::(?<test>\S+))?(?: - .*)?$/,
  /^(?<path>\S+\.py)::(?<test>\S+) (?:FAILED|ERROR)\b/,
  /^_{3,} (?:ERROR collecting (?<path>\S+)|(?<test>[^_\s].*?)) _{3,}$/,
  /^(?:FAIL|ERROR): (?<test>\w+) \([\w.]+\)$/,
  // go test and cargo test
  /^--- FAIL: (?<test>\S+)/,
  /^---- (?<test>.+) stdout ----$/,
  /^test (?<test>\S+) \.\.\. FAILED$/,
  // Maven and Gradle
  /^(?!Tests run)(?<test>\S+) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$/,
  /^(?<test>[A-Z]\w*(?:Tests?|IT)\.\w+):\d+(?:->\S+)? \S/,
  /^(?<test>\w\S* > .+) FAILED$/,
];

/** What a runtime or pytest prints before an exception's class. */
const exceptionPrefix = anyOf(
  /Uncaught (?:\(in promise\) )?/,
  /Unhandled \w+:? /,
  /Caused by: /,
  /Exception in thread "[^"]*" /,
  /E {2,}/,
);
/** Such as `java.io.IOException` or `TypeError [ERR_INVALID_URL]`. */
const exceptionClass = /(?:[a-z_][\w$]*\.)*(?:[A-Z][\w$]*)?(?:Error|Exception)(?: \[\w+\])?/;
/** A lone "Error:" is a person's label. */
const exception = new RegExp(
  `^(?!(?:Error|Exception):?$)${exceptionPrefix}?${exceptionClass.source}(?::(?: |$)|$)`,
);

const messages: readonly RegExp[] = [
  exception,
  /^(?:Exception in thread "|(?:\S+:\d+ )?Uncaught (?:\(in promise\)|\w+:)|Traceback \(most recent call last\):|E {3,}\S|npm (?:ERR!|error) )/,
  /^(?:panic|runtime error|fatal error|fatal|error(?:\[\w+\]| TS\d+)?|FATAL(?: ERROR)?): \S/,
  /^(?:Segmentation fault|expect\(\w+\)\.|assertion .*failed|Failed to execute goal )/,
];

const rustPanic = /^thread '[^']*'(?: \(\d+\))? panicked at (?:'.*', )?(?<path>\S+?):(?<line>\d+):\d+:?$/;

/** A tool's progress lines and summaries. */
const noise: readonly RegExp[] = [
  // Vitest, Jest, Mocha and TAP
  /^(?:⎯{3}|={3,} .* ={3,}$|={20,}$|-{20,}$|[✓✔√ℹ↓] |PASS(?: |$)|RUN +v\d|DEV +v\d|❯ \S+ \(\d+ tests?|✖ (?:failing tests:|\d+ problems?))/,
  /^(?:Test Files|Tests|Test Suites|Snapshots|Start at|Duration|Time)(?:: +| {2,})\d|^Ran (?:all test suites|\d+ tests? in)/,
  /^(?:\d+ (?:passing|failing|pending|passed|failed)(?: \(.*\))?$|TAP version|ok \d+ - |1\.\.\d+$|# (?:Subtest:|(?:tests|suites|pass|fail) \d+$))/,
  // pytest and unittest
  /^(?:platform \w+ -- |rootdir: |collected \d+ item|\S+\.py[ :].*\[ *\d+%\]$|FAILED \(\w+=\d)/,
  // go test
  /^(?:=== (?:RUN|PAUSE|CONT) |--- (?:PASS|SKIP): |FAIL$|(?:FAIL|ok)\s+\S+\s+(?:[\d.]+s|\(cached\)|\[.*\])$|exit status \d)/,
  // Cargo and rustc
  /^(?:running \d+ tests?$|test \S+ \.\.\. (?:ok|ignored)|test result: |failures:$)/,
  /^(?:(?:Compiling|Checking) \S+ v\d|Finished .* target|Running (?:unittests|tests\/))/,
  /^(?:note: (?:run with|Some details)|For more information about (?:this|an) error|error: (?:aborting due|could not compile|test failed))/,
  // Maven and Gradle
  /^(?:\[INFO\]|Tests run: \d|BUILD (?:FAILED|FAILURE|SUCCESS)|> Task :|FAILURE: Build|\d+ tests? completed)/,
  // Node.js and tsc
  /^(?:Node\.js v\d+\.\d+\.\d+$|Found \d+ errors?(?:\.| in (?:\S+:\d|\d+ files?|the same file)))/,
  // GitHub Actions, package managers, and the headings of a test's console output
  /^(?:(?:Error: )?Process completed with exit code|ELIFECYCLE)/,
  /^(?:yarn run v\d|error Command failed with exit code|info Visit https:|Done in [\d.]+s|std(?:out|err) \| \S|console\.(?:log|info|debug|warn|error)$)/,
  // git log and git status
  /^(?:commit [\da-f]{7,64}(?: \(.*\))?$|Author: .*<.*>$|Date: {3}\w|\d+ files? changed, )/,
  /^(?:On branch \S+$|Your branch is |## \S+\.\.\.\S+|\(use "git |no changes added to commit)/,
  /^(?:Changes (?:not staged for commit|to be committed)|Untracked files|Unmerged paths):/,
];

export function isNoise(text: string): boolean {
  return noise.some((pattern) => pattern.test(text));
}

/** Reads a trimmed line that names a failing test or states an error. */
export function readFailure(text: string): Reading | undefined {
  for (const pattern of failures) {
    const groups = pattern.exec(text)?.groups;
    if (!groups) continue;
    const { path = '', line } = groups;
    const test = groups.test?.trim();
    const mention = mentionOf('test', path, test ? `Failing test: ${test}` : 'Failing test', line);
    return { role: 'failure', test, mention };
  }
  const panic = rustPanic.exec(text)?.groups;
  if (panic)
    return { role: 'message', mention: mentionOf('frame', panic.path ?? '', 'Panicked here', panic.line) };
  return messages.some((pattern) => pattern.test(text)) ? { role: 'message' } : undefined;
}
