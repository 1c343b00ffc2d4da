import { isEdited, type OpenDocument } from '../document.ts';
import { studio, type Studio } from '../store.ts';

/** Returns undefined unless the document is a file of the open repository. */
export function pathInRepository(
  document: OpenDocument,
  state: Studio = studio.getState(),
): string | undefined {
  return document.origin && document.origin.id === state.repository?.id ? document.name : undefined;
}

export function repositoryDocuments(state: Studio = studio.getState()): OpenDocument[] {
  return state.documents.filter((document) => pathInRepository(document, state) !== undefined);
}

export function documentAtPath(path: string, state: Studio = studio.getState()): OpenDocument | undefined {
  return state.documents.find((document) => pathInRepository(document, state) === path);
}

/** Whether Save would write the document to a file, and not download it. */
export function savesInPlace(document: OpenDocument, state: Studio = studio.getState()): boolean {
  const isWritable =
    pathInRepository(document, state) !== undefined && state.repository?.folder.write !== undefined;
  return isWritable || document.handle !== undefined;
}

/** Whether a document is an unedited copy of a repository's file. Only stored fields count, so every tab agrees. */
export function isPlainCopy(document: OpenDocument): boolean {
  const { origin, openedText, savedText, contractChosen, schema } = document;
  return (
    origin !== undefined && !isEdited(document) && openedText === savedText && !contractChosen && !schema?.uid
  );
}
