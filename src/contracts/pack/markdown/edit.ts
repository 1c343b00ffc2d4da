import { applyEdit } from '../../../core/apply-edit.ts';
import { differences, sameValue } from '../../../core/differences.ts';
import { BeyondSyntax, Refusal, type Edit } from '../../../core/edit.ts';
import { applySplice, detach, narrowed, splice, type Splice } from '../../../core/splice.ts';
import type { Parsed } from '../../../core/syntax.ts';
import { locate, rangeOf } from '../../../core/tree.ts';
import { isList, isObject, memberOf, type Value } from '../../../core/value.ts';
import { itemSplices } from './edit-items.ts';
import { lostInMarkdown, reasonFor } from './losses.ts';
import { printBody } from './print.ts';
import { readPack, sectionNames, type Reading, type ReadSection } from './read.ts';
import { unreadIn } from './unread.ts';

/**
 * The grammar has too many corners to splice with certainty, so this tries ways from the smallest up and
 * takes the first whose result reads as it should. White space that Markdown trims is let go.
 */
export function markdownSplices(parsed: Parsed, edit: Edit): Splice[] {
  const { text } = parsed;
  const wanted = tidy(applyEdit(parsed.node.value, edit), 'pack');
  if (sameValue(wanted, tidy(parsed.node.value, 'pack'))) return [];
  let lastRead: Value | undefined;
  for (const splices of ways(parsed, edit, wanted)) {
    const result = readPack(splices.reduce(applySplice, text));
    lastRead = tidy(result.root.node.value, 'pack');
    const strays = result.sections.length - result.read.length;
    if (sameValue(lastRead, wanted) && (strays === 0 || strays <= straysIn(text)))
      return splices.map((step, index) => (index === 0 ? narrowed(text, step) : step));
  }
  const [difference] = differences(wanted, lastRead ?? parsed.node.value);
  const loss = lostInMarkdown(wanted).find(({ path }) =>
    edit.path.every((segment, depth) => depth >= path.length || path[depth] === segment),
  );
  if (loss) throw new BeyondSyntax(loss.reason);
  if (lastRead !== undefined && difference && !readPack(text).unclosed)
    throw new BeyondSyntax(reasonFor(difference));
  throw new Refusal('Text in this section would be lost or misread. Mend its warnings first.');
}

function straysIn(text: string): number {
  const { sections, read } = readPack(text);
  return sections.length - read.length;
}

/** The value without what says nothing and what Markdown never keeps: edge spaces, and empty optional members. */
function tidy(value: Value, name: string): Value {
  if (typeof value === 'string') {
    if (name === 'content' || name === 'observed_errors')
      return value.replace(/\r\n?/g, '\n').replace(/\n{1,99}$/, '');
    return name === 'test_commands' || name === 'path' ? value : value.trim();
  }
  if (isList(value)) return value.map((item) => tidy(item, name));
  if (!isObject(value)) return value;
  const members = Object.entries(value).map(([member, inner]) => [member, tidy(inner, member)] as const);
  const optional = ['lines', 'reason', 'create', 'language', 'outcome', 'note'];
  return Object.fromEntries(
    members.filter(([member, inner]) => !optional.includes(member) || (inner !== '' && inner !== false)),
  );
}

function* ways(parsed: Parsed, edit: Edit, wanted: Value): Generator<Splice[]> {
  const { text } = parsed;
  const target = edit.op === 'set' ? locate(parsed, edit.path) : undefined;
  const words = edit.path.reduce<Value | undefined>(memberOf, wanted);
  if (target && typeof words === 'string' && target.node.length > 0) {
    const { from, to } = rangeOf(target);
    if (text.slice(from, to) === target.node.value && words !== '') yield [splice(from, to, detach(words))];
  }

  const reading = readPack(text);
  const changed = [
    ...new Set(differences(tidy(parsed.node.value, 'pack'), wanted).map(({ path }) => String(path[0]))),
  ];
  const section = reading.read.find(({ name }) => name === edit.path[0]);
  const list = section && memberOf(wanted, section.name);
  if (section?.items && isList(list) && changed.length === 1 && edit.path.length > 1)
    yield itemSplices(text, section, section.items, edit, list);

  // Writing a section anew would take along whatever in it is not read.
  const rewritten = reading.read.filter(
    ({ name }) => changed.includes(name) && memberOf(wanted, name) !== undefined,
  );
  if (edit.path.length > 1 && rewritten.some((one) => unreadIn(one).length > 0)) return;
  if (!changed.every((name) => sectionNames.includes(name))) return;
  yield changed
    .toSorted((a, b) => sectionNames.indexOf(b) - sectionNames.indexOf(a))
    .map((name) => sectionSplice(text, reading, name, memberOf(wanted, name)))
    .toSorted((a, b) => b.from - a.from);
}

function sectionSplice(
  text: string,
  { read, sections }: Reading,
  name: string,
  value: Value | undefined,
): Splice {
  const own = read.find((section) => section.name === name);
  const body = value === undefined ? '' : printBody(name, value);
  if (own)
    return value === undefined
      ? removal(text, own, sections.find(({ heading }) => heading.from > own.end)?.heading.from)
      : refill(own, body);
  const gap = sections.length > 1 && !text.includes('\n\n## ') ? '\n' : '\n\n';
  const written = `## ${name}${body && `\n${body}`}`;
  const later = read.find((section) => sectionNames.indexOf(section.name) > sectionNames.indexOf(name));
  if (later) return splice(later.heading.from, later.heading.from, written + gap);
  const end = text.trimEnd().length;
  return splice(end, end, (end > 0 ? gap : '') + written);
}

function refill({ heading, body }: ReadSection, words: string): Splice {
  const [first, last] = [body[0], body.at(-1)];
  if (!first || !last) return splice(heading.to, heading.to, words && `\n${words}`);
  return words === '' ? splice(heading.to, last.to, '') : splice(first.from, last.to, words);
}

function removal(text: string, { heading, end }: ReadSection, next: number | undefined): Splice {
  return next === undefined
    ? splice(text.slice(0, heading.from).trimEnd().length, end, '')
    : splice(heading.from, next, '');
}
