import { oncePer } from '../../../core/collections/memo.ts';
import { mapConcurrently } from '../../../core/collections/map-concurrently.ts';
import { isObject } from '../../../core/document/value.ts';
import { baseName } from '../../../core/syntax/file-names.ts';
import { parentOf } from '../../paths.ts';
import type { Repository } from '../../repository.ts';

/** A file that defines things to run: a package.json, a Makefile or a justfile. */
export interface Manifest {
  readonly path: string;
  readonly folder: string;
  readonly scripts: readonly string[];
  /** False if it may define more than `scripts`, as one that does not parse or that computes its targets does. */
  readonly isComplete: boolean;
}

export interface Package extends Manifest {
  readonly name: string | undefined;
  /** Its dependencies and its own executables, which a package manager may run instead of a script. */
  readonly programs: readonly string[];
}

function keysOf(value: unknown): string[] {
  return isObject(value) ? Object.keys(value) : [];
}

function parseObject(text: string): Readonly<Record<string, unknown>> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function readPackage(text: string): Omit<Package, 'path' | 'folder'> {
  const json = parseObject(text);
  const programs = ['dependencies', 'devDependencies', 'bin'].flatMap((key) => keysOf(json?.[key]));
  return {
    name: typeof json?.name === 'string' ? json.name : undefined,
    scripts: keysOf(json?.scripts),
    programs: programs.flatMap((name) => name.replace(/^@/, '').split('/')),
    isComplete: json !== undefined,
  };
}

function readMakefile(text: string): Pick<Manifest, 'scripts' | 'isComplete'> {
  const lines = text.replaceAll('\\\n', ' ');
  const targets = [...lines.matchAll(/^(?!\t)([^\n:=#]+):(?!:?=)/gm)].flatMap(([, names = '']) =>
    names.trim().split(/\s+/),
  );
  const includesMore = /^ *[-s]?include\s+(?!\S*\.env\b)|\$[({]eval\b/m.test(lines);
  return {
    scripts: targets.filter((name) => !name.startsWith('.')),
    // A pattern such as "%.o" matches only the names of files, and those are never reported.
    isComplete:
      !includesMore && !targets.some((name) => /^\.DEFAULT$|^[\w-]*(?:%[\w-]*$|\$[^/.]*$)/.test(name)),
  };
}

function readJustfile(text: string): Pick<Manifest, 'scripts' | 'isComplete'> {
  const names = text.matchAll(/^(?:alias|mod\??) +([\w-]+)|^@?([\w-]+)(?![^\n:]*:=)(?=[^\n]*:)/gm);
  return {
    scripts: [...names].map(([, declared, recipe]) => declared ?? recipe ?? ''),
    isComplete: !/^(?:import\??\s|set\s+fallback)/m.test(text),
  };
}

function manifestsNamed<Read extends Pick<Manifest, 'isComplete'>>(
  name: RegExp,
  read: (text: string) => Read,
): (repository: Repository) => Promise<(Read & Pick<Manifest, 'path' | 'folder'>)[]> {
  return oncePer((repository: Repository) =>
    mapConcurrently(
      repository.files.filter((path) => name.test(baseName(path))),
      async (path) => {
        const text = await repository.text(path);
        const manifest = read(text ?? '');
        return {
          ...manifest,
          isComplete: manifest.isComplete && text !== undefined,
          path,
          folder: parentOf(path),
        };
      },
    ),
  );
}

export const packagesOf = manifestsNamed(/^package\.json$/, readPackage);
export const makefilesOf = manifestsNamed(/^(?:GNUm|[Mm])akefile$/, readMakefile);
export const justfilesOf = manifestsNamed(/^\.?justfile$/i, readJustfile);
