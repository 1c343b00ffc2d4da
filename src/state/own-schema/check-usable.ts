import { analyze } from '../../core/contract/analyze.ts';
import type { Finding } from '../../core/contract/diagnostic.ts';
import { contractFromSchema } from '../../core/contract/from-schema.ts';
import { createSnapshot } from '../../core/document/snapshot.ts';
import type { SchemaLocation } from '../../core/schema/location.ts';
import { unusableSchema } from '../../core/schema/unusable.ts';
import { json } from '../../core/syntax/json/syntax.ts';

/** Reports why a schema cannot be used, by checking an empty document against it. */
export async function checkUsable({ value = null }: SchemaLocation): Promise<Finding[]> {
  const contract = contractFromSchema(value, { name: 'in this file' });
  const diagnostics = await analyze(createSnapshot(json, '{}'), contract);
  return diagnostics
    .filter(({ code }) => code === unusableSchema.id)
    .map(({ code, severity, message }) => ({ code, severity, message, path: [] }));
}
