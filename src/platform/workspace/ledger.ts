import type { OpenDocument } from '../../state/document.ts';
import { documentById } from '../../state/store.ts';
import { contentOf, currentFormat, randomId, sameContent, type StoredDocument } from './records.ts';

/** What this tab knows of one document's record. */
export interface LedgerEntry {
  uid: string;
  readonly added: number;
  /** The record as this tab last wrote or read it. Absent while there is none. */
  stored: StoredDocument | undefined;
  /** The stamp of a write that has begun and may or may not have landed. */
  pending?: string;
  /** The saved text that the stored versions have. */
  savedText?: string;
  /** When a version was last kept, in milliseconds since 1970. */
  versioned: number;
}

/** By document id. A deleted document's entry stays, so that Undo gives it its old record back. */
export const ledger: Map<number, LedgerEntry> = new Map();

export function entryOf(id: number): LedgerEntry {
  const entry = ledger.get(id) ?? {
    uid: randomId(),
    added: Date.now() + id / 1000,
    stored: undefined,
    versioned: Date.now(),
  };
  ledger.set(id, entry);
  return entry;
}

export function isUnstored(open: OpenDocument): boolean {
  const { stored, savedText } = entryOf(open.id);
  return !stored || !sameContent(stored, contentOf(open)) || savedText !== open.savedText;
}

/** The documents that are stored, but no longer in the list. */
export function deletedEntries(): (readonly [id: number, entry: LedgerEntry])[] {
  return [...ledger].filter(([id, { stored }]) => stored && !documentById(id));
}

export function recordOf(open: OpenDocument): StoredDocument {
  const { uid, added } = entryOf(open.id);
  return { format: currentFormat, uid, stamp: randomId(), added, ...contentOf(open) };
}
