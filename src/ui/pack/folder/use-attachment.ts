import { useDocument } from '../../kit/use-studio.ts';
import { attachment, type Attached, type Attachment } from './attached.ts';

export function useAttachment(): Attachment {
  return useDocument(attachment.read);
}

export function useAttached(): Attached | undefined {
  return useDocument((open) => attachment.read(open).attached);
}
