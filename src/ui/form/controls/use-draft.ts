import { useState } from 'react';

export interface Draft {
  /** What the box shows: the draft while there is one, else the document's own text. */
  readonly text: string;
  readonly active: boolean;
  /** Why the draft is not in the document. */
  readonly refusal: string | undefined;
  readonly set: (text: string, refusal?: string) => void;
  /** For a text that is typed while the document goes back to an earlier one. */
  readonly setOver: (documentText: string, text: string) => void;
  readonly discard: () => void;
}

/** Text that is typed but not in the document. It gives way when the document's text changes under it, and goes to `onDisplaced`. */
export function useDraft(documentText: string, onDisplaced?: (text: string) => void): Draft {
  const [state, setState] = useState<{
    readonly over: string;
    readonly text: string;
    readonly refusal?: string;
  }>();
  if (state && state.over !== documentText) {
    if (state.text !== state.over && state.text !== documentText) onDisplaced?.(state.text);
    setState(undefined);
  }
  return {
    text: state?.text ?? documentText,
    active: state !== undefined && state.text !== documentText,
    refusal: state?.refusal,
    set: (text, refusal) => setState({ over: documentText, text, refusal }),
    setOver: (over, text) => setState({ over, text }),
    discard: () => setState(undefined),
  };
}
