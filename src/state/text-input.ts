import { Refusal, type Edit } from '../core/document/edit.ts';
import { endsWithColon } from '../core/text/lead-ins.ts';
import { splitPastedLines, splitPastedList } from '../core/text/pasted-list.ts';
import { parentOf, type Path } from '../core/document/path.ts';
import { put } from '../core/schema/put.ts';
import { applyChanges } from '../core/document/snapshot.ts';
import { replacing, spliceBetween } from '../core/document/splice.ts';
import { count } from '../core/text/format.ts';
import { locationIn, type OpenDocument } from './document.ts';
import { propose } from './dispatch.ts';
import { announce } from './notices.ts';
import { activeDocument, updateDocument } from './store.ts';
import { rewind, type Proposal } from './transaction.ts';

/** One stay in a text box. */
export interface TypingSession {
  /** The document before the first key. Erasing all that was typed goes back to it. */
  readonly start: OpenDocument;
  /** The document before the line that is being typed. A refusal goes back to it. */
  readonly base: OpenDocument;
  /** True when the base holds lines that were typed during the visit. */
  readonly keepsLines: boolean;
  /** The document's text after the last key. If it has another now, something else has changed it. */
  readonly left: string;
}

export interface Refused {
  readonly refusal: Refusal;
  readonly proposal: Proposal;
  readonly keepsLines: boolean;
}

/** One change to what a text box holds. */
export interface Keystroke {
  readonly path: Path;
  readonly before: string;
  readonly after: string;
  readonly style: string | undefined;
  readonly run: string;
}

/** Puts a box's text into the document. If it is refused, the keys that led up to it are taken out too. */
export function typeText(
  open: OpenDocument,
  earlier: TypingSession | undefined,
  { path, before, after, style, run }: Keystroke,
): { readonly visit: TypingSession; readonly refused?: Refused } {
  const going = earlier?.base.id === open.id && earlier.left === open.snapshot.text ? earlier : undefined;
  const start = going?.start ?? open;
  if (going && after === (locationIn(start, path).value ?? '')) {
    // The selection stays in the box, even if its member is gone again.
    updateDocument(open.id, (current) => ({ ...rewind(current, start), selection: current.selection }));
    return { visit: { start, base: start, keepsLines: false, left: start.snapshot.text } };
  }
  const endsLine = after.split('\n').length > before.split('\n').length;
  const { base, keepsLines } =
    going && !endsLine
      ? going
      : {
          base: open,
          keepsLines: going !== undefined && (going.keepsLines || going.base.snapshot.text !== going.left),
        };
  const editIn = (document: OpenDocument): Edit => {
    const location = locationIn(document, path);
    return location.value === undefined ? put(location, after) : { op: 'set', path, value: after, style };
  };

  // Markdown may have to respell a line for a half-typed text, so there each key starts again from the base.
  const refusal =
    open.snapshot.syntax.id === 'markdown'
      ? proposeFrom(base, editIn(base), run)
      : propose({ changes: [editIn(open)], run });
  if (refusal) proposeText(base.snapshot.text, run);
  const visit = { start, base, keepsLines, left: (activeDocument() ?? open).snapshot.text };
  return { visit, refused: refusal && { refusal, proposal: { changes: [editIn(base)], run }, keepsLines } };
}

function proposeFrom({ snapshot }: OpenDocument, edit: Edit, run: string): Refusal | undefined {
  try {
    return proposeText(applyChanges(snapshot, [edit]).snapshot.text, run);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Brings the active document to a text, by the least change. */
export function proposeText(text: string, run: string): Refusal | undefined {
  const now = activeDocument()?.snapshot.text ?? text;
  return now === text ? undefined : propose({ changes: [replacing(now, text)], run });
}

function itemsAfterPaste(before: string, after: string, isCode: boolean): readonly string[] {
  // A backslash at the end of a line continues a shell command.
  const split = (text: string): readonly string[] =>
    isCode ? splitPastedLines(text.replace(/ \\\r?\n\s*/g, ' ')) : splitPastedList(text, true).items;
  const appended = after.startsWith(before) ? after.slice(before.length) : '';
  if (before.trim() === '' || !/^\s*(?:\n|[-*+•]\s|\d+[.)]\s)/.test(appended)) return split(after);
  // A list that is pasted after an item follows it, unless the item leads in to it.
  return endsWithColon(before.trim()) ? split(`${before}\n${appended}`) : [before.trim(), ...split(appended)];
}

/** Makes an item of each line that was pasted into an item which cannot hold them all. False when that is no help. */
export function spreadLines({ path, before, after }: Keystroke): boolean {
  const index = path.at(-1);
  const wasPasted = spliceBetween(before, after).insert.trim().includes('\n');
  const open = activeDocument();
  if (typeof index !== 'number' || !wasPasted || !open) return false;
  const { input } = locationIn(open, path).shape.hint;
  const lines = itemsAfterPaste(before, after, input === 'code' || input === 'token');
  const pathOf = (at: number): Path => [...parentOf(path), index + at];
  const changes = lines.map((value, at): Edit => ({
    op: at === 0 ? 'set' : 'insert',
    path: pathOf(at),
    value,
  }));
  if (propose({ changes, select: { path: pathOf(lines.length - 1), focus: 'form' } })) return false;
  announce(`Pasted ${count(lines.length, 'item')}.`);
  return true;
}
