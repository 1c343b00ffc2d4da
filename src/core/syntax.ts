import type { Finding } from './diagnostic.ts';
import type { Edit } from './edit.ts';
import type { FindEarlier } from './identity.ts';
import type { Path } from './path.ts';
import type { Range, Splice } from './splice.ts';
import type { Placed } from './tree.ts';
import type { Value } from './value.ts';

/** A text that parsed, with its root node. */
export interface Parsed extends Placed {
  readonly text: string;
}

export type ParseError = Omit<Finding, 'path' | 'severity'> & { readonly range: Range };

export type ParseResult = { readonly root: Placed } | { readonly error: ParseError };

/** What is being typed at a caret, in text that need not parse. */
export interface Slot {
  /** The object that gains a name, or the place that gains a value. */
  readonly path: Path;
  readonly expects: 'name' | 'value';
  /** The part already typed, which a completion replaces. */
  readonly range: Range;
  /** The text that completes the slot with a value, or with a name and its first value. */
  readonly write: (value: Value, name?: string) => { readonly text: string; readonly caret: number };
}

/**
 * A way to write a value as text, with LF line ends. `splices` obeys the edit law: the edited text
 * parses to the edited value, and all text outside the edited entry and its separator stays.
 */
export interface Syntax {
  readonly id: string;
  readonly parse: (text: string, earlier?: FindEarlier) => ParseResult;
  /** The top-level keys of a text that does not parse, as far as they can be made out. */
  readonly skimNames: (text: string) => string[];
  /** Throws a `Refusal` when the edit cannot be made. */
  readonly splices: (parsed: Parsed, edit: Edit) => Splice[];
  /** Removes an entry by its position, which is the only way to tell two of one name apart. */
  readonly removeEntry: (text: string, container: Placed, index: number) => Splice;
  /** A node's text as it would stand alone, without the indentation of its place. */
  readonly excerpt: (text: string, placed: Placed) => string;
  /** `start` is where a container that holds the caret begins; the slot's path counts from there. */
  readonly slotAt: (text: string, start: number, caret: number) => Slot | undefined;
}
