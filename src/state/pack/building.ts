import { plainPath } from '../../contracts/pack/ranges.ts';
import { addIfNew } from '../../core/add-if-new.ts';
import type { Edit } from '../../core/edit.ts';
import { put } from '../../core/schema/put.ts';
import { isList, listOf, textOf, type Value } from '../../core/value.ts';
import { count } from '../../core/wording.ts';
import { placeIn, type OpenDocument } from '../document.ts';
import { dispatch } from '../editing.ts';
import { announce, notify } from '../notices.ts';
import { activeDocument } from '../store.ts';

function appending(open: OpenDocument, name: string, items: readonly Value[]): Edit[] {
  const list = placeIn(open, [name]);
  if (items.length === 0) return [];
  if (!isList(list.value)) return [put(list, list.value === undefined ? items : [list.value, ...items])];
  const { length } = list.value;
  return items.map((value, index) => ({ op: 'insert', path: [name, length + index], value }));
}

/** Adds files and snippets in one step. What the pack has already is not added again. */
export function addCode(files: readonly Value[], snippets: readonly Value[] = []): boolean {
  const open = activeDocument();
  if (!open) return false;
  const old = listOf(placeIn(open).value, 'relevant_files');
  const listed = new Set(old.map((file) => plainPath(textOf(file, 'path'))));
  const fresh = files.filter((file) => addIfNew(listed, plainPath(textOf(file, 'path'))));
  const identity = (snippet: Value): string =>
    `${plainPath(textOf(snippet, 'path'))}\n${textOf(snippet, 'content')}`;
  const quoted = new Set(listOf(placeIn(open).value, 'relevant_snippets').map(identity));
  const freshSnippets = snippets.filter((snippet) => addIfNew(quoted, identity(snippet)));
  // "None" was a statement that there are no files.
  const status = placeIn(open, ['discovery', 'status']);
  const found = old.length === 0 && status.value === 'none' && fresh.length > 0 ? [put(status, 'found')] : [];
  if (
    !dispatch({
      changes: [
        ...appending(open, 'relevant_files', fresh),
        ...found,
        ...appending(open, 'relevant_snippets', freshSnippets),
      ],
    })
  )
    return false;
  const known = files.length - fresh.length;
  if (known > 0 && snippets.length === 0)
    notify('warning', `${count(known, 'file was', 'files were')} listed already.`);
  announce(
    `Added ${count(fresh.length, 'file')}${snippets.length > 0 ? ` and ${count(freshSnippets.length, 'snippet')}` : ''}.`,
  );
  return true;
}

export function addRepoRules(rules: readonly string[]): void {
  const open = activeDocument();
  if (!open) return;
  const present = listOf(placeIn(open).value, 'repo_rules');
  const fresh = [...new Set(rules)].filter((rule) => rule !== '' && !present.includes(rule));
  if (!dispatch({ changes: appending(open, 'repo_rules', fresh), select: { path: ['repo_rules'] } })) return;
  notify(
    'done',
    fresh.length > 0
      ? `Added ${count(fresh.length, 'repo rule')}.`
      : 'The pack has all of those rules already.',
  );
}
