import type { SchemaSource } from '../core/contract/contract.ts';
import type { Diagnostic } from '../core/contract/diagnostic.ts';
import type { StoredAs } from '../core/file/file-encoding.ts';
import type { Splice } from '../core/document/splice.ts';
import type { SyntaxId } from '../core/syntax/syntax.ts';

export interface CheckRequest {
  readonly contract: string | undefined;
  /** The user's schema for that contract, unless the worker already has it. */
  readonly source: SchemaSource | undefined;
  readonly syntax: SyntaxId;
  readonly stored: StoredAs;
  /** A whole text, or the changes since the previous request. */
  readonly update: string | readonly Splice[];
}

/** Sent before a reply, while a user's schema is applied. */
export interface ValidationStep {
  /** What to report if this step outlasts `stepTimeout`. Undefined once validation is over. */
  readonly timeoutMessage: string | undefined;
}

/** In milliseconds. */
export const stepTimeout = 5000;

export type CheckReply = { readonly diagnostics: readonly Diagnostic[] } | { readonly failure: string };
