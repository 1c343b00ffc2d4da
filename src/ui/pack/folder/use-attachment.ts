import { useStore } from 'zustand';
import { useDocument } from '../../kit/use-studio.ts';
import { attachmentOf, attachments, type Attached, type Attachment } from './attached.ts';

export function useAttachment(): Attachment {
  const id = useDocument((open) => open.id);
  return useStore(attachments, () => attachmentOf(id));
}

export function useAttached(): Attached | undefined {
  const id = useDocument((open) => open.id);
  return useStore(attachments, (all) => all[id]?.attached);
}
