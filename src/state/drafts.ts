import type { OpenDocument } from './document.ts';
import { documentById } from './store.ts';
import { defineViewState } from './view-state.ts';

/** Text that has been typed into a box but is not in the document. The box holds the text, so a key costs no update here. */
export interface Draft {
  readonly box: HTMLElement;
  /** True if leaving the box tries to apply it. */
  readonly pending: boolean;
  /** True if the document cannot take it as it is. */
  readonly refused: boolean;
}

const drafts = defineViewState<readonly Draft[]>([], { transient: true });

export function draftsOf(document: OpenDocument | undefined): readonly Draft[] {
  return document ? drafts.read(document) : [];
}

/** Adds a draft to a document. Returns a function that removes it. */
export function registerDraft(id: number, draft: Draft): () => void {
  drafts.write(id, [...draftsOf(documentById(id)), draft]);
  return () => {
    const others = draftsOf(documentById(id)).filter((other) => other !== draft);
    drafts.write(id, others);
  };
}

export function hasRefusedText(document: OpenDocument | undefined): boolean {
  return draftsOf(document).some(({ refused }) => refused);
}
