import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { decodeFile, refuseOversize } from '../../../core/file/encoding.ts';
import { messageOf } from '../../../core/wording.ts';
import type { Directory, DiskFile } from '../../../platform/folder/directories.ts';
import { walk, type Listing } from '../../../platform/folder/walk.ts';
import { notify } from '../../../state/notices.ts';
import { documentById, studio } from '../../../state/store.ts';
import { useDocument } from '../../kit/use-studio.ts';

/** The code that a pack is about. It is read in the page, and is neither stored nor sent anywhere. */
export interface Attached extends Listing {
  /** Absent when single files were dropped, so that nothing can be said to be missing. */
  readonly directory: Directory | undefined;
  /** A file's text as it was when first asked for. Looking at the folder again starts afresh. */
  readonly read: (path: string) => Promise<string>;
}

export interface Attachment {
  readonly attached?: Attached;
  /** Set while a folder is being listed. */
  readonly reading?: { readonly name: string; readonly found: number; readonly stop: () => void };
}

const none: Attachment = {};
/** By document id. */
const attachments = createStore<Readonly<Record<number, Attachment>>>(() => ({}));

// A deleted pack must not keep its folder's texts alive.
studio.subscribe((state, before) => {
  if (state.documents.length >= before.documents.length) return;
  for (const { id } of before.documents) if (!documentById(id, state)) detach(id);
});

export function attachmentOf(id: number): Attachment {
  return attachments.getState()[id] ?? none;
}

export function useAttachment(): Attachment {
  const id = useDocument((open) => open.id);
  return useStore(attachments, (all) => all[id] ?? none);
}

export function useAttached(): Attached | undefined {
  const id = useDocument((open) => open.id);
  return useStore(attachments, (all) => all[id]?.attached);
}

export async function textOfFile(file: DiskFile | undefined): Promise<string> {
  if (!file) throw new Error('It is not in the folder.');
  const opened = await file.open();
  refuseOversize(opened.size);
  const bytes = await opened.arrayBuffer().catch(() => {
    throw new Error('It has changed on disk, or cannot be read. Pick the folder again.');
  });
  return decodeFile(new Uint8Array(bytes)).text;
}

function withReader(listing: Listing, directory: Directory | undefined): Attached {
  const texts = new Map<string, Promise<string>>();
  const read = (path: string): Promise<string> => {
    const text = texts.get(path) ?? textOfFile(listing.files.get(path));
    texts.set(path, text);
    return text;
  };
  return { ...listing, directory, read };
}

/** False when it failed or was stopped, in which case what was attached before stays. */
export async function attach(id: number, directory: Directory): Promise<boolean> {
  const { attached, reading } = attachmentOf(id);
  reading?.stop();
  const stopping = new AbortController();
  const progress = (found: number): void => {
    if (!stopping.signal.aborted)
      attachments.setState({ [id]: { attached, reading: { name: directory.name, found, stop } } });
  };
  const stop = (): void => {
    stopping.abort();
    attachments.setState({ [id]: { attached } });
  };
  try {
    progress(0);
    const listing = await walk(directory, progress, stopping.signal);
    stopping.signal.throwIfAborted();
    attachments.setState({ [id]: { attached: withReader(listing, directory) } });
    return true;
  } catch (error) {
    if (stopping.signal.aborted) return false;
    stop();
    notify('error', `Could not read the folder ${directory.name}. ${messageOf(error)}`);
    return false;
  }
}

/** Adds single files to what is attached. Gives their paths: in the folder if just one there has that name. */
export function attachFiles(id: number, dropped: readonly DiskFile[]): string[] {
  const { attached } = attachmentOf(id);
  const files = new Map(attached?.files);
  const paths = dropped.map((file) => {
    const [known, other] = [...files.keys()].filter((path) => path.split('/').at(-1) === file.name);
    const path = known !== undefined && other === undefined ? known : file.name;
    files.set(path, file);
    return path;
  });
  attachments.setState({
    [id]: { attached: withReader({ files, skipped: attached?.skipped ?? new Set() }, attached?.directory) },
  });
  return paths;
}

/** Forgets the texts that were read, since they may have been edited meanwhile. */
export function readAgain(id: number): void {
  const { attached, reading } = attachmentOf(id);
  if (attached && !reading)
    attachments.setState({ [id]: { attached: withReader(attached, attached.directory) } });
}

export function detach(id: number): void {
  attachments.setState({ [id]: none });
}
