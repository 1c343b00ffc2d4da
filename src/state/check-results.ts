import { checkStatus, type OpenDocument } from './document.ts';
import { activeDocument, documentById, studio, updateDocument } from './store.ts';

/** Requests a new check of a document. Its problems stay in view meanwhile, but no longer count as its revision's. */
export function checkAgain(id: number | undefined): void {
  updateDocument(id, (document) => ({
    ...document,
    problems: document.problems && { ...document.problems, revision: -1 },
    checkFailure: undefined,
  }));
}

/** Resolves to the document when its running check has finished or failed. */
export function whenChecked(id: number): Promise<OpenDocument | undefined> {
  return new Promise((resolve) => {
    const resolveIfDone = (): void => {
      const document = documentById(id);
      if (document && document === activeDocument() && checkStatus(document) === 'checking') return;
      stop();
      resolve(document);
    };
    const stop = studio.subscribe(resolveIfDone);
    resolveIfDone();
  });
}
