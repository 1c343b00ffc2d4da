import type { Diagnostic, FileChange, Fix } from '../core/contract/diagnostic.ts';
import { samePath } from '../core/document/path.ts';
import { whenChecked } from './check-results.ts';
import { convertDocument, openConverted } from './convert-document.ts';
import { currentProblems, type OpenDocument } from './document.ts';
import { changeFile } from './documents.ts';
import { dispatch, select } from './dispatch.ts';
import { announce, notify } from './notices.ts';
import { followNode, type Pane } from './selection.ts';
import { activeDocument } from './store.ts';

/**
 * A fix is valid for one revision, so one from an earlier check is looked up again. With `focus`, the fixed
 * value gets the focus in that pane.
 */
export async function applyFix(diagnostic: Diagnostic, fix: Fix, focus?: Pane): Promise<void> {
  const document = await whenChecked(activeDocument()?.id ?? 0);
  const list = (document === activeDocument() && document && currentProblems(document)?.list) || [];
  const same = list.includes(diagnostic)
    ? diagnostic
    : list.find(({ message, path }) => message === diagnostic.message && samePath(path, diagnostic.path));
  const fresh = same?.fixes.find(({ title }) => title === fix.title);
  if (!fresh) notify('warning', 'That problem has changed since it was shown, so the fix was not applied.');
  else if (fresh.convertTo && document)
    openConverted(document, await convertDocument(document, fresh.convertTo));
  else if (fresh.file && document) applyFileFix(document, fresh.file);
  else if (dispatch({ changes: fresh.changes })) {
    const [before, after] = [document, activeDocument()].map((open) => open?.snapshot.parsed?.node);
    // The fix may have renamed, moved or removed the value.
    if (focus) select({ path: followNode({ path: diagnostic.path, serial: 0 }, before, after).path, focus });
    announce(`Fixed: ${fix.title}.`);
  }
}

function applyFileFix({ id, name, form }: OpenDocument, change: FileChange): void {
  changeFile(id, change);
  notify('done', `Save or download ${change.name ?? name} to get it in its new form.`, {
    label: 'Undo',
    run: () => changeFile(id, { name, form }),
  });
}
