import { answersOf, type DecisionType } from '../../contracts/catalog/decisions.ts';
import { parameterOf, retyped } from '../../contracts/catalog/parameters.ts';
import { Refusal, type Edit } from '../../core/edit.ts';
import { samePath, type Path } from '../../core/path.ts';
import { applyChanges, type Snapshot } from '../../core/snapshot.ts';
import { count, describe, quote, shorten } from '../../core/wording.ts';
import { placeIn, type OpenDocument } from '../document.ts';
import { dispatch, putValue, undo } from '../editing.ts';
import { notifyOfRevision } from '../notices.ts';
import { activeDocument } from '../store.ts';

/** The latest change of a type, and the revision that it made. */
let latest: { readonly id: number; readonly revision: number; readonly path: Path } | undefined;

/**
 * The document to change a type in. Arrow keys pass through every type on the way to the wanted one, so a
 * change that directly follows another of the same thing takes that one back first.
 */
function beforeRetyping(path: Path): OpenDocument | undefined {
  const open = activeDocument();
  if (open && latest?.id === open.id && latest.revision === open.revision && samePath(latest.path, path))
    undo();
  latest = undefined;
  return activeDocument();
}

/** Remembers a change of type, and says what it cost. */
function afterRetyping(
  before: OpenDocument,
  path: Path,
  lead: string,
  lostIn: (after: OpenDocument) => string[],
): void {
  const after = activeDocument();
  if (!after || after.revision === before.revision) return;
  latest = { id: after.id, revision: after.revision, path };
  const comments = commentsIn(before.snapshot) - commentsIn(after.snapshot);
  const lost = [...lostIn(after), ...(comments > 0 ? [count(comments, 'comment')] : [])];
  if (lost.length === 0) return;
  const message = `${lead} Removed: ${new Intl.ListFormat('en-GB').format(lost)}.`;
  notifyOfRevision('loss', 'warning', message, { label: 'Undo', run: undo });
}

function commentsIn({ syntax, text }: Snapshot): number {
  return syntax.comments?.(text).length ?? 0;
}

export function retypeDecision(path: Path, type: DecisionType): void {
  const open = beforeRetyping(path);
  if (!open || !putValue([...path, 'type'], type)) return;
  const left = type === 'noul' ? (answersOf(placeIn(open, path).value)?.length ?? 0) - 2 : 0;
  const lead = left > 0 ? 'Yes / no has two answers.' : 'The answers were written anew.';
  afterRetyping(open, path, lead, () => (left > 0 ? [count(left, 'other answer')] : []));
}

export function retypeParameter(path: Path, type: string): void {
  const open = beforeRetyping(path);
  if (!open) return;
  const place = placeIn(open, path);
  const old = parameterOf(String(path.at(-1)), place.value);
  if (old.type === type) return;
  const [short, long] = [retyped(place, type), retyped(place, type, true)];
  const changes = commentsAfter(open, long) > commentsAfter(open, short) ? long : short;
  if (!dispatch({ changes, select: type === 'enum' ? { path: [...path, 'values'] } : undefined })) return;
  afterRetyping(open, path, `${old.name} is now of the type ${type}.`, (after) => {
    const now = parameterOf(old.name, placeIn(after, path).value);
    const values = `the value${old.values.length === 1 ? '' : 's'} ${shorten(old.values.map(quote).join(', '), 80)}`;
    return [
      ...(old.values.length > now.values.length ? [values] : []),
      ...(old.default !== undefined && now.default === undefined
        ? [`its default (${describe(old.default)})`]
        : []),
    ];
  });
}

function commentsAfter({ snapshot }: OpenDocument, edits: readonly Edit[]): number {
  try {
    return commentsIn(applyChanges(snapshot, edits).snapshot);
  } catch (error) {
    if (error instanceof Refusal) return -1;
    throw error;
  }
}
