import { fromText } from '../../core/file/codec.ts';
import { starterOf } from '../../core/schema/starter.ts';
import { activate } from '../document-list.ts';
import type { OpenDocument } from '../document.ts';
import { chooseContract, chooseSchema, openDocument } from '../documents.ts';
import { activeDocument, currentRegistry, showPane, studio } from '../store.ts';
import type { SchemaLink } from './link.ts';
import { schemaContract } from './resolve.ts';
import { jsonSchemaContract } from './schema-contract.ts';

/** Opens a JSON document that has only what the schema requires. */
export function newDocumentFrom(schema: OpenDocument): void {
  const contract = schemaContract(schema.snapshot, schema.name);
  if (!contract) return;
  const stem = schema.name.replace(/(?:(?:^|[._-])schema)?(?:\.\w+)?$/i, '') || 'document';
  openDocument(`new-${stem}.json`, fromText(`${JSON.stringify(starterOf(contract.shape), undefined, 2)}\n`));
  chooseSchema(schema);
  showPane('form');
}

/** Shows a linked schema. A copy is opened as a document, which the link then follows. */
export async function showSchema({ name, uid, copy }: SchemaLink): Promise<void> {
  if (copy === undefined) {
    const open = studio.getState().documents.find(({ storage }) => storage.uid === uid);
    if (open) activate(open.id);
    return;
  }
  openDocument(name, fromText(copy), await currentRegistry().syntaxFor({ name, text: copy }));
  if (activeDocument()?.contract !== jsonSchemaContract) chooseContract(jsonSchemaContract);
}
