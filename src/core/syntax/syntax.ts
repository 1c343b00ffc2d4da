import type { DiagnosticCode } from '../contract/codes.ts';
import type { Finding, Fix } from '../contract/diagnostic.ts';
import type { Edit } from '../document/edit.ts';
import type { Damage } from '../document/identity.ts';
import type { KeepKeys } from '../document/keep-keys.ts';
import type { Path } from '../document/path.ts';
import type { Range, Splice } from '../document/splice.ts';
import type { PositionedNode, TreeNode } from '../document/tree.ts';
import type { Value } from '../document/value.ts';

export const syntaxIds = ['json', 'yaml', 'markdown'] as const;

/** A file format. Several contracts may each have a `Syntax` of their own for one format. */
export type SyntaxId = (typeof syntaxIds)[number];

/** What is known of each syntax before its code is loaded. The first extension is the one written. */
export const syntaxKinds: Readonly<
  Record<SyntaxId, { readonly title: string; readonly extensions: readonly string[] }>
> = {
  json: { title: 'JSON', extensions: ['json'] },
  yaml: { title: 'YAML', extensions: ['yaml', 'yml'] },
  markdown: { title: 'Markdown', extensions: ['md', 'markdown', 'mdc'] },
};

/** A text that parsed, with its root node. */
export interface Parsed extends PositionedNode {
  readonly text: string;
}

/** The last text that parsed, and where the new one differs from it. */
export interface Previous {
  readonly parsed: Parsed;
  readonly damage: Damage;
}

export type ParseError = Omit<Finding, 'path' | 'severity'> & { readonly range: Range };

/** Thrown inside a parser, and caught by it, to stop with an error. */
export class ParseAbort extends Error {
  constructor(readonly error: ParseError) {
    super(error.message);
  }
}

export type ParseResult = { readonly root: PositionedNode } | { readonly error: ParseError };

/** What is being typed at a caret, in text that need not parse. */
export interface Slot {
  /** The object that gains a name, or the location that gains a value. */
  readonly path: Path;
  readonly expects: 'name' | 'value';
  /** The part already typed, which a completion replaces. */
  readonly range: Range;
  /** The text that completes the slot with a value, or with a name and its first value. Empty when it cannot. */
  readonly write: (value: Value, name?: string) => { readonly text: string; readonly caret: number };
}

/** Something in a value that a syntax has no way to write. */
export interface Unrepresentable {
  readonly path: Path;
  readonly reason: string;
}

/**
 * A way to write a value as text, with LF line ends. `splices` obeys the edit law: the edited text
 * parses to the edited value, and all text outside the edited entry and its separator stays.
 */
export interface Syntax {
  readonly id: SyntaxId;
  /** The id of the contract that it belongs to. Undefined for JSON and YAML, which any contract can use. */
  readonly owner?: string;
  /** True if an edit may reformat the line around a value, so that a half-typed value can leave traces in the text. */
  readonly reformatsLines?: boolean;
  /** With `previous`, nodes keep their keys. */
  readonly parse: (text: string, previous?: Previous) => ParseResult;
  /** Corrects the keys that `parse` gave after a move or a replacement. The default is `restoreLostKeys`. */
  readonly keepKeys?: KeepKeys;
  /** One fix for all the common typos in a text that does not parse. It reads the whole text, so only `analyze` calls it. */
  readonly repair?: (text: string) => Promise<Fix | undefined>;
  /** The codes that it reports, besides `parseCodes`. */
  readonly codes: readonly DiagnosticCode[];
  /** What is wrong with a text that parses, and cannot be seen in its value. */
  readonly findings: (parsed: Parsed) => Finding[];
  /** The top-level keys of a text that does not parse, as far as they can be recognized. */
  readonly skimNames: (text: string) => string[];
  /** Throws a `Refusal` when the edit cannot be made. */
  readonly splices: (parsed: Parsed, edit: Edit) => Splice[];
  /**
   * For making many edits at the cost of one parse: the splices that `splices` would try first, unverified, in
   * time that depends on the edit and not on the size of the text or the list. Their ranges all refer to
   * `parsed.text`, and several inserts at one index are written one after another. Returns undefined for an
   * edit that needs `splices`.
   */
  readonly quickSplices?: (parsed: Parsed, edit: Edit) => Splice[] | undefined;
  /** A node as JSON that stands alone. */
  readonly excerpt: (text: string, positioned: PositionedNode) => string;
  /** `container` holds the caret, and was parsed from the text as it still is up to there. */
  readonly slotAt: (
    text: string,
    container: { readonly path: Path; readonly start: number },
    caret: number,
  ) => Slot | undefined;
  /** A new text for a tree from any syntax. */
  readonly print: (root: TreeNode) => string;
  /** What `print` would lose. */
  readonly unrepresentable: (root: TreeNode) => Unrepresentable[];
  /** A sentence for each thing in a text that is not in its value, such as a comment. */
  readonly besidesValue: (parsed: Parsed) => string[];
  /** Completes "a byte order mark, which …" for a file with this text. Returns undefined if the mark does no harm. */
  readonly byteOrderMarkHarm: (text: string) => string | undefined;
  /** Where a text has comments, in a syntax that has them. */
  readonly comments?: (text: string) => Range[];
}
