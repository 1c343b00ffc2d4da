import { parseDocument } from 'yaml';
import type { Range } from '../../document/splice.ts';
import { messageOf } from '../../text/format.ts';

export type Loaded =
  | { readonly outcome: 'loaded'; readonly value: unknown }
  | { readonly outcome: 'too-many-aliases' }
  | { readonly outcome: 'error'; readonly message: string; readonly range: Range };

/**
 * Reads a text as a program does that uses the `yaml` package's defaults, which resolve tags and limit aliases.
 * Repeated keys are let through, since they have a check of their own.
 */
export function loadWithDefaults(text: string): Loaded {
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });
  const [error] = document.errors;
  if (error)
    return { outcome: 'error', message: error.message, range: { from: error.pos[0], to: error.pos[1] } };
  try {
    return { outcome: 'loaded', value: document.toJS() };
  } catch (thrown) {
    return thrown instanceof ReferenceError
      ? { outcome: 'too-many-aliases' }
      : { outcome: 'error', message: messageOf(thrown), range: { from: 0, to: 0 } };
  }
}
