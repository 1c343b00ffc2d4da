import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { edited } from '../../../testing/documents.ts';
import { editsFor, pathsIn } from '../../../testing/edits.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { commentedYaml } from '../../../testing/odd-yaml.ts';
import { applyEdit } from '../../document/apply-edit.ts';
import { destinationOf } from '../../document/edit.ts';
import { positionFinder } from '../../text/lines.ts';
import { afterInsertion, afterRemoval, isWithin, parentOf, samePath } from '../../document/path.ts';
import { createSnapshot } from '../../document/snapshot.ts';
import { endOf, indexOfEntry, locate, nodeAt } from '../../document/tree.ts';
import { isFlow } from './layout.ts';
import { yaml } from './syntax.ts';

const open = (text) => createSnapshot(yaml, text);
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Where a comment's subject is after an edit. Undefined if the edit took it away. */
function follow({ path, location }, edit, parsed) {
  const moved = (from, to) => [...to, ...path.slice(from.length)];
  if (edit.op === 'insert' || edit.op === 'copy') return afterInsertion(path, edit.path);
  if (edit.op === 'rename')
    return isWithin(path, edit.path) ? moved(edit.path, [...parentOf(edit.path), edit.name]) : path;
  if (edit.op === 'remove') return isWithin(path, edit.path) ? undefined : afterRemoval(path, edit.path);
  if (edit.op === 'set') {
    const replaced = isWithin(path, edit.path) && (path.length > edit.path.length || path.length === 0);
    return replaced && (location !== 'apart' || edit.path.length > 0 || path.length > 0) ? undefined : path;
  }
  if (!isWithin(path, edit.from)) return afterInsertion(afterRemoval(path, edit.from), destinationOf(edit));
  // A block that goes into brackets, or between a list and a map, is printed afresh below all its comments.
  const reprinted =
    !isFlow(parsed.text, locate(parsed, edit.from)) &&
    (isFlow(parsed.text, locate(parsed, parentOf(edit.path))) ||
      typeof edit.from.at(-1) !== typeof edit.path.at(-1));
  return reprinted && !samePath(path, edit.from)
    ? { inside: destinationOf(edit) }
    : moved(edit.from, destinationOf(edit));
}

/** Whether a comment is on a line of the entry, or in the run of comment lines right above or below it. */
function describes(parsed, comment, path, onlyAtEnds) {
  const lines = parsed.text.split('\n');
  const holder = locate(parsed, parentOf(path));
  const entry = holder.node.entries[indexOfEntry(holder.node, path.at(-1))];
  const [first, last] = [entry.start, endOf(entry)].map(
    (offset) => positionFinder(parsed.text)(holder.start + offset).line - 1,
  );
  const at = lines.findIndex((line) => line.includes(comment));
  const onlyComments = (from, to) => lines.slice(from, to).every((line) => /^[ -]*#/.test(line));
  if (at < first) return onlyComments(at, first);
  if (at === first || at === last) return true;
  return !onlyAtEnds && (at < last || lines.slice(last + 1, at + 1).every((line) => /^( +#|$)/.test(line)));
}

function misplaced({ text, comments }, edit, after) {
  const [before, now] = [open(text).parsed, open(after).parsed];
  return comments.filter((comment) => {
    const subject = follow(comment, edit, before);
    if (!subject) return false;
    const times = after.split(comment.text).length - 1;
    if (times !== 1) return times === 0 || edit.op !== 'copy';
    if (subject.inside) return !describes(now, comment.text, subject.inside, false);
    return (
      comment.location !== 'apart' && !describes(now, comment.text, subject, comment.location !== 'within')
    );
  });
}

test('no possible edit is refused, and every comment outside a removed entry stays beside what it describes', () => {
  fc.assert(
    fc.property(
      commentedYaml.chain((sample) => fc.tuple(fc.constant(sample), editsFor(open(sample.text).parsed.node))),
      ([sample, edit]) => {
        const before = open(sample.text);
        // A refusal throws, so the number of refusals allowed is zero.
        const after = edited(before, edit);
        expect(plain(parse(after))).toEqual(plain(applyEdit(before.parsed.node.value, edit)));
        expect(misplaced(sample, edit, after)).toEqual([]);
      },
    ),
    seeded(1000),
  );
});

test('a removed entry takes its own comments with it', () => {
  fc.assert(
    fc.property(commentedYaml, fc.nat(), ({ text, comments }, pick) => {
      const own = comments.filter(({ location, path }) => location !== 'apart' && path.length > 1);
      fc.pre(own.length > 0);
      const { path, text: comment } = own[pick % own.length];
      expect(edited(open(text), { op: 'remove', path })).not.toContain(comment);
    }),
    seeded(200),
  );
});

test('a list that becomes a map, or a map a list, keeps the comments of the entries that stay', () => {
  fc.assert(
    fc.property(commentedYaml, fc.nat(), fc.nat(3), ({ text, comments }, pick, dropped) => {
      const { parsed } = open(text);
      const paths = pathsIn(parsed.node).filter((path) => nodeAt(parsed.node, path).entries.length > 0);
      const path = paths[pick % paths.length];
      const { kind, entries } = nodeAt(parsed.node, path);
      const staying = entries.filter((_entry, index) => index !== dropped || entries.length === 1);
      const origins = staying.map(({ segment }, index) => [kind === 'array' ? `k${index}` : index, segment]);
      const values = staying.map(({ node }) => node.value);
      const value = kind === 'array' ? Object.fromEntries(values.map((one, at) => [`k${at}`, one])) : values;
      const after = edited(open(text), { op: 'set', path, value, origins });

      const lost = comments.filter((comment) => {
        const segment = isWithin(comment.path, path) ? comment.path[path.length] : undefined;
        if (segment === undefined) return !after.includes(comment.text);
        const [made] = origins.find(([, from]) => from === segment) ?? [];
        return made !== undefined && !describes(open(after).parsed, comment.text, [...path, made], false);
      });
      expect(lost).toEqual([]);
    }),
    seeded(200),
  );
});

test('a value that is put into a list of one, and taken out again, keeps every comment', () => {
  fc.assert(
    fc.property(commentedYaml, fc.nat(), ({ text, comments }, pick) => {
      const { node } = open(text).parsed;
      const paths = pathsIn(node).slice(1);
      const path = paths[pick % paths.length];
      const { value } = nodeAt(node, path);
      const wrapped = edited(open(text), { op: 'set', path, value: [value] });
      for (const after of [wrapped, edited(open(wrapped), { op: 'set', path, value })])
        expect(comments.filter((comment) => after.split(comment.text).length !== 2)).toEqual([]);
    }),
    seeded(300),
  );
});

test.each([
  [
    'the only entry of a block leaves a comment that is set apart',
    'a:\n  # apart\n\n  # own\n  b: 1\nc: 2\n',
    { op: 'remove', path: ['a', 'b'] },
    'a: {}\n  # apart\nc: 2\n',
  ],
  [
    'a first entry goes below that comment again',
    'a: {}\n  # apart\nc: 2\n',
    { op: 'insert', path: ['a', 'b'], value: 1 },
    'a:\n  # apart\n\n  b: 1\nc: 2\n',
  ],
  [
    'a row moves with its comments, and the commas follow',
    'a: [\n  x, # one\n  # about y\n  y # two\n]\n',
    { op: 'move', from: ['a', 1], path: ['a', 0] },
    'a: [\n  # about y\n  y, # two\n  x # one\n]\n',
  ],
  [
    'a row is removed with its comments',
    'a: {\n  # about x\n  x: 1, # one\n  y: 2, # two\n}\n',
    { op: 'remove', path: ['a', 'x'] },
    'a: {\n  y: 2, # two\n}\n',
  ],
  [
    'a comment about a line of several entries stays',
    'a: [\n  x, y, # both\n  z\n]\n',
    { op: 'remove', path: ['a', 1] },
    'a: [\n  x, # both\n  z\n]\n',
  ],
  [
    'an anchor in brackets goes with its entry',
    'a: [&first x, y]\nb: *first\n',
    { op: 'move', from: ['a', 0], path: ['a', 2] },
    'a: [y, &first x]\nb: *first\n',
  ],
  [
    'a value below its key keeps the comments around it',
    'a:\n  # why\n  old # when\n',
    { op: 'set', path: ['a'], value: 'new' },
    'a:\n  # why\n  new # when\n',
  ],
  [
    'a whole new map changes only what differs',
    'a:\n  # about x\n  x: 16.0 # one\n  y: old # two\n',
    { op: 'set', path: ['a'], value: { x: 16, y: 'new', z: 1 } },
    'a:\n  # about x\n  x: 16.0 # one\n  y: new # two\n  z: 1\n',
  ],
  [
    'a map that shrinks to one of its values keeps the comments on that value',
    'p:\n  # why\n  type: string # how\n  default: x # gone\n',
    { op: 'set', path: ['p'], value: 'string' },
    'p: string\n  # why\n  # how\n',
  ],
])('%s', (_title, before, edit, after) => {
  expect(edited(open(before), edit)).toBe(after);
});
