import { useEffect, useRef, useState, type ReactNode } from 'react';
import { isLongText } from '../../platform/long-text.ts';
import { documentById } from '../../state/store.ts';
import { useSelectionRequest } from '../kit/use-selection-request.ts';
import { useDocument } from '../kit/use-studio.ts';
import { editorOptions, useAppearance } from './appearance.ts';
import { modelCopyOf } from './models.ts';
import { monaco, toMonacoRange, type Editor } from './monaco.ts';
import { goToSelection, selectedBlock } from './selection.ts';
import { keepInSync } from './sync.ts';

/** A long text gets its model in one task and its editor in the next, so that the page is not blocked for both at once. */
export default function MonacoSource(): ReactNode {
  const id = useDocument((document) => document.id);
  const [isReady, setReady] = useState(() => !isLongText(documentById(id)?.snapshot.text ?? ''));
  useEffect(() => {
    const document = documentById(id);
    if (isReady || !document) return undefined;
    modelCopyOf(document);
    const timer = setTimeout(() => setReady(true));
    return () => clearTimeout(timer);
  }, [id, isReady]);
  return isReady && <SourceEditor />;
}

function SourceEditor(): ReactNode {
  const id = useDocument((document) => document.id);
  const container = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  useAppearance();

  useEffect(() => {
    const document = documentById(id);
    if (!container.current || !document) return undefined;
    const copy = modelCopyOf(document);
    const created = monaco.editor.create(container.current, {
      ...editorOptions(copy.model.getValueLength()),
      model: copy.model,
    });
    created.restoreViewState(copy.view);
    const stop = keepInSync(created, copy, id);
    editor.current = created;
    return () => {
      stop();
      copy.view = created.saveViewState();
      created.dispose();
    };
  }, [id]);

  useSelectionRequest('source', (_selection, takeFocus) => {
    const document = documentById(id);
    if (editor.current && document) goToSelection(editor.current, modelCopyOf(document).model, document);
    if (takeFocus) editor.current?.focus();
  });

  // Monaco stretches the mark as the text changes, so it is drawn anew only when typing has settled.
  const settled = useDocument((document) => document.settled);
  const start = useDocument((document) => selectedBlock(document)?.from);
  useEffect(() => {
    const document = documentById(id);
    const model = document && modelCopyOf(document).model;
    const block = document && selectedBlock(document);
    if (!model || !block) return undefined;
    const range = toMonacoRange(model, block);
    const options = { isWholeLine: true, className: 'selected-block', marginClassName: 'selected-block' };
    const mark = editor.current?.createDecorationsCollection([{ range, options }]);
    return () => mark?.clear();
  }, [id, settled, start]);

  return <div ref={container} className="source" />;
}
