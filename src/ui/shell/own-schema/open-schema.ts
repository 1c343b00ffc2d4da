import type { Contract } from '../../../core/contract/contract.ts';
import { readFile } from '../../../platform/in-place.ts';
import { activate, addDocuments, reportSharedName } from '../../../state/document-list.ts';
import { chooseSchema, newDocument } from '../../../state/documents.ts';
import { jsonSchemaContract } from '../../../state/own-schema/schema-contract.ts';
import { currentRegistry, documentById, openSchemas, studio } from '../../../state/store.ts';

/** Lists a schema file, unless it is open already, and uses it for a document. */
export async function openSchemaFor(id: number, file: File, base: Contract | undefined): Promise<void> {
  const { name } = file;
  const read = await readFile(file);
  const opened = newDocument(name, read, await currentRegistry().syntaxFor({ name, text: read.text }));
  // Almost any object is a valid schema that accepts everything, so a wrong file would give a clean status.
  if (opened.contract !== jsonSchemaContract)
    throw new Error('It does not look like a JSON Schema. If it is one, give it a "$schema" line.');
  const listed = openSchemas(studio.getState()).find(
    (open) => open.name === name && open.snapshot.text === read.text,
  );
  if (!listed) addDocuments([opened]);
  reportSharedName(opened.id);
  if (!documentById(id)) return;
  activate(id);
  chooseSchema(listed ?? opened, base);
}
