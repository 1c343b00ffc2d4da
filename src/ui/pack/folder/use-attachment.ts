import { useDocument } from '../../kit/use-studio.ts';
import { attachment, type Attached } from './attached.ts';

export function useAttached(): Attached | undefined {
  return useDocument((open) => attachment.read(open).attached);
}
