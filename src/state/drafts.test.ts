import { expect, test } from 'vitest';
import { start } from '../testing/studio.ts';
import { moveToTrash, restoreDocument } from './document-list.ts';
import { duplicateDocument } from './documents.ts';
import { draftsOf, hasRefusedText, registerDraft } from './drafts.ts';
import { activeDocument, documentById } from './store.ts';

const refused = { box: {}, pending: false, refused: true };
const pending = { box: {}, pending: true, refused: false };

test('a draft belongs to one document, until it is removed', () => {
  start({});
  const { id } = activeDocument();
  const remove = registerDraft(id, refused);
  registerDraft(id, pending);
  duplicateDocument(activeDocument());
  expect(draftsOf(activeDocument())).toEqual([]);
  expect(hasRefusedText(documentById(id))).toBe(true);
  remove();
  expect(draftsOf(documentById(id))).toEqual([pending]);
  expect(hasRefusedText(documentById(id))).toBe(false);
});

test('a document that is deleted with a draft is restored without it', () => {
  start({});
  const { id } = activeDocument();
  const remove = registerDraft(id, refused);
  moveToTrash(id);
  remove();
  restoreDocument(id);
  expect(activeDocument().id).toBe(id);
  expect(draftsOf(activeDocument())).toEqual([]);
});
