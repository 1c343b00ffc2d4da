import { textOf, type Value } from '../document/value.ts';
import { runtimeShape } from '../schema/runtime/shape.ts';
import type { TimeLimits, ValidateDocument } from '../schema/runtime/validation/validator.ts';
import { untypedContract, type Contract } from './contract.ts';

export interface SchemaOptions extends TimeLimits {
  /** The schema's file name, for messages. */
  readonly name: string;
  /** A built-in contract whose checks and screens apply as well. */
  readonly base?: Contract | undefined;
}

/**
 * Makes a contract from a user's JSON Schema. It never throws and runs none of the schema's patterns: a schema that
 * cannot be used is reported as `schema/unusable` when a document is checked.
 */
export function contractFromSchema(schema: Value, { name, base, ...limits }: SchemaOptions): Contract {
  let validate: ValidateDocument | undefined;
  return {
    ...(base ?? { ...untypedContract, syntaxes: ['json', 'yaml'] }),
    id: base ? `${base.id}+schema:${name}` : `schema:${name}`,
    title: base?.title ?? (textOf(schema, 'title') || name),
    shape: runtimeShape(schema, base?.shape),
    templates: [],
    source: { name, schema, ...(base && { base: base.id }) },
    async validateOwnSchema(root, spellingAt, baseFindings) {
      const { createValidator } = await import('../schema/runtime/validation/validator.ts');
      validate ??= createValidator(schema, name, limits);
      return validate(root, spellingAt, baseFindings);
    },
  };
}
