import type { Diagnostic } from '../core/contract/diagnostic.ts';
import { locate } from '../core/document/tree.ts';
import { whenChecked } from './check-results.ts';
import type { OpenDocument } from './document.ts';
import { select } from './dispatch.ts';
import { announce } from './notices.ts';
import type { Pane } from './selection.ts';
import { activeDocument, showPane } from './store.ts';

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

/** Goes to the problem after or before the selection, wrapping around at the ends. */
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
