import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { syntaxByName } from '../contracts/syntaxes.ts';
import { decodeFile, refuseOversize, UnreadableFile } from '../core/file/encoding.ts';
import { isObject } from '../core/value.ts';
import { messageOf } from '../core/wording.ts';

export interface Input {
  readonly file: string;
  /** True when it was found in a folder, and so may well be unrelated. */
  readonly found: boolean;
}

const reasons: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EACCES: 'You may not read it.',
  EISDIR: 'It is a folder.',
};

/** The path itself, or for a folder the files under it that could be documents. */
export async function inputsAt(path: string): Promise<Input[]> {
  const stats = path === '-' ? undefined : await stat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return [{ file: path, found: false }];
  return (await filesUnder(path)).map((file) => ({ file, found: true }));
}

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files: string[] = [];
  for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isFile() && syntaxByName(entry.name)) files.push(path);
    if (entry.isDirectory() && entry.name !== 'node_modules' && entry.name !== '.git')
      files.push(...(await filesUnder(path)));
  }
  return files;
}

/** The text of a file, or of standard input for "-". Throws an `UnreadableFile`. */
export async function readText(file: string): Promise<string> {
  try {
    if (file !== '-') refuseOversize((await stat(file)).size);
    return decodeFile(file === '-' ? await readStandardInput() : await readFile(file)).text;
  } catch (error) {
    const code = isObject(error) ? String(error.code) : '';
    throw new UnreadableFile(reasons[code] ?? messageOf(error));
  }
}

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    refuseOversize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
