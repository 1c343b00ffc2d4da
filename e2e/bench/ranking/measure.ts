import { stemOf } from '../../../src/repository/paths.ts';
import { indexRepository } from '../../../src/repository/search/file-index.ts';
import { scoreFiles } from '../../../src/repository/search/score-files.ts';
import { suggestFiles } from '../../../src/repository/search/suggest-files.ts';
import { createTermCounter } from '../../../src/repository/search/terms.ts';
import { fixesOf, isSource, checkouts } from './fixes.ts';

const fixesPerClone = 50;

/** The same terms, in the text of the source files alone. */
function plainBm25(index, task) {
  const sources = [...index.files.values()].filter(({ path }) => isSource(path));
  const weights = new Map([...createTermCounter()(task).keys()].map((term) => [term, 1]));
  return scoreFiles(sources, weights, { text: 1 })
    .toSorted((a, b) => b.score - a.score)
    .map(({ file }) => file.path);
}

const suggested = (index, task) => suggestFiles(index, { task }).map(({ path }) => path);

async function measureClone(clone) {
  const checkOut = checkouts(clone);
  const results = [];
  let index;
  for (const { parent, subject, message, fixed } of fixesOf(clone, fixesPerClone)) {
    index = await indexRepository(await checkOut(parent), index);
    const finds = (rank, task) =>
      rank(index, task)
        .slice(0, 5)
        .some((path) => fixed.includes(path));
    results.push({
      namesFile: fixed.some((path) => message.includes(`${stemOf(path)}.${path.split('.').at(-1)}`)),
      message: finds(suggested, message),
      'message, BM25': finds(plainBm25, message),
      subject: finds(suggested, subject),
      'subject, BM25': finds(plainBm25, subject),
    });
  }
  return results;
}

function summarize(results) {
  const shares = ['message', 'message, BM25', 'subject', 'subject, BM25'].map((column) => {
    const hits = results.filter((result) => result[column]).length;
    return [column, `${hits} (${Math.round((100 * hits) / results.length)}%)`];
  });
  return { fixes: results.length, ...Object.fromEntries(shares) };
}

/** Prints how often a file that a fix changed is among the first five for its message, in the tree before the fix. */
export async function measure(clones) {
  const byClone = new Map();
  for (const clone of clones) byClone.set(clone, await measureClone(clone));
  const all = [...byClone.values()].flat();
  const rows = [...byClone, ['All', all], ['No fixed file named', all.filter(({ namesFile }) => !namesFile)]];
  console.table(Object.fromEntries(rows.map(([name, results]) => [name, summarize(results)])));
}
