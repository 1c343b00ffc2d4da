import { spliceBetween } from '../../core/splice.ts';
import type { OpenDocument } from '../../state/document.ts';
import { documentById, studio } from '../../state/store.ts';
import { monaco, toMonacoRange, type Model } from './monaco.ts';

/** Monaco's copy of a document's text, which outlives the editor so that a tab switch costs little. */
export interface Copy {
  readonly model: Model;
  /** The revision that the model holds. */
  revision: number;
  /** True while the model is being brought up to date, so that the change is not sent back. */
  updating: boolean;
  view: monaco.editor.ICodeEditorViewState | null;
}

const copies = new Map<number, Copy>();

export function copyOf(document: OpenDocument): Copy {
  const copy = copies.get(document.id) ?? create(document);
  copies.set(document.id, copy);
  catchUp(copy, document);
  return copy;
}

export function catchUp(copy: Copy, { revision, splices, snapshot }: OpenDocument): void {
  if (copy.revision === revision) return;
  const { model } = copy;
  const changes = copy.revision + 1 === revision ? splices : [spliceBetween(model.getValue(), snapshot.text)];
  copy.revision = revision;
  copy.updating = true;
  try {
    for (const change of changes)
      model.applyEdits([{ range: toMonacoRange(model, change), text: change.insert }]);
  } finally {
    copy.updating = false;
  }
}

function create({ snapshot, revision }: OpenDocument): Copy {
  const model = monaco.editor.createModel(snapshot.text, snapshot.syntax.id);
  // Offsets must match the LF text, and on Windows a text with no line break would get CRLF.
  model.setEOL(monaco.editor.EndOfLineSequence.LF);

  return { model, revision, updating: false, view: null };
}

studio.subscribe((state) => {
  for (const [id, { model }] of copies) {
    if (documentById(id, state)) continue;
    copies.delete(id);
    model.dispose();
  }
});
