import { parseDocument } from 'yaml';
import type { Range } from '../../document/splice.ts';
import { messageOf } from '../../text/format.ts';

export type Loaded =
  | { readonly outcome: 'loaded'; readonly value: unknown }
  | { readonly outcome: 'too-many-aliases' }
  | { readonly outcome: 'error'; readonly message: string; readonly range: Range };

/**
 * Parses with the `yaml` package's defaults, which resolve tags and limit aliases, as the catalog loader does.
 * Duplicate keys are allowed, since they have their own check.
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
