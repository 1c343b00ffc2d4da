import type { Template } from '../core/contract/contract.ts';
import { startsLikeJson } from '../core/contract/detection.ts';
import { toLf } from '../core/file/line-ends.ts';
import { fromText, refuseOversize, type FileText } from '../core/file/codec.ts';
import { syntaxKinds, type SyntaxId } from '../core/syntax/syntax.ts';
import type { OpenDocument } from '../state/document.ts';
import { activate } from '../state/document-list.ts';
import { newDocument, showDocument } from '../state/documents.ts';
import { currentRegistry, studio } from '../state/store.ts';
import { readFile } from './in-place.ts';
import { isLongText } from './long-text.ts';
import { reportFailure } from './report-failure.ts';

/** A file to open, with a handle for writing it back if the browser provides one. */
export interface IncomingFile {
  readonly file: File;
  readonly handle?: FileSystemFileHandle;
}

async function documentOf(name: string, file: FileText): Promise<OpenDocument> {
  const open = newDocument(name, file, await currentRegistry().syntaxForEditing({ name, text: file.text }));
  // A long text is parsed in one task and drawn in the next, so that the page is not blocked for both at once.
  if (isLongText(file.text)) await new Promise((resolve) => setTimeout(resolve));
  return open;
}

/** Finds the document that was opened from this file, and was last opened or saved with this text. */
async function findOpenDocument(
  handle: FileSystemFileHandle,
  text: string,
): Promise<OpenDocument | undefined> {
  for (const open of studio.getState().documents) {
    if (open.savedText === text && (await open.handle?.isSameEntry(handle).catch(() => false))) return open;
  }
  return undefined;
}

/** A file that is open already and unchanged on disk is only activated. Resolves to false if it is not wanted. */
export async function openFile(
  { file, handle }: IncomingFile,
  isWanted: (document: OpenDocument) => boolean = () => true,
): Promise<boolean> {
  const read = await readFile(file);
  const known = handle && (await findOpenDocument(handle, read.text));
  const document = known ?? { ...(await documentOf(file.name, read)), handle };
  if (!isWanted(document)) return false;
  if (known) activate(known.id);
  else showDocument(document);
  return true;
}

/** Opens each file that can be read, and says why for each that cannot. */
export async function openFiles(files: readonly IncomingFile[]): Promise<void> {
  for (const incoming of files) {
    const { file } = incoming;
    await reportFailure(`open ${file.name}`, () =>
      /\.zip$/i.test(file.name) ? openZip(file) : openFile(incoming),
    );
  }
}

async function openZip(file: File): Promise<void> {
  const { restoreWorkspace } = await import('./workspace/archive.ts');
  await restoreWorkspace(new Uint8Array(await file.arrayBuffer()));
}

/** Plain sentences, as a `.cursorrules` file has, are Markdown too. One line is more likely a stray paste. */
export function syntaxOfPaste(text: string): SyntaxId {
  const start = toLf(text.slice(0, 20_000)).trimStart();
  const syntax = currentRegistry().syntaxByContent(start);
  if (syntax !== 'json' || startsLikeJson(start) || /"\s*:/.test(start)) return syntax;
  const sentences = start
    .split('\n')
    .filter((line) => /^\p{L}/u.test(line) && /\S\s\S+\s\S|。/.test(line.slice(0, 200)));
  return sentences.length > 1 ? 'markdown' : syntax;
}

export async function openPastedText(text: string, name: string = 'pasted'): Promise<void> {
  await reportFailure('open the pasted text', async () => {
    const syntax = syntaxOfPaste(text);
    refuseOversize(new Blob([text]).size, syntax);
    showDocument(await documentOf(`${name}.${syntaxKinds[syntax].extensions[0]}`, fromText(text)));
  });
}

export async function fetchExample(file: string): Promise<string> {
  const response = await fetch(`examples/${file}`);
  if (!response.ok) throw new Error(`The server could not supply it (status ${response.status}).`);
  return response.text();
}

/** Resolves to false if it could not be fetched. */
export function openTemplate(template: Template, isCancelled: () => boolean = () => false): Promise<boolean> {
  return reportFailure(`open ${template.file}`, async () => {
    const open = await documentOf(
      template.name ?? template.file,
      fromText(await fetchExample(template.file)),
    );
    if (!isCancelled()) showDocument(open, template.firstVisit ? 'canvas' : 'form');
  });
}

/** Opens an example, unless there is something else to show by then. `?example=FILE` in the address chooses which. */
export async function openFirstExample(): Promise<void> {
  const templates = currentRegistry().contracts.flatMap((contract) => contract.templates);
  const asked = new URLSearchParams(location.search).get('example');
  const template =
    templates.find(({ file }) => file === asked) ?? templates.find(({ firstVisit }) => firstVisit);
  const hasDocuments = (): boolean => studio.getState().documents.length > 0;
  if (!template || hasDocuments()) return;
  await openTemplate(template, hasDocuments);
}
