import type { Shape } from './shape.ts';

/** What RJSF is told about one object: its fields' names and help, and nothing of what lies below them. */
export interface FormSchema {
  readonly $id: string;
  readonly type: 'object';
  readonly required: string[];
  readonly properties: Record<string, { readonly title: string; readonly description: string }>;
}

/** Flat and free of unions, so RJSF has no branch to pick, and its precompiler no recursion to follow. */
export function formSchemaOf({ pointer, schema, properties }: Shape): FormSchema {
  const fields = [...properties].map(
    ([name, { title, description }]) => [name, { title, description }] as const,
  );
  return {
    $id: `form${pointer.replace(/\W+/g, '-')}`,
    type: 'object',
    required: [...(schema.required ?? [])],
    properties: Object.fromEntries(fields),
  };
}
