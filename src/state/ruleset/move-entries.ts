import { hasOnlyPlaceholderRule } from '../../contracts/ruleset/starters.ts';
import { destinationOf, type Edit } from '../../core/document/edit.ts';
import {
  afterInsertion,
  isWithin,
  parentOf,
  samePath,
  toPointer,
  type Path,
} from '../../core/document/path.ts';
import { labelOf, type SchemaLocation } from '../../core/schema/location.ts';
import { count, quote } from '../../core/text/format.ts';
import { locationIn, type OpenDocument } from '../document.ts';
import { dispatch, offerUndo } from '../dispatch.ts';
import { announce } from '../notices.ts';
import type { Pane } from '../selection.ts';
import { ensureList, sizeOf } from './add-rules.ts';

/** Returns a list's name for messages: its step or phase, or else its own title. */
function holderOf(list: SchemaLocation): string {
  return labelOf(list.parent?.parent ? list.parent : list);
}

/** Moves a phase or a step to a gap in any list of its kind, and keeps it selected. */
export function movePart(open: OpenDocument, from: Path, gap: Path, focus: Pane | undefined): void {
  const [source, target] = [locationIn(open, parentOf(from)), locationIn(open, parentOf(gap))];
  const move = { op: 'move', from, path: gap } as const;
  const sameList = samePath(source.path, target.path);
  const emptied = !sameList && source.path.at(-1) === 'subSteps' && sizeOf(source) === 1;
  const removeEmptyList: Edit[] = emptied ? [{ op: 'remove', path: afterInsertion(source.path, gap) }] : [];
  const path = destinationOf(move);
  if (!dispatch({ changes: [...ensureList(target), move, ...removeEmptyList], select: { path, focus } }))
    return;
  const position = `position ${Number(path.at(-1)) + 1} of ${sizeOf(target) + Number(!sameList)}`;
  announce(
    `Moved ${labelOf(locationIn(open, from))} to ${sameList ? '' : `${holderOf(target)}, `}${position}.`,
  );
}

/** Moves rules, given in the order of the document, to the end of a step's rules or of the global principles. */
export function moveRules(
  open: OpenDocument,
  rules: readonly Path[],
  list: Path,
  focus: Pane | undefined,
): void {
  const target = locationIn(open, list);
  const leaving = rules.filter((rule) => !isWithin(rule, list));
  if (leaving.length === 0) return;
  const gone = new Map<string, number>();
  const moves = leaving.map((rule, index): Edit => {
    const source = parentOf(rule);
    const earlier = gone.get(toPointer(source)) ?? 0;
    gone.set(toPointer(source), earlier + 1);
    return {
      op: 'move',
      from: [...source, Number(rule.at(-1)) - earlier],
      path: [...list, sizeOf(target) + index],
    };
  });
  const removePlaceholder: Edit[] = hasOnlyPlaceholderRule(target.parent?.value)
    ? [{ op: 'remove', path: [...list, 0] }]
    : [];
  const first = [...list, sizeOf(target) - removePlaceholder.length];
  const changes = [...ensureList(target), ...moves, ...removePlaceholder];
  if (!dispatch({ changes, select: focus && { path: first, focus } })) return;
  const what =
    leaving.length === 1 ? quote(labelOf(locationIn(open, leaving[0]))) : count(leaving.length, 'rule');
  const message = `Moved ${what} to ${holderOf(target)}.`;
  // A rule applies in its step and below, so only a move to an enclosing list keeps it in force.
  if (leaving.every((rule) => isWithin(rule, parentOf(list)))) announce(message);
  else
    offerUndo(
      `${message} ${leaving.length === 1 ? 'It now applies' : 'They now apply'} only there and in its sub-steps.`,
    );
}
