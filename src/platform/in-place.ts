import { encodeFile, refuseOversize, type FileText } from '../core/file/codec.ts';
import { isObject } from '../core/document/value.ts';
import { syntaxByName } from '../core/syntax/file-names.ts';
import type { OpenDocument } from '../state/document.ts';
import { currentRegistry } from '../state/store.ts';

declare global {
  interface Window {
    readonly showOpenFilePicker?: (options?: {
      readonly multiple?: boolean;
    }) => Promise<FileSystemFileHandle[]>;
  }
  interface FileSystemHandle {
    readonly requestPermission?: (options: { readonly mode: 'readwrite' }) => Promise<PermissionState>;
  }
  interface DataTransferItem {
    readonly getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
  }
}

export function isFileHandle(value: unknown): value is FileSystemFileHandle {
  return isObject(value) && value.kind === 'file' && typeof value.getFile === 'function';
}

/** Whether an error means that the user closed a file picker. */
export function isCancel(error: unknown): boolean {
  return isObject(error) && error.name === 'AbortError';
}

export async function readFile(file: File): Promise<FileText> {
  refuseOversize(file.size, syntaxByName(file.name));
  return currentRegistry().decode(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Asks for write permission, and returns the file's content if it has changed since it was opened or saved. */
export async function changedOnDisk(
  open: OpenDocument,
  handle: FileSystemFileHandle,
): Promise<FileText | undefined> {
  if (((await handle.requestPermission?.({ mode: 'readwrite' })) ?? 'granted') !== 'granted')
    throw new Error('The browser was not allowed to write it.');
  const onDisk = await readFile(await handle.getFile());
  return onDisk.text === open.savedText || onDisk.text === open.snapshot.text ? undefined : onDisk;
}

/** The browser writes to a temporary file, and replaces the original only when that is complete. */
export async function writeInPlace(
  { snapshot, form }: OpenDocument,
  handle: FileSystemFileHandle,
): Promise<void> {
  const bytes = await encodeFile({ text: snapshot.text, form });
  const writable = await handle.createWritable();
  await writable.write(bytes);
  await writable.close();
}
