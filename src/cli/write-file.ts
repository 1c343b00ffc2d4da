import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { access, constants, lstat, mkdir, open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const interrupts = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const temporaryFiles = new Set<string>();

/** Cleans up, and then lets the signal end the process as it would have. */
function onInterrupt(signal: NodeJS.Signals): void {
  for (const path of temporaryFiles) rmSync(path, { force: true });
  process.kill(process.pid, signal);
}

/**
 * Replaces a file so that a reader sees the old content or the new, never a part. Links, the mode and the owner stay.
 * The packages `write-file-atomic` and `atomically` were tried and are not used: both treat a short write, as on a
 * full disk, as a success, and so replace the file with a truncated copy.
 */
export async function writeAtomically(path: string, content: Uint8Array | string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  // Renaming over a read-only file would succeed, against its owner's wish.
  if (old) await access(target, constants.W_OK);
  else await mkdir(dirname(target), { recursive: true });

  // Not derived from the target's name, which may already be as long as a name can be.
  const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
  temporaryFiles.add(temporary);
  // The listeners stay afterwards, because removing one discards a signal that is waiting for it.
  for (const signal of interrupts)
    if (!process.listeners(signal).includes(onInterrupt)) process.once(signal, onInterrupt);
  try {
    // Created synchronously, so that it cannot appear after an interrupt has cleaned up.
    writeFileSync(temporary, '', { flag: 'wx', mode: old && 0o600 });
    const file = await open(temporary, 'r+');
    try {
      await file.writeFile(content);
      if (old) {
        // Only root may change a file's owner. Anyone else can at most keep its group.
        await file.chown(old.uid, old.gid).catch(() => file.chown(-1, old.gid).catch(() => undefined));
        await file.chmod(old.mode);
      }
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
    temporaryFiles.delete(temporary);
  }
}

/** Returns the first symbolic link between a folder and a path under it. Writing through one could end up anywhere. */
export async function firstSymlinkIn(folder: string, path: string): Promise<string | undefined> {
  let reached = folder;
  for (const name of path.split('/')) {
    reached = join(reached, name);
    if ((await lstat(reached).catch(() => undefined))?.isSymbolicLink()) return reached;
  }
  return undefined;
}
