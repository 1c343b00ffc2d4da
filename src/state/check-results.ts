import type { Diagnostic } from '../core/contract/diagnostic.ts';
import { currentTree } from '../core/document/snapshot.ts';
import { checkStatus, type OpenDocument } from './document.ts';
import { indexProblems } from './problems.ts';
import { activeDocument, documentById, studio, updateDocument } from './store.ts';

/** What a check was asked about. A reply counts only while all of it still holds. */
export interface CheckTarget {
  readonly id: number;
  readonly revision: number;
  readonly contract: string | undefined;
}

export function receiveDiagnostics(target: CheckTarget, diagnostics: readonly Diagnostic[]): void {
  updateIfCurrent(target, (document) => ({
    ...document,
    problems: indexProblems(target.revision, diagnostics, currentTree(document.snapshot)?.node),
    checkFailure: undefined,
  }));
}

export function receiveCheckFailure(target: CheckTarget, reason: string): void {
  updateIfCurrent(target, (document) => ({ ...document, problems: undefined, checkFailure: reason }));
}

export function checkAgain(id: number | undefined): void {
  updateDocument(id, (document) => ({ ...document, checkFailure: undefined }));
}

function updateIfCurrent(
  { id, revision, contract }: CheckTarget,
  update: (document: OpenDocument) => OpenDocument,
): void {
  const document = documentById(id);
  if (document?.revision === revision && document.contract?.id === contract) updateDocument(id, update);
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
