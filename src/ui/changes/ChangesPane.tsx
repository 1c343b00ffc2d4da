import { useState, type ReactNode } from 'react';
import { keepVersion } from '../../platform/workspace/storing.ts';
import { withText } from '../../state/documents.ts';
import { announce } from '../../state/notices.ts';
import { activeDocument, updateDocument } from '../../state/store.ts';
import { Segments } from '../kit/Segments.tsx';
import { useDocument } from '../kit/use-studio.ts';
import { ChangeList } from './ChangeList.tsx';
import { TextDiff } from './TextDiff.tsx';
import { useBaseline } from './use-baseline.tsx';
import './changes.css';

const modes = ['By meaning', 'As text'] as const;

/** The document against how it was opened, an earlier version or another file. */
export default function ChangesPane(): ReactNode {
  const { baseline, isOwn, picker } = useBaseline();
  const settled = useDocument((open) => open.settled);
  const [mode, setMode] = useState<(typeof modes)[number]>('By meaning');
  const same = baseline.text === settled.text;

  const restore = (): void => {
    const open = activeDocument();
    if (!open) return;
    void keepVersion(open.id, open.snapshot.text).catch(() => undefined);
    updateDocument(open.id, (current) => withText(current, baseline.text));
    announce('Restored that version. Undo takes it back.');
  };

  return (
    <section className="stack" aria-label="Changes" tabIndex={-1}>
      <div className="toolbar">
        {picker}
        <Segments label="How to compare" options={modes} value={mode} onChange={setMode} />
        <span className="spring" />
        {isOwn && !same && (
          <button type="button" className="button small" onClick={restore}>
            Restore this version
          </button>
        )}
      </div>
      {same && <p className="vacant">The two texts are the same.</p>}
      {!same && mode === 'By meaning' && <ChangeList baseline={baseline} />}
      {!same && mode === 'As text' && (
        <TextDiff before={baseline.text} after={settled.text} language={settled.syntax.id} />
      )}
    </section>
  );
}
