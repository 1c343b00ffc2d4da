import { countOf } from '../core/contract/diagnostic.ts';
import { encodeFile } from '../core/file/codec.ts';
import { baseName } from '../core/syntax/file-names.ts';
import { checkStatus, type OpenDocument } from '../state/document.ts';
import { markSaved } from '../state/documents.ts';
import { whenChecked } from '../state/check-results.ts';
import { hasRefusedText } from '../state/drafts.ts';
import { notify } from '../state/notices.ts';
import { documentById, showPane } from '../state/store.ts';
import { reportFailure } from './report-failure.ts';
import { autosave } from './workspace/browser-autosave.ts';

/** The browser reads the object URL after the click has returned, so it must outlive the call. */
const urlLifetime = 60_000;

function saveAs(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  // With a known type, a browser would add its own extension to a name that has none.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = baseName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), urlLifetime);
}

/** Downloads the file at once, and then reports any errors in it. */
export async function download(open: OpenDocument): Promise<void> {
  const save = async (): Promise<void> =>
    saveAs(open.name, await encodeFile({ text: open.snapshot.text, form: open.form }));
  if (!(await reportFailure(`download ${open.name}`, save))) return;
  // Its own file has not been saved. The user has the downloaded text even if no version can be kept.
  if (open.handle ?? open.origin)
    void autosave.keepVersion(open.id, open.snapshot.text).catch(() => undefined);
  else markSaved(open);
  await reportDelivery(open, 'Downloaded');
  const name = baseName(open.name);
  if (name.startsWith('.'))
    notify(
      'warning',
      `If the browser dropped the dot, rename the file to ${name}. Agents look for that name.`,
    );
}

/** Downloads something made from a document, and says so. */
export async function exportFile(file: string, make: () => BlobPart | Promise<BlobPart>): Promise<void> {
  if (await reportFailure(`export ${file}`, async () => saveAs(file, await make())))
    notify('done', `Exported ${file}.`);
}

export async function copyDocument(open: OpenDocument): Promise<void> {
  if (await copyText(open.snapshot.text)) await reportDelivery(open, 'Copied');
}

/** Returns false, after telling the user, if the browser refuses. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    notify(
      'error',
      'The browser would not let this page use the clipboard. Select the text and copy it by hand.',
    );
    return false;
  }
}

/** Says that a document was saved, downloaded or copied, and warns of its errors. `caveat` is one more warning. */
export async function reportDelivery(
  { id, name }: OpenDocument,
  verb: string,
  caveat?: string,
): Promise<void> {
  const checked = await whenChecked(id);
  const errors = checked?.problems?.counts.error ?? 0;
  const topic = checked && { kind: 'delivery', document: checked };
  const delivered = `${verb} ${name}`;
  const refusal = hasRefusedText(documentById(id)) && 'The typed text that was refused is not in it.';
  const caveats = [refusal, caveat].map((sentence) => (sentence ? ` ${sentence}` : '')).join('');
  if (errors > 0) {
    const action = { label: 'Show problems', run: () => showPane('problems') };
    notify('warning', `${delivered} with ${countOf('error', errors)}.${caveats}`, action, topic);
  } else if (checked && checkStatus(checked) === 'checked') {
    notify(caveats ? 'warning' : 'done', `${delivered}.${caveats}`, undefined, topic);
  } else {
    notify('warning', `${delivered}, which has not been checked.${caveats}`, undefined, topic);
  }
}
