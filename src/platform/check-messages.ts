import type { Diagnostic } from '../core/contract/diagnostic.ts';
import type { StoredAs } from '../core/file/file-encoding.ts';
import type { Splice } from '../core/document/splice.ts';
import type { SyntaxId } from '../core/syntax/syntax.ts';

export interface CheckRequest {
  readonly contract: string | undefined;
  readonly syntax: SyntaxId;
  readonly stored: StoredAs;
  /** A whole text, or what has changed in the text of the request before. */
  readonly update: string | readonly Splice[];
}

export type CheckReply = { readonly diagnostics: readonly Diagnostic[] } | { readonly failure: string };
