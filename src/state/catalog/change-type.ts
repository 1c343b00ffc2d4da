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
import { NeedsChoice, type Change, type Edit } from '../../core/document/edit.ts';
import { lineEndAt } from '../../core/text/lines.ts';
import { samePath, type Path } from '../../core/document/path.ts';
import { childLocation, labelOf, locationAt, type SchemaLocation } from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import type { Snapshot } from '../../core/document/snapshot.ts';
import type { Parsed } from '../../core/syntax/syntax.ts';
import { locate, nodeAt, rangeOf } from '../../core/document/tree.ts';
import { memberOf, type Value } from '../../core/document/value.ts';
import { allOf, count, describe, quote, shorten } from '../../core/text/format.ts';
import { locationIn, type OpenDocument } from '../document.ts';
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

/** Like `dispatch`, but answering a question restarts the action through `retry`, with the answer's edits first. */
function attempt(
  proposal: Proposal,
  retry: (first: readonly Change[]) => void,
  moreOptions: (question: NeedsChoice) => NeedsChoice['options'] = () => [],
): boolean {
  const refusal = propose(proposal);
  if (!(refusal instanceof NeedsChoice)) return refusal === undefined || dispatch(proposal);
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
  const message = `${summary} Removed: ${allOf(lost)}.`;
  notifyOfRevision('loss', 'warning', message, { label: 'Undo', run: undo });
}

function commentsIn({ syntax, text }: Snapshot): number {
  return syntax.comments?.(text).length ?? 0;
}

function describeNames(names: readonly string[], noun: string): string {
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
    const [decision, node] = [locationIn(open, path), nodeAt(parsed.node, path)];
    if (!node || typeOf(decision.value) === type) return true;
    const conversion = convertCriteria(decision, node, type, mayHaveComments(parsed, path));
    if (!conversion) return dispatch({ changes: [put(childLocation(decision, 'type'), type)] });

    const old = memberOf(decision.value, 'fallback');
    const fallback = chosen ?? conversion.answers.get(old);
    if (fallback === undefined && conversion.answers.size > 0) {
      const cause =
        old === undefined
          ? 'There is no fallback'
          : `The fallback, ${quote(nameOf(decision, old))}, is not among the new answers`;
      return ask({
        message: `${cause}. Which should it be?`,
        answers: [...conversion.answers].map(([from, to]) => ({
          label: `${wordFor(to)} (was ${nameOf(decision, from)})`,
          run: () => retypeDecision(path, type, to),
        })),
      });
    }
    const done = attempt(
      { changes: [...first, ...conversion.edits, ...typeAndFallback(decision, type, fallback)] },
      (edits) => retypeDecision(path, type, chosen, [...edits, ...first]),
      (question) => retypeSharers(question, locationIn(open), decision, conversion, type),
    );
    const dropped = (answersOf(decision.value) ?? []).filter((answer) => !conversion.answers.has(answer));
    const names = dropped.map((answer) => nameOf(decision, answer));
    const losses = names.length > 0 ? [describeNames(names, 'answer')] : [];
    if (done)
      reportLosses(open, `${path.at(-1)} is now ${type === 'noul' ? 'yes / no' : `a ${type}`}.`, losses);
    return done;
  });
}

function mayHaveComments(parsed: Parsed, decision: Path): boolean {
  const positioned = locate(parsed, decision);
  return (
    positioned !== undefined &&
    parsed.text.slice(positioned.start, lineEndAt(parsed.text, rangeOf(positioned).to)).includes('#')
  );
}

/** A label, or the description of a level. */
function nameOf(decision: SchemaLocation, answer: Value | undefined): string {
  if (typeof answer !== 'number') return wordFor(answer);
  const level = locationAt(decision, ['criteria', answer]);
  return typeof level.value === 'string' && level.value.trim() ? labelOf(level) : `level ${answer}`;
}

/** The type goes last, as the edit that the user asked for. */
function typeAndFallback(decision: SchemaLocation, type: DecisionType, fallback: Answer | undefined): Edit[] {
  return [
    ...(fallback === undefined ? [] : [put(childLocation(decision, 'fallback'), fallback)]),
    put(childLocation(decision, 'type'), type),
  ];
}

/** The option to retype the decisions that share the criteria too, if each can keep its fallback. */
function retypeSharers(
  question: NeedsChoice,
  root: SchemaLocation,
  decision: SchemaLocation,
  { answers }: Conversion,
  type: DecisionType,
): NeedsChoice['options'] {
  if (!(question instanceof AliasConflict)) return [];
  const sharers = question.affected.map((path) => locationAt(root, path));
  const canFollow = ({ value }: SchemaLocation): boolean =>
    ['type', 'criteria'].every((name) => sameValue(memberOf(value, name), memberOf(decision.value, name))) &&
    answers.has(memberOf(value, 'fallback'));
  if (!sharers.every(canFollow)) return [];
  // The anchor's own edits go first, so that a sharer's alias of its type or fallback is already up to date.
  const edits = [decision, ...sharers].flatMap((location) =>
    typeAndFallback(location, type, answers.get(memberOf(location.value, 'fallback'))),
  );
  return [{ label: `Change the type of ${namesOf(question.affected)} too`, edits }];
}

export function retypeParameter(path: Path, type: string, first: readonly Change[] = []): void {
  fromOriginalType(path, (open, parsed) => {
    const location = locationIn(open, path);
    const old = parameterOf(String(path.at(-1)), location.value);
    if (old.type === type) return true;
    const changes = [
      ...first,
      ...retyped(location, nodeAt(parsed.node, path), type, canCollapse(parsed, path)),
    ];
    const select = type === 'enum' ? { path: [...path, 'values'] } : undefined;
    if (!attempt({ changes, select }, (edits) => retypeParameter(path, type, [...edits, ...first])))
      return false;
    const now = parameterOf(old.name, locationIn(activeDocument() ?? open, path).value);
    reportLosses(open, `${old.name} is now of the type ${type}.`, [
      ...(old.values.length > now.values.length ? [describeNames(old.values, 'value')] : []),
      ...(old.default !== undefined && now.default === undefined
        ? [`its default (${describe(old.default)})`]
        : []),
    ]);
    return true;
  });
}
