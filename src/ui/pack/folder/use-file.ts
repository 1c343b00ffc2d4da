import { useEffect, useState } from 'react';
import { plainPath } from '../../../contracts/pack/ranges.ts';
import { messageOf } from '../../../core/wording.ts';
import { wasSkipped } from '../../../platform/folder/walk.ts';
import { useAttached, type Attached } from './attached.ts';

/** What the attached folder has at a path. With no folder, and while a file is being read, nothing is known. */
export type FileState =
  | { readonly state: 'unknown' | 'missing' | 'skipped' }
  | { readonly state: 'unreadable'; readonly reason: string }
  | { readonly state: 'read'; readonly text: string };

export function useFile(written: string): FileState {
  const attached = useAttached();
  const path = plainPath(written);
  const [last, setLast] = useState<{ readonly path: string; readonly file: FileState }>();
  const listed = attached?.files.has(path) === true;
  useEffect(() => {
    let wanted = true;
    if (attached && listed) void fileIn(attached, path).then((file) => wanted && setLast({ path, file }));
    return () => void (wanted = false);
  }, [attached, path, listed]);

  if (listed) return last?.path === path ? last.file : { state: 'unknown' };
  return unlisted(attached, path);
}

export async function fileIn(attached: Attached, path: string): Promise<FileState> {
  if (!attached.files.has(path)) return unlisted(attached, path);
  return attached.read(path).then(
    (text): FileState => ({ state: 'read', text }),
    (error: unknown): FileState => ({ state: 'unreadable', reason: messageOf(error) }),
  );
}

function unlisted(attached: Attached | undefined, path: string): FileState {
  if (!attached?.directory || path === '') return { state: 'unknown' };
  return { state: wasSkipped(attached, path) ? 'skipped' : 'missing' };
}
