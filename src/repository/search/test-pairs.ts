import { stemOf } from '../paths.ts';
import type { IndexedFile } from './file-index.ts';
import { testedStemOf } from './file-roles.ts';
import { importsOf } from './imports.ts';
import { nearestTo, type PathEnds } from './path-ends.ts';

/** Languages that test each other count as one. */
function languageOf(path: string): string {
  return path
    .slice(path.lastIndexOf('.') + 1)
    .replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js')
    .replace(/^(?:kt|groovy|scala)$/, 'java');
}

/** The file that a test is named after. Among namesakes it is the one that the test imports, or else the nearest. */
export function testedBy(test: IndexedFile, ends: PathEnds): IndexedFile | undefined {
  if (test.role !== 'test') return undefined;
  const namesakes = ends
    .withStem(testedStemOf(test.path) ?? stemOf(test.path))
    .filter(
      ({ path, role }) =>
        (role === 'source' || role === 'example') && languageOf(path) === languageOf(test.path),
    );
  if (namesakes.length < 2) return namesakes[0];
  return importsOf(test, ends).find((file) => namesakes.includes(file)) ?? nearestTo(test.path, namesakes);
}

/** The nearest test that is named after a file. */
export function testOf(
  file: IndexedFile,
  tests: readonly IndexedFile[],
  ends: PathEnds,
): IndexedFile | undefined {
  const stem = stemOf(file.path);
  const own = tests.filter(
    (test) =>
      test.path.includes(stem) &&
      (testedStemOf(test.path) ?? stemOf(test.path)) === stem &&
      testedBy(test, ends) === file,
  );
  return nearestTo(file.path, own) ?? own[0];
}
