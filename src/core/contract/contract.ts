import type { DiagnosticCode } from './codes.ts';
import type { ChangeClassifier } from '../diff/describe.ts';
import type { Finding } from './diagnostic.ts';
import type { Change, Copy, Edit } from '../document/edit.ts';
import type { StoredAs } from '../file/file-encoding.ts';
import { outlineFromSchema, type OutlineItem } from '../schema/outline.ts';
import type { Path } from '../document/path.ts';
import type { SchemaLocation } from '../schema/location.ts';
import type { Hints, Schema, Validators } from '../schema/schema.ts';
import { anything, compileShape, type Shape } from '../schema/shape.ts';
import type { Snapshot } from '../document/snapshot.ts';
import type { Parsed, Syntax, SyntaxId } from '../syntax/syntax.ts';
import type { TreeNode } from '../document/tree.ts';
import type { Value } from '../document/value.ts';

/** A check may be given a document of any shape. It reports paths; `analyze` finds their ranges. */
export type Check = (root: SchemaLocation, source: Source) => Finding[] | Promise<Finding[]>;

/** How the document is written, for the few checks that are about that. */
export interface Source {
  readonly syntax: SyntaxId;
  readonly tree: TreeNode;
  readonly text: string;
  /** The file's path, as far as it is known: a browser may give only the base name. */
  readonly path?: string;
  readonly stored?: StoredAs;
}

/** What a contract checks beyond its schema. */
export interface CheckSet {
  /** Every code that the members below report. */
  readonly codes: readonly DiagnosticCode[];
  readonly checks: readonly Check[];
  /** Rewords one of the schema's errors. Returns undefined to drop one that only follows from another. */
  readonly reword?: (finding: Finding, root: SchemaLocation) => Finding | undefined;
  /** Starts a run over several files, and returns a check for each of them in turn. */
  readonly crossFileCheck?: () => (file: string) => Check;
}

/** A document that New offers. */
export interface Template {
  readonly title: string;
  /** Under `public/examples/`. */
  readonly file: string;
  /** The name of the new document, if it is not that of the file. */
  readonly name?: string;
  /** True for the example that a first visit opens on. */
  readonly firstVisit?: boolean;
}

export interface Insertions {
  /** How many characters before the caret each word replaces. */
  readonly replaces: number;
  readonly words: readonly string[];
}

/** A document inside a file of another kind. */
export interface Embedded {
  readonly path: Path;
  readonly label: string;
  /** The name to open it under. */
  readonly file: string;
}

/** A syntax that belongs to one contract, such as the Markdown form of a context pack. */
export interface OwnSyntax {
  readonly load: () => Promise<Syntax>;
  /** Whether a text in this format is meant as a document of the contract. */
  readonly recognizes: (text: string, fileName: string) => boolean;
  /** True if every text in the format is a valid document, so that the editor can open one that no contract recognizes. */
  readonly readsAnyText?: boolean;
  /** Names that select the syntax although they lack its extension. */
  readonly fileNames?: RegExp;
  /** What the command says of a text that no contract recognizes. */
  readonly unrecognizedMessage?: string;
  /** The top-level keys as they are written, and whether the text has the contract's title. */
  readonly skim?: (text: string) => { readonly names: readonly string[]; readonly hasTitle: boolean };
  /** Identifies the syntax in a text that has no file extension. */
  readonly marker?: RegExp;
}

/** What helps to recognize a contract's documents, beyond the keys that its schema requires. */
export interface Detection {
  /** Top-level keys that show a text without a file extension to be YAML. */
  readonly yamlKeys?: readonly string[];
  /** One of them that prose is unlikely to have, so that it outweighs the `marker` of another syntax. */
  readonly mainKey?: string;
  /** True for a combination of keys that other formats seldom have. Automatic fixes need this, or a conventional file name. */
  readonly signature?: (evidence: Evidence) => boolean;
  /** True if a search of a folder skips its documents, unless it asks for this contract. */
  readonly onlyOnRequest?: boolean;
}

export interface Evidence {
  /** How many of these keys are at the top level. */
  readonly countKeys: (...keys: readonly string[]) => number;
  /** Whether a key that matches the pattern is at any depth, even in a text that does not parse. */
  readonly mentions: (key: string, value?: string) => boolean;
}

export interface PreviewArguments {
  readonly decision: string | undefined;
  /** As they would be typed. */
  readonly params: ReadonlyMap<string, string>;
}

export interface Preview {
  readonly text: string;
  /** What the user should know about it. */
  readonly note?: string;
}

/** A kind of document. Only the id, the schema and its validators are needed; the rest refines them. */
export interface ContractDefinition {
  readonly id: string;
  readonly schema: Schema;
  /** Documents are validated in the worker, so the page itself never loads these. */
  readonly loadValidators: () => Promise<Validators>;
  readonly hints?: Hints;
  /** Adapts the shape to one document, for the form and for help in Source. Equal results must be the same object. */
  readonly refineShape?: (
    shape: Shape,
    fileName: string,
    root: Value | undefined,
    openedText: string,
  ) => Shape;
  readonly templates?: readonly Template[];
  /** The syntaxes in which it can be written, its usual one first. */
  readonly syntaxes?: readonly SyntaxId[];
  /** Those of its syntaxes that it implements itself. */
  readonly ownSyntaxes?: Readonly<Partial<Record<SyntaxId, OwnSyntax>>>;
  readonly detection?: Detection;
  /** Checks run in the worker, so the page itself never loads them. */
  readonly loadChecks?: () => Promise<CheckSet>;
  /** Describes changes in the contract's own terms, and says which loosen a restriction. */
  readonly loadChangeClassifier?: () => Promise<ChangeClassifier>;
  readonly outline?: (root: SchemaLocation, node: TreeNode) => OutlineItem[];
  /** A few words for the status bar, such as "15 rules". */
  readonly summary?: (root: Value) => string;
  /** Words to offer for a list of chips. */
  readonly suggest?: (list: SchemaLocation) => readonly string[];
  /** Words to offer inside a text, given the text before the caret. */
  readonly insertions?: (text: SchemaLocation, before: string) => Insertions | undefined;
  /**
   * Edits that belong with one just made, and are undone with it. `fresh` is an entry that is still being named.
   * `tree` is the document before the transaction, for the order of its keys. `beforeTyping` is its value before the
   * first keystroke, if the edit continues a run of typing.
   */
  readonly related?: (
    edit: Edit,
    before: SchemaLocation,
    after: SchemaLocation,
    fresh: Path | undefined,
    tree?: TreeNode,
    beforeTyping?: Value,
  ) => Edit[];
  /** Edits that belong with all the copies of a transaction. Each original and each copy is at its path in `after`. */
  readonly relatedToCopies?: (copies: readonly Copy[], after: Value | undefined) => Edit[];
  /** Sees a whole transaction before it is committed. Throws a `Refusal` or a `NeedsChoice` to stop it. */
  readonly review?: (changes: readonly Change[], before: Snapshot, after: Snapshot) => void;
  /** A warning about what an edit changed beyond its evident target, such as a restriction that no longer applies. */
  readonly sideEffects?: (before: TreeNode, after: TreeNode) => string | undefined;
  /** The text that the model gets. `parsed` is for a contract whose model gets the document's own text. */
  readonly preview?: (root: Value, parsed?: Parsed) => Promise<string | undefined>;
  /** Replaces `preview` where that text depends on arguments. Rejects with a `Refusal` if they do not fit. */
  readonly previewRequest?: (root: Value, args: PreviewArguments) => Promise<Preview | undefined>;
  /** Finds documents of this kind in a file that is not one itself. */
  readonly embedded?: (root: Value) => Embedded[];
}

export interface Contract extends Required<ContractDefinition> {
  readonly title: string;
  readonly shape: Shape;
  /** Set on a contract that `contractFromSchema` made. */
  readonly source?: SchemaSource;
  /** Validates against `source`. Returns `baseFindings` with its own, or `schema/unusable` alone. */
  readonly validateOwnSchema?: (
    root: SchemaLocation,
    spellingAt: (path: Path) => string | undefined,
    baseFindings: readonly Finding[],
  ) => Promise<Finding[]>;
}

/** A user's schema as plain data, from which a worker, storage or a share link makes the contract again. */
export interface SchemaSource {
  readonly name: string;
  readonly schema: Value;
  /** The id of the built-in contract that it adds to. */
  readonly base?: string;
}

export function defineContract(definition: ContractDefinition): Contract {
  const shape = compileShape(definition.schema, definition.hints ?? {});
  return {
    hints: {},
    refineShape: (declared) => declared,
    templates: [],
    syntaxes: ['json'],
    ownSyntaxes: {},
    detection: {},
    loadChecks: () => Promise.resolve({ codes: [], checks: [] }),
    outline: outlineFromSchema,
    summary: () => '',
    loadChangeClassifier: () => Promise.resolve(() => undefined),
    suggest: () => [],
    insertions: () => undefined,
    related: () => [],
    relatedToCopies: () => [],
    review: () => undefined,
    sideEffects: () => undefined,
    preview: () => Promise.resolve(undefined),
    previewRequest: () => Promise.resolve(undefined),
    embedded: () => [],
    ...definition,
    title: shape.title || definition.id,
    shape,
  };
}

/** Lets a document whose contract is not known be browsed and edited as free JSON. It checks nothing. */
export const untypedContract: Contract = {
  ...defineContract({ id: 'json', schema: { title: 'JSON' }, loadValidators: () => Promise.resolve({}) }),
  shape: anything,
};
