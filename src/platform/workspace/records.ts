import { contractById } from '../../contracts/index.ts';
import { loadSyntax, syntaxIds } from '../../contracts/syntaxes.ts';
import { encodings, type FileForm } from '../../core/file/form.ts';
import type { SyntaxId } from '../../core/syntax.ts';
import { isObject } from '../../core/value.ts';
import type { OpenDocument } from '../../state/document.ts';
import { newDocument, withSuffix } from '../../state/documents.ts';

/** Raise it with any change to what is stored, and add the migration from the one before. */
export const currentFormat = 1;

export type Envelope = Readonly<Record<string, unknown>>;

/** By format: what makes a record of that format into one of the next. */
const migrations: Readonly<Record<number, (old: Envelope) => Envelope>> = {};

/** What is kept of a document, besides its earlier versions. */
export interface Content {
  readonly name: string;
  /** With LF line ends, and not necessarily text that parses. */
  readonly text: string;
  readonly form: FileForm;
  readonly syntax: SyntaxId;
  /** Only a contract that the user chose. */
  readonly contract: string | null;
}

export interface StoredDocument extends Content {
  readonly format: typeof currentFormat;
  readonly uid: string;
  /** New with every write, so that a tab can tell whether another has written since it last looked. */
  readonly stamp: string;
  /** The time at which it was added, by which the list is ordered. */
  readonly added: number;
}

export type Reading = StoredDocument | 'newer' | 'damaged';

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

/** Brings a record of any earlier format up to `target`. */
export function migrated(
  raw: unknown,
  steps: typeof migrations = migrations,
  target: number = currentFormat,
): Envelope | 'newer' | 'damaged' {
  if (!isObject(raw) || typeof raw.format !== 'number') return 'damaged';
  if (raw.format >= target) return raw.format === target ? raw : 'newer';
  const step = steps[raw.format];
  return step ? migrated({ ...step(raw), format: raw.format + 1 }, steps, target) : 'damaged';
}

function readForm(raw: unknown): FileForm | undefined {
  if (!isObject(raw) || !isObject(raw.lineEnds)) return undefined;
  const [{ encoding, byteOrderMark }, { usual, mixed }] = [raw, raw.lineEnds];
  const known = encodings.find((name) => name === encoding);
  if (!known || typeof byteOrderMark !== 'boolean' || typeof usual !== 'string') return undefined;
  return {
    encoding: known,
    byteOrderMark,
    lineEnds: typeof mixed === 'string' ? { usual, mixed } : { usual },
  };
}

export function readRecord(raw: unknown): Reading {
  const record = migrated(raw);
  if (typeof record === 'string') return record;
  const { uid, stamp, added, name, text, contract } = record;
  const [form, syntax] = [readForm(record.form), syntaxIds.find((id) => id === record.syntax)];
  const sound =
    typeof uid === 'string' &&
    typeof stamp === 'string' &&
    typeof added === 'number' &&
    typeof name === 'string' &&
    typeof text === 'string';
  return sound && form && syntax
    ? {
        format: currentFormat,
        uid,
        stamp,
        added,
        name,
        text,
        form,
        syntax,
        contract: typeof contract === 'string' ? contract : null,
      }
    : 'damaged';
}

export function conflictName(name: string): string {
  return withSuffix(name, 'conflict');
}

export function contentOf({ name, snapshot, form, contract, contractChosen }: OpenDocument): Content {
  return {
    name,
    text: snapshot.text,
    form,
    syntax: snapshot.syntax.id,
    contract: contractChosen ? (contract?.id ?? null) : null,
  };
}

export function sameContent(a: Content, b: Content): boolean {
  const sameForm =
    a.form === b.form ||
    (a.form.encoding === b.form.encoding &&
      a.form.byteOrderMark === b.form.byteOrderMark &&
      a.form.lineEnds.usual === b.form.lineEnds.usual);
  return a.text === b.text && a.name === b.name && a.contract === b.contract && sameForm;
}

/** A document that is not in the list yet. */
export async function documentFrom({ name, text, form, syntax, contract }: Content): Promise<OpenDocument> {
  const open = newDocument(name, { text, form }, await loadSyntax(syntax));
  const chosen = contractById(contract ?? undefined);
  return chosen ? { ...open, contract: chosen, contractChosen: true } : open;
}
