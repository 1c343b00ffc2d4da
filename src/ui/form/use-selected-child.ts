import { isWithin, type Path, type Segment } from '../../core/document/path.ts';
import { useDocument } from '../kit/use-studio.ts';

/** The entry of a list or an object in which the selection lies, if any. */
export function useSelectedChild(path: Path): Segment | undefined {
  return useDocument(({ selection }) =>
    isWithin(selection.path, path) ? selection.path[path.length] : undefined,
  );
}
