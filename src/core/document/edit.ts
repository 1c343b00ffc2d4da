import { afterRemoval, type Path, type Segment } from './path.ts';
import type { Range, Splice } from './splice.ts';
import type { Value } from './value.ts';

interface Written {
  readonly value: Value;
  /** The value as JSON, when that says more than the value: "1.0", a long integer. */
  readonly spelling?: string;
  /** For text: the style to keep to where it can, as a node's `style` gives it. */
  readonly style?: string;
  /** For a list or a map that replaces another: which old entry each new one is made from, and has the comments of. */
  readonly origins?: readonly (readonly [made: Segment, from: Segment])[];
}

interface Positioned {
  /** In an object, the member that the new one goes in front of. Without it, the new one goes last. */
  readonly before?: string;
}

/** A change to a document's value, as plain data. Every path refers to the value before the edit. */
export type Edit =
  | ({ readonly op: 'set'; readonly path: Path } & Written)
  | ({ readonly op: 'insert'; readonly path: Path } & Written & Positioned)
  | { readonly op: 'remove'; readonly path: Path }
  | { readonly op: 'rename'; readonly path: Path; readonly name: string }
  | ({ readonly op: 'move' | 'copy'; readonly from: Path; readonly path: Path } & Positioned);

/** What a pane or a fix proposes: an edit to the value, or a change to the text itself. */
export type Change = Edit | Splice;

/** Where the moved entry is afterwards. */
export function destinationOf({ from, path }: { readonly from: Path; readonly path: Path }): Path {
  return afterRemoval(path, from);
}

/** An edit that cannot be made. The message is for the user. */
export class Refusal extends Error {
  /** `source` is the text to edit instead, when there is such a place. */
  constructor(
    message: string,
    readonly source?: Range,
  ) {
    super(message);
  }
}

/** An edit that is sound, but that the document's syntax has no way to write. Converting the document would help. */
export class UnsupportedBySyntax extends Refusal {}

/** An edit that can be made once the user has chosen between some ways, each of which has edits that go first. */
export class NeedsChoice extends Refusal {
  constructor(
    question: string,
    readonly options: readonly { readonly label: string; readonly edits: readonly Change[] }[],
  ) {
    super(question);
  }
}
