import type { Contract, Embedded } from '../core/contract/contract.ts';
import type { FileChange } from '../core/contract/diagnostic.ts';
import type { FileText } from '../core/file/codec.ts';
import { baseName } from '../core/syntax/file-names.ts';
import { json } from '../core/syntax/json/syntax.ts';
import { replacing } from '../core/document/splice.ts';
import type { Syntax } from '../core/syntax/syntax.ts';
import { locate } from '../core/document/tree.ts';
import { reportSharedName, withUniqueLabels } from './document-list.ts';
import {
  createDocument,
  withDetectedContract,
  withSchemaLink,
  withSyntax,
  type OpenDocument,
} from './document.ts';
import type { Pane } from './selection.ts';
import {
  activeDocument,
  bringToFront,
  currentRegistry,
  showPane,
  studio,
  updateDocument,
  type StudioStore,
} from './store.ts';
import { transact } from './transaction.ts';

/** A parsed document that is not in the list yet. */
export function newDocument(name: string, file: FileText, syntax: Syntax): OpenDocument {
  return withDetectedContract(currentRegistry(), createDocument(currentRegistry(), name, file, syntax));
}

/** Adds a document and shows it. Nothing that is open is ever replaced. */
export function showDocument(document: OpenDocument, front: Pane = 'form'): void {
  studio.setState(({ documents }) => ({
    documents: [...documents, ...withUniqueLabels([document], documents)],
    activeId: document.id,
  }));
  reportSharedName(document.id);
  if (document.snapshot.error) showPane('source');
  // A narrow window does not keep the last document's tab. The form also has the banner for a syntax error.
  bringToFront(front);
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
  const positioned = parsed && locate(parsed, path);
  if (!positioned) return;
  const lineEnds = { usual: form.lineEnds.usual };
  openDocument(file, { text: `${syntax.excerpt(parsed.text, positioned)}\n`, form: { ...form, lineEnds } });
  chooseContract(contract);
}

/** Renames a document, and gives it a unique label. That disconnects it from its repository, and a new base name from its file handle. */
export function withName(document: OpenDocument, name: string, store: StudioStore): OpenDocument {
  if (name === document.name) return document;
  const others = store.getState().documents.filter(({ id }) => id !== document.id);
  const handle = baseName(name) === baseName(document.name) ? document.handle : undefined;
  const renamed = { ...document, name, handle, origin: undefined, diskProblem: undefined };
  return withUniqueLabels([renamed], others)[0] ?? document;
}

/** Gives a document another name or encoding. That is a new revision, since both are checked. */
export function changeFile(id: number, { name, form }: FileChange, store: StudioStore = studio): void {
  const change = (document: OpenDocument): OpenDocument => {
    const named = withName(document, name ?? document.name, store);
    return {
      ...named,
      ...(form && named.origin && { origin: { ...named.origin, encodingEdited: true } }),
      form: { ...document.form, ...form },
      revision: document.revision + 1,
      splices: [],
    };
  };
  updateDocument(id, change, store);
  if (name !== undefined) reportSharedName(id, store);
}

/** "a.rules.json" becomes "a (copy).rules.json". */
export function withSuffix(name: string, word: string): string {
  return name.replace(/^(?:.*\/)?\.?[^.]*/, (stem) => `${stem} (${word})`);
}

export function duplicateDocument(original: OpenDocument): void {
  const { name, form, snapshot, contract, contractChosen, schema } = original;
  showDocument({
    ...newDocument(withSuffix(name, 'copy'), { text: snapshot.text, form }, snapshot.syntax),
    contract,
    contractChosen,
    schema,
  });
}

/** The document with another text, as one step to undo. */
export function withText(document: OpenDocument, text: string): OpenDocument {
  const old = document.snapshot.text;
  return text === old ? document : transact(document, { changes: [replacing(old, text)] }, Date.now());
}

function withChosenContract(document: OpenDocument, contract: Contract): OpenDocument {
  return { ...withSchemaLink(currentRegistry(), document, undefined), contract, contractChosen: true };
}

export function chooseContract(contract: Contract): void {
  updateDocument(activeDocument()?.id, (document) => withChosenContract(document, contract));
}

/** As `chooseContract`, but reads the text again if that contract has its own syntax for the format. */
export async function reopenAs(contract: Contract): Promise<void> {
  const open = activeDocument();
  if (!open) return;
  const { id, snapshot } = open;
  const syntax = snapshot.syntax.owner
    ? await currentRegistry().loadSyntax(snapshot.syntax.id, contract)
    : snapshot.syntax;
  updateDocument(id, (document) => withChosenContract(withSyntax(document, syntax), contract));
}

/** Uses an open schema for the active document, alone or on top of a built-in contract. */
export function chooseSchema({ name, storage }: OpenDocument, base?: Contract): void {
  const link = { name, uid: storage.uid, base: base?.id };
  updateDocument(activeDocument()?.id, (document) => withSchemaLink(currentRegistry(), document, link));
}

export function markSaved({ id, snapshot }: OpenDocument): void {
  updateDocument(id, (document) => ({ ...document, savedText: snapshot.text }));
}
