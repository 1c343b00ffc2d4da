import type { Diagnostic, FileChange, Fix } from '../core/diagnostic.ts';
import { inOneSplice, safeFixes } from '../core/fix-all.ts';
import { samePath } from '../core/path.ts';
import { locate } from '../core/tree.ts';
import { count } from '../core/wording.ts';
import { convertDocument, openConverted } from './converting.ts';
import { checkStatus, currentProblems, type OpenDocument } from './document.ts';
import { changeFile } from './documents.ts';
import { dispatch, select } from './editing.ts';
import { announce, notify } from './notices.ts';
import { followNode, type Pane } from './selection.ts';
import { activeDocument, documentById, showPane, studio } from './store.ts';

/** The document once its running check is over, however that ends. */
export function whenChecked(id: number): Promise<OpenDocument | undefined> {
  return new Promise((resolve) => {
    const look = (): void => {
      const document = documentById(id);
      if (document && document === activeDocument() && checkStatus(document) === 'checking') return;
      stop();
      resolve(document);
    };
    const stop = studio.subscribe(look);
    look();
  });
}

/**
 * A fix holds for one revision, so one that is on show from an earlier check is looked up afresh. With
 * `focus`, the mended place takes the keyboard in that pane.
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
    // The fix may have renamed, moved or removed the place.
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

/** Applies every safe fix, as one step. */
export async function fixAll(id: number): Promise<void> {
  const document = await whenChecked(id);
  const fixes = safeFixes((document && currentProblems(document)?.list) ?? []);
  if (!document || document !== activeDocument() || fixes.length === 0) return;
  const batch = inOneSplice(document.snapshot, fixes);
  if (dispatch({ changes: batch ? [batch.change] : fixes.flatMap(({ changes }) => changes), alone: true }))
    notify('done', `Fixed ${count(batch?.fixed ?? fixes.length, 'problem')}.`);
}

/** Goes to a problem: in the form, unless the text is broken or the user is working in Source. */
export function showProblem(document: OpenDocument, diagnostic: Diagnostic, from: Pane | undefined): void {
  const focus = document.snapshot.error || from === 'source' ? 'source' : 'form';
  showPane(focus);
  select({
    path: document.snapshot.error ? document.selection.path : diagnostic.path,
    range: diagnostic.range,
    focus,
  });
  announce(diagnostic.message);
}

/** Goes to the problem after the selection, or before it, and round again at the end. */
export async function stepToProblem(id: number, direction: 1 | -1, from: Pane | undefined): Promise<void> {
  const document = await whenChecked(id);
  const list = document?.problems?.list ?? [];
  if (!document || document !== activeDocument()) return;
  const { selection, snapshot } = document;
  const shown = list.findIndex(({ range }) => range === selection.range);
  const offset = (snapshot.parsed && locate(snapshot.parsed, selection.path)?.start) ?? 0;
  const ahead = Math.max(
    0,
    list.findIndex(({ range }) => range.from >= offset),
  );
  const index = shown >= 0 ? shown + direction : ahead - Number(direction < 0);
  const next = list.at(index % list.length);
  if (next) showProblem(document, next, from);
}
