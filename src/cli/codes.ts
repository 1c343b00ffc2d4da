import manual from '../../docs/checks.md?raw';

/** Every diagnostic code with its example, from the tables of the manual, so that there is one list. */
export const examplesByCode: ReadonlyMap<string, string> = new Map(
  Array.from(
    manual.matchAll(/^\| `(\w+\/[\w-]+)` +\| \w+ +\| (.*?) +\|$/gm),
    ([, code = '', example = '']) => [code, example],
  ),
);

/** With one of these, nothing else was checked. Hiding it would make the file look clean. */
export const stoppingCodes: readonly string[] = [
  'syntax/invalid',
  'syntax/too-deep',
  'syntax/too-large',
  'syntax/too-many-aliases',
  'file/unreadable',
  'file/unknown-contract',
];
