import { createFinding, infoCode } from '../../contract/codes.ts';
import type { Finding } from '../../contract/diagnostic.ts';
import type { Path, Segment } from '../../document/path.ts';
import { keyCodes, repeatedKeys } from '../repeated-keys.ts';
import { splice, type Range } from '../../document/splice.ts';
import type { Parsed } from '../syntax.ts';
import { rangeOf, type Entry, type PositionedNode } from '../../document/tree.ts';
import { quote } from '../../text/format.ts';
import { removeEntry } from './entries.ts';
import { indentBefore, valueOfEntry } from './layout.ts';
import { lookAlikeFinding, lookAlikesAtEdges, lookAlikesInLine, mayHaveLookAlikes } from './look-alikes.ts';

export const numericKeyCodes = {
  retypedKey: infoCode('syntax/retyped-key', 'A YAML key is read as a number, so `1.10` becomes "1.1".'),
};

/** A key, and how it is written. */
interface Key extends Range {
  readonly segment: Segment;
  readonly spelling: string;
}

/** Reports the problems in a YAML text that do not show in its parsed value. */
export function yamlFindings(parsed: Parsed): Finding[] {
  const { text } = parsed;
  const findings: Finding[] = [];
  const explained = new Set<number>();
  const hasLookAlikes = mayHaveLookAlikes(text);

  function visit(container: PositionedNode, path: Path): void {
    const { node } = container;
    if (node.alias !== undefined) return;
    const keys = node.kind === 'object' ? node.entries.map((entry) => keyOf(text, container, entry)) : [];
    for (const group of numericKeyGroups(keys)) {
      findings.push(numericKeyFinding(group, keys, path));
      if (group.length > 1) for (const { from } of group) explained.add(from);
    }
    for (const [index, entry] of node.entries.entries()) {
      const value = valueOfEntry(container, entry);
      if (hasLookAlikes) findings.push(...lookAlikes(text, keys[index], value, [...path, entry.segment]));
      if (entry.node.height > 0) visit(value, [...path, entry.segment]);
    }
  }

  visit(parsed, []);
  const repeated = repeatedKeys(parsed, removeEntry, 'YAML allows it only once.');
  return [...repeated.filter(({ range }) => !explained.has(range?.from ?? -1)), ...findings];
}

function keyOf(text: string, { start }: PositionedNode, entry: Entry): Key {
  const [from, to] = [start + entry.start, start + entry.nameEnd];
  return { from, to, segment: entry.segment, spelling: text.slice(from, to) };
}

/** True for an unquoted key that is read as a number and so changes, as `1.10` does to "1.1". */
function isAlteredNumber({ segment, spelling }: Key): boolean {
  return spelling !== segment && /^[-+]?\.?\d\S*$/.test(spelling);
}

/** Groups the keys that collide with such a numeric key. Exact duplicates are left to their own check. */
function numericKeyGroups(keys: readonly Key[]): Key[][] {
  const groups = new Map(keys.filter(isAlteredNumber).map(({ segment }): [Segment, Key[]] => [segment, []]));
  for (const key of keys) groups.get(key.segment)?.push(key);
  return [...groups.values()].filter(
    (group) => new Set(group.map((key) => key.spelling)).size === group.length,
  );
}

function numericKeyFinding(group: readonly Key[], siblings: readonly Key[], path: Path): Finding {
  const numbers = group.filter(isAlteredNumber);
  const { segment = '', from = 0, to = 0 } = group.at(-1) ?? {};
  const name = quote(String(segment));
  const spellings = group.slice(-2).map(({ spelling }) => spelling);
  const changes = numbers.map((key) => splice(key.from, key.to, `"${key.spelling}"`)).toReversed();
  const location = { path: [...path, segment], range: { from, to } };
  if (group.length === 1)
    return createFinding(numericKeyCodes.retypedKey, {
      ...location,
      message: `The key ${spellings.join()} is read as a number, and becomes ${name}. Put it in quotes to keep it as written.`,
      fixes: [{ title: 'Put the key in quotes', changes }],
    });
  const safe = numbers.every(({ spelling }) => !siblings.some((other) => other.segment === spelling));
  return createFinding(keyCodes.repeatedKey, {
    ...location,
    message: `The keys ${spellings.join(' and ')} are read as numbers, and both become ${name}. Put them in quotes to keep them apart.`,
    fixes: [{ title: 'Put the keys in quotes', changes, safe }],
  });
}

function lookAlikes(text: string, key: Key | undefined, value: PositionedNode, path: Path): Finding[] {
  const inKey = key
    ? /^[\w$.\p{Cf}-]+$/u.test(key.spelling)
      ? lookAlikesInLine(text, key.from, `${key.spelling}:`)
      : lookAlikesAtEdges(text, key.from, key.to)
    : [];
  if (value.node.style !== '' || value.node.alias !== undefined) return lookAlikeFinding(inKey, path);
  const { from, to } = rangeOf(value);
  // Text that starts a line may have been meant as the first entry of a block.
  const asBlock =
    indentBefore(text, from) === undefined
      ? []
      : [...text.slice(from, to).matchAll(/^.+/gm)].flatMap((line) =>
          lookAlikesInLine(text, from + line.index, line[0]),
        );
  const inValue = asBlock.length > 0 ? asBlock : lookAlikesAtEdges(text, from, to);
  return [...lookAlikeFinding(inKey, path), ...lookAlikeFinding(inValue, path)];
}
