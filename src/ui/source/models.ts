import { joinSplices, spliceBetween, type Splice } from '../../core/document/splice.ts';
import type { OpenDocument } from '../../state/document.ts';
import { defineViewState } from '../../state/view-state.ts';
import { monaco, toMonacoRange, type Model } from './monaco.ts';

/** Monaco's copy of a document's text, which outlives the editor so that a tab switch costs little. */
export interface ModelCopy {
  readonly model: Model;
  /** The revision that the model holds once `pending` has been applied. */
  revision: number;
  pending: readonly Splice[];
  /** True while the model is being brought up to date, so that the change is not sent back. */
  updating: boolean;
  view: monaco.editor.ICodeEditorViewState | null;
}

const storedCopy = defineViewState<ModelCopy | undefined>(undefined, {
  transient: true,
  dispose: (copy) => copy?.model.dispose(),
});

/** Returns the document's copy, brought up to date. The first call creates it. */
export function modelCopyOf(document: OpenDocument): ModelCopy {
  const copy = storedCopy.read(document) ?? create(document);
  queueRevision(copy, document);
  catchUp(copy);
  return copy;
}

/** Queues a revision's splices, without changing the model yet. */
export function queueRevision(copy: ModelCopy, { revision, splices, snapshot }: OpenDocument): void {
  if (copy.revision === revision) return;
  copy.pending =
    copy.revision + 1 === revision
      ? joinSplices(copy.pending, splices)
      : [spliceBetween(copy.model.getValue(), snapshot.text)];
  copy.revision = revision;
}

export function catchUp(copy: ModelCopy): void {
  const { model, pending: changes } = copy;
  copy.pending = [];
  copy.updating = true;
  try {
    for (const change of changes)
      model.applyEdits([{ range: toMonacoRange(model, change), text: change.insert }]);
  } finally {
    copy.updating = false;
  }
}

function create({ id, snapshot, revision }: OpenDocument): ModelCopy {
  const model = monaco.editor.createModel(snapshot.text, snapshot.syntax.id);
  // Offsets must match the LF text, and on Windows a text with no line break would get CRLF.
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  const copy = { model, revision, pending: [], updating: false, view: null };
  storedCopy.write(id, copy);
  return copy;
}
