import { useRef, useState } from 'react';
import type { TreeNode } from '../../../core/document/tree.ts';
import { locationIn } from '../../../state/document.ts';
import { dispatch } from '../../../state/dispatch.ts';
import { activeDocument } from '../../../state/store.ts';
import { spreadLines, typeText, type Refused, type TypingSession } from '../../../state/text-input.ts';
import type { Binding } from '../binding.ts';
import { useDisplacedDraft } from './use-rescue.ts';
import { useTypingRun } from './use-typing-run.ts';

export interface TypedText {
  /** What the box shows. */
  readonly text: string;
  readonly focused: boolean;
  readonly refused: Refused | undefined;
  /** True while the box is empty and leaving it would remove the member. */
  readonly emptied: boolean;
  readonly type: (text: string) => void;
  readonly discard: () => void;
  readonly enter: () => void;
  readonly leave: () => void;
}

/** What was typed, where the document holds something else: it trimmed the text, or refused it. */
interface Typed {
  readonly text: string;
  /** What the document held afterwards. Once it holds something else again, this gives way. */
  readonly stored: string;
  readonly refused?: Refused;
}

interface Manner {
  readonly style: string | undefined;
  /** The line break that ends a YAML block. It is part of the syntax to its author, so the box leaves it out. */
  readonly ending: string;
}

function mannerOf(node: TreeNode | undefined): Manner {
  const { style, value } = node ?? {};
  const isBlock = style !== undefined && /^[|>]/.test(style);
  // The quotes of an empty text are no choice of its author's.
  return {
    style: value === '' && !isBlock ? '' : (style ?? ''),
    ending: isBlock && /^[|>]\d?$/.test(style) ? '\n' : '',
  };
}

/** Puts each key into the document, in the style that the text had when the box was entered. */
export function useTypedText({ location: { path, value, shape }, node }: Binding): TypedText {
  const run = useTypingRun();
  const visit = useRef<TypingSession>(undefined);
  const [typed, setTyped] = useState<Typed>();
  // Halfway through a sentence the text may need quotes that it will not need at the end.
  const [entered, setEntered] = useState<Manner>();
  const { style, ending } = entered ?? mannerOf(node);
  const stored = typeof value === 'string' ? value : '';
  const offerDisplaced = useDisplacedDraft();
  if (typed && typed.stored !== stored) {
    if (typed.refused) offerDisplaced(typed.text);
    setTyped(undefined);
  }
  const shown = ending !== '' && stored.endsWith(ending) ? stored.slice(0, -ending.length) : stored;
  const emptied = typed?.text.trim() === '' && shape.hint.goesWhenEmpty === true;

  const type = (text: string): void => {
    const open = activeDocument();
    if (!open || text === shown) return setTyped(undefined);
    const empties = text.trim() === '' && shape.hint.goesWhenEmpty === true;
    const wasAbsent =
      visit.current !== undefined && locationIn(visit.current.start, path).value === undefined;
    if (empties && !wasAbsent) return setTyped({ text, stored });
    const wanted = empties || text === '' ? '' : text + ending;
    const key = { path, before: (typed?.text ?? shown) + ending, after: wanted, style, run: run.current() };
    const { refused, visit: going } = typeText(open, visit.current, key);
    visit.current = going;
    if (refused && spreadLines(key)) return setTyped(undefined);
    const now = locationIn(activeDocument() ?? open, path).value ?? '';
    return setTyped(now === wanted || typeof now !== 'string' ? undefined : { text, stored: now, refused });
  };

  const leave = (): void => {
    if (emptied && node) dispatch({ changes: [{ op: 'remove', path }], run: run.current() });
    run.end();
    visit.current = undefined;
    setEntered(undefined);
    if (!typed?.refused) setTyped(undefined);
  };

  return {
    text: typed?.text ?? shown,
    focused: entered !== undefined,
    refused: typed?.refused,
    emptied,
    type,
    discard: () => setTyped(undefined),
    enter: () => setEntered(mannerOf(node)),
    leave,
  };
}
