import { useEffect, useState } from 'react';
import { normalizePath } from '../../../contracts/pack/ranges.ts';
import { fileIn, unlisted, type FileState } from './file-state.ts';
import { useAttached } from './use-attachment.ts';

export function useFile(written: string): FileState {
  const attached = useAttached();
  const path = normalizePath(written);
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
