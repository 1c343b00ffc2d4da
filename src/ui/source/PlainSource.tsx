import { useState, type ReactNode } from 'react';
import { spliceBetween } from '../../core/document/splice.ts';
import { dispatch, newRun } from '../../state/dispatch.ts';
import { useDocument } from '../kit/use-studio.ts';

/** The fallback when Monaco cannot load or has crashed, since a syntax error can be fixed nowhere else. */
export function PlainSource(): ReactNode {
  const text = useDocument(({ snapshot }) => snapshot.text);
  const [run, setRun] = useState(newRun);
  return (
    <>
      <p className="banner" data-tone="warning" role="alert">
        The source editor is not available, so this is a plain text box. Your text is safe.
      </p>
      <textarea
        className="plain-source mono"
        aria-label="Source text"
        spellCheck={false}
        value={text}
        onBlur={() => setRun(newRun())}
        onChange={({ target }) =>
          dispatch({ changes: [spliceBetween(text, target.value)], run, caret: target.selectionEnd })
        }
      />
    </>
  );
}
