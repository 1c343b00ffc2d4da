import type { OpenDocument } from '../document.ts';
import { studio } from '../store.ts';
import type { SchemaLink } from './link.ts';

/** A document's link with the schema's text in it, for use outside this workspace. */
export function portableLink({ schema }: OpenDocument): SchemaLink | undefined {
  const open = studio.getState().documents.find(({ storage }) => storage.uid === schema?.uid);
  return schema && { ...schema, uid: undefined, copy: open?.snapshot.text ?? schema.copy };
}
