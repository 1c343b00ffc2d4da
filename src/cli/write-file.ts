import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { access, constants, lstat, mkdir, open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

type Content = Uint8Array | string;

const interrupts = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const temporaryFiles = new Set<string>();

/** Cleans up, and then lets the signal end the process as it would have. */
function onInterrupt(signal: NodeJS.Signals): void {
  for (const path of temporaryFiles) rmSync(path, { force: true });
  process.kill(process.pid, signal);
}

/** Writes what is to replace `target` into a temporary file beside it, with the same mode and owner. */
async function writeTemporary(temporary: string, target: string, content: Content): Promise<void> {
  const old = await stat(target).catch(() => undefined);
  // Renaming over a read-only file would succeed, against its owner's wish.
  if (old) await access(target, constants.W_OK);
  else await mkdir(dirname(target), { recursive: true });

  temporaryFiles.add(temporary);
  // The listeners stay afterwards, because removing one discards a signal that is waiting for it.
  for (const signal of interrupts)
    if (!process.listeners(signal).includes(onInterrupt)) process.once(signal, onInterrupt);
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
}

/**
 * Replaces files so that a reader sees the old content or the new, never a part. Links, the mode and the owner stay.
 * No file is replaced until all the new content is on disk, so a full disk or a read-only file changes none of them.
 * The packages `write-file-atomic` and `atomically` are not used, because both treat a short write, as on a
 * full disk, as a success, and so replace the file with a truncated copy.
 */
export async function writeAllAtomically(
  contents: ReadonlyMap<string, Content>,
  beforeReplacing?: () => Promise<void>,
): Promise<void> {
  const targets = new Map<string, string>();
  try {
    for (const [path, content] of contents) {
      const target = await realpath(path).catch(() => path);
      // Not derived from the target's name, which may already be as long as a name can be.
      const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
      targets.set(temporary, target);
      await writeTemporary(temporary, target, content);
    }
    await beforeReplacing?.();
    for (const [temporary, target] of targets) await rename(temporary, target);
  } finally {
    for (const temporary of targets.keys())
      if (temporaryFiles.delete(temporary)) rmSync(temporary, { force: true });
  }
}

/** `beforeReplacing` runs when the new content is on disk, and can reject to keep the old. */
export function writeAtomically(
  path: string,
  content: Content,
  beforeReplacing?: () => Promise<void>,
): Promise<void> {
  return writeAllAtomically(new Map([[path, content]]), beforeReplacing);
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
