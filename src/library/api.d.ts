// The library's public API. The build publishes this file, with the documents' types generated from the schemas.

export type ContractName = 'ruleset' | 'pack' | 'catalog' | 'rule-file';
export type SyntaxName = 'json' | 'yaml' | 'markdown';

/** A document's text, or its file's bytes. Bytes also get advice on their encoding. */
export type Input = string | Uint8Array;

export interface Options {
  /** The file's name. Its extension selects the syntax, which is otherwise detected from the content. Its path says what kind of rule file it is. */
  readonly file?: string;
  /** The kind of document. Overrides detection. */
  readonly contract?: ContractName;
}

/** A JSON Schema: its value, or its text or bytes in JSON or YAML. It is not a path, and nothing is fetched. */
export type Schema = Input | object | boolean;

export interface AnalyzeOptions extends Options {
  /** Checks the document against this schema. With `contract`, that contract's checks apply too. */
  readonly schema?: Schema;
}

export interface Diagnostic {
  /** Stable, such as "ruleset/duplicate-id". The wording of the message is not. */
  readonly code: string;
  readonly severity: 'error' | 'warning' | 'info';
  readonly message: string;
  /** A JSON Pointer to the most specific location. */
  readonly path: string;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1, in UTF-16 code units. */
  readonly column: number;
}

export interface Analysis {
  /** Null when no contract was detected, or the document was checked against `schema` alone. */
  readonly contract: ContractName | null;
  /** False when any diagnostic is an error. */
  readonly valid: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

export interface ConvertOptions extends Options {
  readonly to: SyntaxName;
}

export interface Conversion {
  readonly text: string;
  /** A sentence for each thing that the new text lacks. */
  readonly losses: readonly string[];
}

export interface PreviewOptions extends Options {
  /** For a catalog of several decisions: the one to ask. */
  readonly decision?: string;
  /** Its parameters, as they would be typed. "instructions" is the caller's text. */
  readonly params?: Readonly<Record<string, string>>;
}

/** Returns a document's problems. It rejects only for invalid arguments, with a `TypeError`. */
export function analyze(input: Input, options?: AnalyzeOptions): Promise<Analysis>;

/** The document in another syntax. Rejects with a `DocumentError`. */
export function convert(input: Input, options: ConvertOptions): Promise<Conversion>;

/**
 * What the model gets: a ruleset's prompt, a pack's Markdown, a rule file without its header, or a decision's request
 * as JSON. Rejects with a `DocumentError`.
 */
export function preview(input: Input, options?: PreviewOptions): Promise<string>;

/** A document that has errors, or that does not support the given options. */
export class DocumentError extends Error {
  private constructor();
  /** The document's errors, if it has any. */
  readonly diagnostics: readonly Diagnostic[];
}
