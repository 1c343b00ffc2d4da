import { stemOf } from '../paths.ts';
import type { IndexedFile } from './file-index.ts';

/** Finds files by their names, or by the ends of their paths. */
export class PathEnds {
  readonly #byStem = new Map<string, IndexedFile[]>();

  constructor(files: Iterable<IndexedFile>) {
    for (const file of files) {
      const namesakes = this.#byStem.get(stemOf(file.path)) ?? [];
      namesakes.push(file);
      this.#byStem.set(stemOf(file.path), namesakes);
    }
  }

  /** The files of this name, whatever their extension. */
  withStem(stem: string): readonly IndexedFile[] {
    return this.#byStem.get(stem) ?? [];
  }

  /** The file at this path, or else all whose paths end with it. */
  endingWith(end: string): IndexedFile[] {
    const namesakes = this.withStem(stemOf(end));
    const exact = namesakes.filter(({ path }) => path === end);
    return exact.length > 0 ? exact : namesakes.filter(({ path }) => path.endsWith(`/${end}`));
  }
}

/** The file whose folders have most in common with a path's. Returns undefined if several are equally near. */
export function nearestTo(path: string, files: readonly IndexedFile[]): IndexedFile | undefined {
  const own = new Set(path.split('/').slice(0, -1));
  const [first, second] = files
    .map((file) => {
      const folders = file.path.split('/').slice(0, -1);
      const shared = folders.filter((folder) => own.has(folder)).length;
      return { file, shared, other: folders.length - shared };
    })
    .toSorted((a, b) => b.shared - a.shared || a.other - b.other);
  return first?.shared === second?.shared && first?.other === second?.other ? undefined : first?.file;
}
