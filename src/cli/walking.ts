import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { mayBeDocument } from '../contracts/syntaxes.ts';
import { isIgnored, withIgnoreFile, type IgnoreRules } from '../core/ignoring.ts';
import { say } from './printable.ts';
import { reasonFor } from './system-errors.ts';

export interface Input {
  readonly file: string;
  /** True when it was found in a folder, and so may well be unrelated. */
  readonly found: boolean;
}

/** A folder as git sees it: its path from the top of the repository, and the rules in force in it. */
interface Scope {
  readonly base: string;
  readonly rules: readonly IgnoreRules[];
}

function textOrNothing(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(() => '');
}

async function entered(folder: string, { base, rules }: Scope): Promise<Scope> {
  return { base, rules: withIgnoreFile(rules, base, await textOrNothing(join(folder, '.gitignore'))) };
}

/** Nothing outside a repository. */
async function scopeInRepository(folder: string): Promise<Scope | undefined> {
  if (existsSync(join(folder, '.git')))
    return entered(folder, {
      base: '',
      rules: withIgnoreFile([], '', await textOrNothing(join(folder, '.git', 'info', 'exclude'))),
    });
  const outer = dirname(folder) === folder ? undefined : await scopeInRepository(dirname(folder));
  if (!outer) return undefined;
  const base = `${outer.base}${basename(folder)}/`;
  // A folder that was asked for by name is searched even if it is ignored.
  return entered(folder, { base, rules: isIgnored(base, outer.rules) ? [] : outer.rules });
}

async function filesUnder(folder: string, { base, rules }: Scope): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    say([`note: Passed over ${folder}. ${reasonFor(error)}`], process.stderr);
    return [];
  });
  const files: string[][] = [];
  for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    const [path, inner] = [join(folder, name), base + name + (entry.isDirectory() ? '/' : '')];
    if (name === '.git' || name === 'node_modules' || isIgnored(inner, rules)) continue;
    // A link to a file counts. A link to a folder could lead in a circle.
    if (entry.isDirectory()) files.push(await filesUnder(path, await entered(path, { base: inner, rules })));
    else if (mayBeDocument(name) && (await stat(path).catch(() => undefined))?.isFile()) files.push([path]);
  }
  return files.flat();
}

/** Each file once: those named, and under each folder those that could be documents. */
export async function inputsAt(paths: readonly string[]): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const path of paths) {
    if (path === '-' || !(await stat(path).catch(() => undefined))?.isDirectory()) {
      inputs.set(resolve(path), { file: path, found: false });
      continue;
    }
    const scope = (await scopeInRepository(resolve(path))) ?? (await entered(path, { base: '', rules: [] }));
    for (const file of await filesUnder(path, scope))
      if (!inputs.has(resolve(file))) inputs.set(resolve(file), { file, found: true });
  }
  return [...inputs.values()];
}
