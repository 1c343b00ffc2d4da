import { useEffect, useState } from 'react';
import { plainPath } from '../../../contracts/pack/ranges.ts';
import { messageOf } from '../../../core/wording.ts';
import { wasSkipped } from '../../../platform/folder/walk.ts';
import { useAttached } from './attached.ts';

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
    if (listed) {
      void attached
        ?.read(path)
        .then(
          (text): FileState => ({ state: 'read', text }),
          (error: unknown): FileState => ({ state: 'unreadable', reason: messageOf(error) }),
        )
        .then((file) => wanted && setLast({ path, file }));
    }
    return () => void (wanted = false);
  }, [attached, path, listed]);

  if (listed) return last?.path === path ? last.file : { state: 'unknown' };
  if (!attached?.directory || path === '') return { state: 'unknown' };
  return { state: wasSkipped(attached, path) ? 'skipped' : 'missing' };
}
