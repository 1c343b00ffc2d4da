import { splice } from '../../core/document/splice.ts';
import { currentTree } from '../../core/document/snapshot.ts';
import { pathAtOffset } from '../../core/document/tree.ts';
import { samePath } from '../../core/document/path.ts';
import { currentProblems } from '../../state/document.ts';
import { dispatch, newRun, select } from '../../state/dispatch.ts';
import type { Problems } from '../../state/problems.ts';
import { documentById, studio } from '../../state/store.ts';
import { afterPaint } from '../kit/after-paint.ts';
import { showMarkers } from './assistance.ts';
import { catchUp, queueRevision, type ModelCopy } from './models.ts';
import { monaco, type Editor } from './monaco.ts';

const { CursorChangeReason } = monaco.editor;

/** Synchronizes an editor and a document in both directions, by splices. Returns a function that stops it. */
export function keepInSync(editor: Editor, copy: ModelCopy, id: number): () => void {
  const { model } = copy;
  let run = newRun();
  let marked: Problems | undefined;
  const catchUpSoon = afterPaint(() => model.isDisposed() || catchUp(copy));

  function onTyped(event: monaco.editor.IModelContentChangedEvent): void {
    const document = documentById(id);
    if (copy.updating || !document) return;
    // Monaco lists them from the end of the text backwards, so no offset is disturbed by an earlier one.
    const changes = event.changes.map(({ rangeOffset, rangeLength, text }) =>
      splice(rangeOffset, rangeOffset + rangeLength, text),
    );
    const first = changes.at(-1);
    if (!first) return;
    copy.revision = document.revision + 1;
    dispatch({ changes, run, caret: first.from + first.insert.length });
  }

  function onCaret({ reason, source, position }: monaco.editor.ICursorPositionChangedEvent): void {
    if (reason === CursorChangeReason.Paste) run = newRun();
    const document = documentById(id);
    if (reason !== CursorChangeReason.Explicit || source === 'selection' || copy.updating || !document)
      return;
    run = newRun();
    const tree = currentTree(document.snapshot);
    const path = tree && pathAtOffset(tree, model.getOffsetAt(position));
    if (path && !samePath(path, document.selection.path)) select({ path, origin: 'source' });
  }

  function onDocument(): void {
    const document = documentById(id);
    if (!document) return;
    queueRevision(copy, document);
    // A change that was made elsewhere is painted there first.
    if (editor.hasWidgetFocus() || currentProblems(document)) catchUp(copy);
    else catchUpSoon();
    // Until the next result is in, Monaco moves the old markers along with the text.
    const problems = currentProblems(document);
    if (problems !== marked && (problems || !document.problems)) {
      marked = problems;
      showMarkers(model, problems?.list ?? []);
    }
  }

  const listeners = [
    editor.onDidChangeModelContent(onTyped),
    editor.onDidChangeCursorPosition(onCaret),
    editor.onDidFocusEditorWidget(() => catchUp(copy)),
    editor.onDidBlurEditorText(() => (run = newRun())),
  ];
  const unsubscribe = studio.subscribe(onDocument);
  onDocument();
  return () => {
    unsubscribe();
    for (const listener of listeners) listener.dispose();
  };
}
