import type { Contract, Embedded } from '../core/contract.ts';
import type { FileChange } from '../core/diagnostic.ts';
import type { FileText } from '../core/file/encoding.ts';
import { json } from '../core/json/syntax.ts';
import { replacing } from '../core/splice.ts';
import type { Syntax } from '../core/syntax.ts';
import { locate } from '../core/tree.ts';
import { createDocument, type OpenDocument } from './document.ts';
import { notify } from './notices.ts';
import { activeDocument, showPane, studio, updateDocument } from './store.ts';
import { transact } from './transaction.ts';

let lastId = 0;

/** A document that is not in the list yet. */
export function newDocument(name: string, file: FileText, syntax: Syntax): OpenDocument {
  lastId += 1;
  return createDocument(lastId, name, file, syntax);
}

export function addDocuments(added: readonly OpenDocument[]): void {
  studio.setState(({ documents }) => ({ documents: [...documents, ...added] }));
}

/** Adds a document and shows it. Nothing that is open is ever replaced. */
export function showDocument(document: OpenDocument): void {
  studio.setState(({ documents }) => ({ documents: [...documents, document], activeId: document.id }));
  if (!document.snapshot.error) return;
  showPane('source');
  // Where there is room for one pane only, it is the one that says what is wrong.
  showPane('form');
}

export function openDocument(name: string, file: FileText, syntax: Syntax = json): void {
  showDocument(newDocument(name, file, syntax));
}

/** Opens a copy of a document that lies inside another, as JSON. */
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

/** Takes a document off the list, with a notice that can bring it back. */
export function dropDocument(dropped: OpenDocument, message: string): void {
  const { documents, activeId } = studio.getState();
  const index = documents.findIndex(({ id }) => id === dropped.id);
  const rest = documents.toSpliced(index, 1);
  studio.setState({
    documents: rest,
    activeId: activeId === dropped.id ? rest[Math.min(index, rest.length - 1)]?.id : activeId,
  });
  const bringBack = (): void =>
    studio.setState((state) => ({
      documents: state.documents.toSpliced(index, 0, dropped),
      activeId: dropped.id,
    }));
  notify('warning', message, { label: 'Undo', run: bringBack, rescues: true });
}

export function deleteDocument(document: OpenDocument): void {
  dropDocument(document, `Deleted ${document.name} from this browser.`);
}

/** Gives a document another name or encoding. That is a new revision, since a check has advice on both. */
export function changeFile(id: number, { name, form }: FileChange): void {
  updateDocument(id, (document) => ({
    ...document,
    name: name ?? document.name,
    form: { ...document.form, ...form },
    inPlace: document.inPlace && (name ?? document.name) === document.name,
    revision: document.revision + 1,
    splices: [],
  }));
}

/** "a.rules.json" becomes "a (copy).rules.json". */
export function withSuffix(name: string, word: string): string {
  return name.replace(/^\.?[^.]*/, (stem) => `${stem} (${word})`);
}

export function duplicateDocument({ name, form, snapshot, contract, contractChosen }: OpenDocument): void {
  showDocument({
    ...newDocument(withSuffix(name, 'copy'), { text: snapshot.text, form }, snapshot.syntax),
    contract,
    contractChosen,
  });
}

/** The document with another text, as one step to undo. */
export function withText(document: OpenDocument, text: string): OpenDocument {
  const old = document.snapshot.text;
  return text === old ? document : transact(document, { changes: [replacing(old, text)] }, Date.now());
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
