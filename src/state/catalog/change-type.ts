import { AliasConflict, namesOf } from '../../contracts/catalog/aliases.ts';
import {
  answersOf,
  typeOf,
  wordFor,
  type Answer,
  type DecisionType,
} from '../../contracts/catalog/decisions.ts';
import { canCollapse, retyped } from '../../contracts/catalog/parameter-edits.ts';
import { parameterOf } from '../../contracts/catalog/parameters.ts';
import { convertCriteria, type Conversion } from '../../contracts/catalog/convert-criteria.ts';
import { sameValue } from '../../core/document/differences.ts';
import { Undecided, type Change, type Edit } from '../../core/document/edit.ts';
import { lineEndAt } from '../../core/text/lines.ts';
import { samePath, type Path } from '../../core/document/path.ts';
import { childPlace, labelOf, placeAt, type Place } from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import type { Snapshot } from '../../core/document/snapshot.ts';
import type { Parsed } from '../../core/syntax/syntax.ts';
import { locate, nodeAt, rangeOf } from '../../core/document/tree.ts';
import { memberOf, type Value } from '../../core/document/value.ts';
import { count, describe, quote, shorten } from '../../core/text/format.ts';
import { placeIn, type OpenDocument } from '../document.ts';
import { dispatch, propose, redo, undo } from '../dispatch.ts';
import { notifyOfRevision } from '../notices.ts';
import { activeDocument, studio, type Question } from '../store.ts';
import type { Proposal } from '../transaction.ts';
import { defineViewState } from '../view-state.ts';

/** The latest change of a type, and the revision that it made. */
const latestRetyping = defineViewState<{ readonly revision: number; readonly path: Path } | undefined>(
  undefined,
);

/**
 * Arrow keys pass through every type on the way to the wanted one, so a change that directly follows another at
 * the same path starts from the document before that one. `change` returns false if it asked or was refused.
 */
function fromOriginalType(path: Path, change: (open: OpenDocument, parsed: Parsed) => boolean): void {
  const shown = activeDocument();
  if (!shown) return;
  const latest = latestRetyping.read(shown);
  const continues = latest?.revision === shown.revision && samePath(latest.path, path);
  if (continues) undo();
  const open = activeDocument() ?? shown;
  if (open.snapshot.parsed && !change(open, open.snapshot.parsed) && continues) redo();
  const { revision } = activeDocument() ?? open;
  latestRetyping.write(open.id, revision === open.revision ? undefined : { revision, path });
}

function ask(question: Question): false {
  studio.setState({ question });
  return false;
}

/** Like `dispatch`, but an answer starts the whole action again through `retry`, with its edits to go first. */
function attempt(
  proposal: Proposal,
  retry: (first: readonly Change[]) => void,
  moreOptions: (question: Undecided) => Undecided['options'] = () => [],
): boolean {
  const refusal = propose(proposal);
  if (!(refusal instanceof Undecided)) return refusal === undefined || dispatch(proposal);
  const options = [...moreOptions(refusal), ...refusal.options];
  return ask({
    message: refusal.message,
    answers: options.map(({ label, edits }) => ({ label, run: () => retry(edits) })),
  });
}

function reportLosses(before: OpenDocument, summary: string, losses: readonly string[]): void {
  const comments = commentsIn(before.snapshot) - commentsIn((activeDocument() ?? before).snapshot);
  const lost = [...losses, ...(comments > 0 ? [count(comments, 'comment')] : [])];
  if (lost.length === 0) return;
  const message = `${summary} Removed: ${new Intl.ListFormat('en-GB').format(lost)}.`;
  notifyOfRevision('loss', 'warning', message, { label: 'Undo', run: undo });
}

function commentsIn({ syntax, text }: Snapshot): number {
  return syntax.comments?.(text).length ?? 0;
}

function listOf(names: readonly string[], noun: string): string {
  return `the ${noun}${names.length === 1 ? '' : 's'} ${shorten(names.map(quote).join(', '), 80)}`;
}

/** `chosen` is the new fallback, where the user had to choose one. `first` has the edits of any other answer. */
export function retypeDecision(
  path: Path,
  type: DecisionType,
  chosen?: Answer,
  first: readonly Change[] = [],
): void {
  fromOriginalType(path, (open, parsed) => {
    const [decision, node] = [placeIn(open, path), nodeAt(parsed.node, path)];
    if (!node || typeOf(decision.value) === type) return true;
    const conversion = convertCriteria(decision, node, type, mayHaveComments(parsed, path));
    if (!conversion) return dispatch({ changes: [put(childPlace(decision, 'type'), type)] });

    const old = memberOf(decision.value, 'fallback');
    const fallback = chosen ?? conversion.answers.get(old);
    if (fallback === undefined && conversion.answers.size > 0) {
      return ask({
        message: `${old === undefined ? 'There is no fallback' : `The fallback, ${quote(nameOf(decision, old))}, is not among the new answers`}. Which should it be?`,
        answers: [...conversion.answers].map(([from, to]) => ({
          label: `${wordFor(to)} (was ${nameOf(decision, from)})`,
          run: () => retypeDecision(path, type, to),
        })),
      });
    }
    const done = attempt(
      { changes: [...first, ...conversion.edits, ...typeAndFallback(decision, type, fallback)] },
      (edits) => retypeDecision(path, type, chosen, [...edits, ...first]),
      (question) => retypeSharers(question, placeIn(open), decision, conversion, type),
    );
    const dropped = (answersOf(decision.value) ?? []).filter((answer) => !conversion.answers.has(answer));
    const losses =
      dropped.length > 0
        ? [
            listOf(
              dropped.map((answer) => nameOf(decision, answer)),
              'answer',
            ),
          ]
        : [];
    if (done)
      reportLosses(open, `${path.at(-1)} is now ${type === 'noul' ? 'yes / no' : `a ${type}`}.`, losses);
    return done;
  });
}

function mayHaveComments(parsed: Parsed, decision: Path): boolean {
  const placed = locate(parsed, decision);
  return (
    placed !== undefined &&
    parsed.text.slice(placed.start, lineEndAt(parsed.text, rangeOf(placed).to)).includes('#')
  );
}

/** A label, or the description of a level. */
function nameOf(decision: Place, answer: Value | undefined): string {
  if (typeof answer !== 'number') return wordFor(answer);
  const level = placeAt(decision, ['criteria', answer]);
  return typeof level.value === 'string' && level.value.trim() ? labelOf(level) : `level ${answer}`;
}

/** The type goes last, as the edit that the user asked for. */
function typeAndFallback(decision: Place, type: DecisionType, fallback: Answer | undefined): Edit[] {
  return [
    ...(fallback === undefined ? [] : [put(childPlace(decision, 'fallback'), fallback)]),
    put(childPlace(decision, 'type'), type),
  ];
}

/** The option to retype the decisions that share the criteria too, if each can keep its fallback. */
function retypeSharers(
  question: Undecided,
  root: Place,
  decision: Place,
  { answers }: Conversion,
  type: DecisionType,
): Undecided['options'] {
  if (!(question instanceof AliasConflict)) return [];
  const sharers = question.affected.map((path) => placeAt(root, path));
  const canFollow = ({ value }: Place): boolean =>
    ['type', 'criteria'].every((name) => sameValue(memberOf(value, name), memberOf(decision.value, name))) &&
    answers.has(memberOf(value, 'fallback'));
  if (!sharers.every(canFollow)) return [];
  // The anchor's own edits go first, so that a sharer's alias of its type or fallback is already up to date.
  const edits = [decision, ...sharers].flatMap((place) =>
    typeAndFallback(place, type, answers.get(memberOf(place.value, 'fallback'))),
  );
  return [{ label: `Change the type of ${namesOf(question.affected)} too`, edits }];
}

export function retypeParameter(path: Path, type: string, first: readonly Change[] = []): void {
  fromOriginalType(path, (open, parsed) => {
    const place = placeIn(open, path);
    const old = parameterOf(String(path.at(-1)), place.value);
    if (old.type === type) return true;
    const changes = [...first, ...retyped(place, nodeAt(parsed.node, path), type, canCollapse(parsed, path))];
    const select = type === 'enum' ? { path: [...path, 'values'] } : undefined;
    if (!attempt({ changes, select }, (edits) => retypeParameter(path, type, [...edits, ...first])))
      return false;
    const now = parameterOf(old.name, placeIn(activeDocument() ?? open, path).value);
    reportLosses(open, `${old.name} is now of the type ${type}.`, [
      ...(old.values.length > now.values.length ? [listOf(old.values, 'value')] : []),
      ...(old.default !== undefined && now.default === undefined
        ? [`its default (${describe(old.default)})`]
        : []),
    ]);
    return true;
  });
}
