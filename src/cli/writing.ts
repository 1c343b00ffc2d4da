import { existsSync } from 'node:fs';
import {
  access,
  chmod,
  constants,
  lstat,
  mkdir,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** A reader sees the old file or the new one, never a part. A link keeps pointing where it did, and the mode stays. */
export async function writeAtomically(path: string, content: Uint8Array | string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.tmp`;
  await mkdir(dirname(target), { recursive: true });
  // Renaming over a read-only file would succeed, against its owner's wish.
  if (existsSync(target)) await access(target, constants.W_OK);
  try {
    const old = await stat(target).catch(() => undefined);
    await writeFile(draft, content, { flag: 'wx', mode: old?.mode });
    // The umask may have narrowed the mode.
    if (old) await chmod(draft, old.mode);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** The first link on the way from a folder to a path under it. Writing through one could land anywhere. */
export async function linkOnTheWay(folder: string, path: string): Promise<string | undefined> {
  let reached = folder;
  for (const name of path.split('/')) {
    reached = join(reached, name);
    if ((await lstat(reached).catch(() => undefined))?.isSymbolicLink()) return reached;
  }
  return undefined;
}
