import { addIfNew } from './add-if-new.ts';
import type { Diagnostic, Fix } from './diagnostic.ts';
import type { Change } from './edit.ts';
import { parentOf, toPointer } from './path.ts';
import { currentTree, type Snapshot } from './snapshot.ts';
import { narrowed, splice, type Range, type Splice } from './splice.ts';
import type { Parsed } from './syntax.ts';
import { indexOfEntry, locate, rangeOf } from './tree.ts';
import type { Value } from './value.ts';

/** The place to which a fix gives a name or a value, if it does. */
function targetOf({ changes: [first] }: Fix): string | undefined {
  if (first?.op === 'rename') return toPointer([...parentOf(first.path), first.name]);
  return first?.op === 'set' ? toPointer(first.path) : undefined;
}

/**
 * The safe fixes, in an order in which they can all be made: from the end of the text backwards, so
 * that none disturbs the place of the next. Of two for one place, the other waits for the next check.
 */
export function safeFixes(diagnostics: readonly Diagnostic[]): Fix[] {
  const starts = new Set<number>();
  const targets = new Set<string>();
  return diagnostics.toReversed().flatMap(({ fixes, range }) => {
    const fix = fixes.find(({ safe }) => safe);
    if (!fix || !addIfNew(starts, range.from)) return [];
    const target = targetOf(fix);
    return target === undefined || addIfNew(targets, target) ? fix : [];
  });
}

/** Up to this many are made one by one, which keeps every node's identity and the finest points of style. */
const fewFixes = 20;

/** A word that needs no escape in JSON or YAML, and that YAML reads as text without quotes. */
const plainWord = /^(?!(?:true|false|null)$)[A-Za-z_][\w./-]*$/i;

/** The splice for a change that only respells one word, worked out without a parse. */
function respelling(parsed: Parsed, change: Change): Splice | undefined {
  if (change.op === 'splice') return change;
  const [placed, owner] = [locate(parsed, change.path), locate(parsed, parentOf(change.path))];
  const entry = owner?.node.entries[indexOfEntry(owner.node, change.path.at(-1) ?? '')];
  if (!placed || !owner || !entry || placed.node.alias !== undefined) return undefined;
  const inSameQuotes = ({ from, to }: Range, word: Value): Splice | undefined => {
    const [, mark] = /^(["']?)[^"'|>&!\n]+\1$/.exec(parsed.text.slice(from, to)) ?? [];
    if (mark === undefined) return undefined;
    if (typeof word === 'number' || typeof word === 'boolean') return splice(from, to, String(word));
    return typeof word === 'string' && plainWord.test(word)
      ? splice(from, to, mark + word + mark)
      : undefined;
  };
  if (change.op === 'rename')
    return inSameQuotes({ from: owner.start + entry.start, to: owner.start + entry.nameEnd }, change.name);
  return change.op === 'set' && placed.node.kind === 'string'
    ? inSameQuotes(rangeOf(placed), change.value)
    : undefined;
}

/**
 * Many fixes as one, so that they cost one parse and not one each. Those that are more than a respelling
 * wait for the next check. Nothing when there are few.
 */
export function inOneSplice(
  snapshot: Snapshot,
  fixes: readonly Fix[],
): { readonly change: Splice; readonly fixed: number } | undefined {
  const parsed = currentTree(snapshot);
  if (!parsed) return undefined;
  const splices = fixes.flatMap(({ changes: [only, other] }) =>
    // In Markdown, a value's text is not one word.
    only && !other && (only.op === 'splice' || snapshot.syntax.id !== 'markdown')
      ? (respelling(parsed, only) ?? [])
      : [],
  );
  let [text, done, fixed] = ['', 0, 0];
  for (const { from, to, insert } of splices.toSorted((a, b) => a.from - b.from)) {
    if (from < done) continue;
    [text, done, fixed] = [text + parsed.text.slice(done, from) + insert, to, fixed + 1];
  }
  return fixed > fewFixes ? { change: narrowed(parsed.text, splice(0, done, text)), fixed } : undefined;
}
