import type { Contract, Embedded } from '../core/contract.ts';
import type { Diagnostic } from '../core/diagnostic.ts';
import type { FileText } from '../core/file/encoding.ts';
import { json } from '../core/json/syntax.ts';
import { currentTree } from '../core/snapshot.ts';
import type { Syntax } from '../core/syntax.ts';
import { locate } from '../core/tree.ts';
import { createDocument, isEdited, type OpenDocument } from './document.ts';
import { notify } from './notices.ts';
import { fileProblems } from './problems.ts';
import { activeDocument, documentById, showPane, studio, updateDocument } from './store.ts';

/** What a check was asked about. A reply counts only while all of it still holds. */
export interface CheckTarget {
  readonly id: number;
  readonly revision: number;
  readonly contract: string | undefined;
}

let lastId = 0;

/** Adds a document and shows it. Nothing that is open is ever replaced. */
export function openDocument(name: string, file: FileText, syntax: Syntax = json): void {
  lastId += 1;
  const document = createDocument(lastId, name, file, syntax);
  show(document);
  if (document.snapshot.error) showPane('source');
}

/** Opens a copy of a document that lies inside another, with its text as it stands there. */
export function openEmbedded(
  { snapshot: { syntax, parsed }, form }: OpenDocument,
  { path, file }: Embedded,
  contract: Contract,
): void {
  const placed = parsed && locate(parsed, path);
  if (!placed) return;
  const lineEnds = { usual: form.lineEnds.usual };
  openDocument(file, { text: `${syntax.excerpt(parsed.text, placed)}\n`, form: { ...form, lineEnds } });
  chooseContract(contract);
}

export function activate(id: number): void {
  studio.setState({ activeId: id });
}

export function closeDocument(id: number): void {
  const { documents, activeId } = studio.getState();
  const closing = documentById(id);
  if (!closing) return;
  const rest = documents.filter((document) => document !== closing);
  const neighbour = rest[Math.min(documents.indexOf(closing), rest.length - 1)];
  studio.setState({ documents: rest, activeId: activeId === id ? neighbour?.id : activeId });
  if (isEdited(closing)) {
    notify('warning', `Closed ${closing.name}, which has changes that were not downloaded.`, {
      label: 'Reopen',
      run: () => show(closing),
    });
  }
}

export function chooseContract(contract: Contract): void {
  updateDocument(activeDocument()?.id, (document) => ({
    ...document,
    contract,
    contractChosen: true,
    problems: undefined,
  }));
}

export function markSaved({ id, snapshot }: OpenDocument): void {
  updateDocument(id, (document) => ({ ...document, savedText: snapshot.text }));
}

export function receiveDiagnostics(target: CheckTarget, diagnostics: readonly Diagnostic[]): void {
  updateIfCurrent(target, (document) => ({
    ...document,
    problems: fileProblems(target.revision, diagnostics, currentTree(document.snapshot)?.node),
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

function show(document: OpenDocument): void {
  studio.setState(({ documents }) => ({ documents: [...documents, document], activeId: document.id }));
}
