import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** In bytes of gzip: the script that must arrive before the first edit. */
const budget = 250_000;

/** Fails the build when the entry, with all that it imports at once, outgrows the budget. */
export function budgetPlugin(): Plugin {
  return {
    name: 'budget',
    writeBundle(_options, bundle): void {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports } of needed) {
        for (const chunk of chunks.filter(({ fileName }) => imports.includes(fileName))) needed.add(chunk);
      }
      const size = [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      if (size > budget)
        this.error(
          `The script before the first edit is ${size} bytes of gzip, and ${budget} are allowed. Load more of it on demand.`,
        );
    },
  };
}
