import { oncePer } from '../../../core/collections/memo.ts';
import { applyEdit } from '../../../core/document/apply-edit.ts';
import { differences, sameValue } from '../../../core/document/differences.ts';
import type { Edit } from '../../../core/document/edit.ts';
import { applySplice, narrowed, splice, type Splice } from '../../../core/document/splice.ts';
import type { Parsed } from '../../../core/syntax/syntax.ts';
import { memberOf, type Value } from '../../../core/document/value.ts';
import { listEditor, type ListEditor } from './edit-items.ts';
import { textSplices } from './edit-text.ts';
import { isEmptyItemComment } from './empty-item-comment.ts';
import { readPack, type Item } from './read.ts';
import { separatorIn } from './item-source.ts';

interface List extends ListEditor {
  readonly name: string;
  readonly items: readonly Item[];
  readonly separator: string;
  readonly hasEmptyItemComment: boolean;
}

/** The text is read once for all the edits of a batch. */
const listsOf = oncePer(({ text }: Parsed): readonly List[] =>
  readPack(text).read.map((section) => ({
    ...listEditor(text, section),
    name: section.name,
    items: section.items ?? [],
    separator: separatorIn(text, section),
    hasEmptyItemComment: section.body.some(isEmptyItemComment),
  })),
);

/**
 * Splices for one list item or one of its members, checked by reading that item alone. Returns undefined for
 * whatever involves the rest of the section, such as its placeholder or the comment after an empty last item.
 */
export function quickSplices(parsed: Parsed, edit: Edit): Splice[] | undefined {
  const [name, index] = edit.path;
  const list = listsOf(parsed).find((one) => one.name === name);
  if (!list?.items.length || typeof index !== 'number') return undefined;
  if (edit.op !== 'set' && edit.op !== 'insert' && edit.op !== 'remove') return undefined;
  if (list.hasEmptyItemComment && index >= list.items.length - 1) return undefined;
  const item = list.items[index];

  if (edit.op === 'insert' && edit.path.length === 2) {
    const itemText = list.print(edit.value);
    const fits = index <= list.items.length && readsAs(list.name, itemText, edit.value);
    return fits ? [list.insert(index, itemText)] : undefined;
  }
  if (!item) return undefined;
  // The first item stays, so that no batch empties the list.
  if (edit.op === 'remove' && edit.path.length === 2) return index > 0 ? [list.remove(item)] : undefined;
  return changeItem(parsed.text, list, item, { ...edit, path: edit.path.slice(2) });
}

function readsAs(name: string, itemText: string, value: Value): boolean {
  const { root, unclosed, sections } = readPack(`## ${name}\n${itemText}`);
  return !unclosed && sections.length === 1 && sameValue(memberOf(root.node.value, name), [value]);
}

/** The edit's path starts at the item. */
function changeItem(text: string, list: List, item: Item, edit: Edit): Splice[] | undefined {
  const before = item.value.node.value;
  const [member, deeper] = edit.path;
  const exists = member === undefined || memberOf(before, member) !== undefined;
  if (deeper !== undefined || exists === (edit.op === 'insert')) return undefined;
  if (member !== undefined && (typeof member !== 'string' || typeof before === 'string')) return undefined;
  const after = applyEdit(before, edit);
  const [difference, other] = differences(before, after, [list.name, 0]);
  if (!difference) return [];

  const heading = `## ${list.name}\n`;
  const end = list.endOf(item);
  const excerpt = heading + text.slice(item.from, end);
  const [section] = readPack(excerpt).read;
  const candidates = [
    ...(section && !other ? textSplices(excerpt, section, difference, list.separator) : []),
    ...(end === item.to && item.lines.length === 1 && !item.unread?.text
      ? [splice(heading.length, excerpt.length, list.print(after))]
      : []),
  ];
  const itemText = candidates
    .map((candidate) => applySplice(excerpt, candidate).slice(heading.length))
    .find((candidate) => readsAs(list.name, candidate, after));
  return itemText === undefined ? undefined : [narrowed(text, splice(item.from, end, itemText))];
}
