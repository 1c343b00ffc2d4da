import type { Finding } from '../../../contract/diagnostic.ts';
import { schemaCodes } from '../../error-messages.ts';
import type { SpellingAt } from '../../fixes.ts';
import type { SchemaLocation } from '../../location.ts';
import { findingAt } from '../../subject.ts';
import type { CompiledSchema } from './compile.ts';

export function findingsOf(
  schema: CompiledSchema,
  root: SchemaLocation,
  _spellingAt: SpellingAt,
  baseFindings: readonly Finding[],
): Finding[] {
  const isValid = schema.errors(schema.root, root.value ?? null).length === 0;
  return [
    ...baseFindings,
    ...(isValid ? [] : [findingAt(root, schemaCodes.invalid, 'The document does not match its schema.')]),
  ];
}
