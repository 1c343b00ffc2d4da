import { branchesIn } from '../../contracts/ruleset/branches.ts';
import { stepsDownTo } from '../../contracts/ruleset/inheritance.ts';
import { newPhase, newStep } from '../../contracts/ruleset/starters.ts';
import { nameOf, stepsUnder, type RulesetPart } from '../../contracts/ruleset/structure.ts';
import type { Edit } from '../../core/document/edit.ts';
import { afterInsertion, isWithin, samePath, toPointer, type Path } from '../../core/document/path.ts';
import { planMoves } from '../../core/document/plan-moves.ts';
import { isList, textsOf, type Value } from '../../core/document/value.ts';
import { quote } from '../../core/text/format.ts';
import type { Command } from '../commands.ts';
import { dispatch, offerUndo } from '../dispatch.ts';
import { locationIn, type OpenDocument } from '../document.ts';
import { describeEntry } from '../entries.ts';
import { announce, notify } from '../notices.ts';
import type { Pane } from '../selection.ts';
import { describeEntries } from '../several-entries.ts';
import { showCanvas } from '../store.ts';
import { onRulesetTarget, pathsOf } from './commands.ts';
import { describeEmptied, dropSubSteps, emptiedLists } from './move-entries.ts';
import { quoteSome, triggersOver } from './move-scope.ts';

/** The new phase follows that of the first part. Steps that open their phase go in front of it, which keeps the order. */
function gapForPhase([first = []]: readonly Path[]): Path {
  if (first[0] !== 'phases') return ['phases', 0];
  return ['phases', Number(first[1]) + Number(!samePath(first.slice(2), ['steps', 0]))];
}

function describeLostTriggers(triggers: readonly string[]): string {
  return triggers.length > 1 ? `The phase has no trigger, in place of ${quoteSome(triggers)}.` : '';
}

/** A branch to a phase no longer reaches the steps that went in front of that phase. */
function describePassingBranches(root: Value | undefined, [first = []]: readonly Path[], gap: Path): string {
  const passing = branchesIn(root).find(({ to }) => samePath(to.path, gap) && isWithin(first, gap));
  return passing ? `A branch to ${quote(nameOf(passing.to))} now skips that phase.` : '';
}

/** Names the first step that changes places with one of the grouped steps. Empty if the order stays. */
function describeNewOrder(root: Value | undefined, parts: readonly RulesetPart[], gap: Path): string {
  const grouped = new Set(parts.map(({ path }) => toPointer(path)));
  const steps = stepsUnder(root).map((step) => ({
    step,
    moves: stepsDownTo(step).some(({ path }) => grouped.has(toPointer(path))),
    isBeforeGap: Number(step.path[1]) < Number(gap[1]),
  }));
  const [first, last] = [steps.findIndex(({ moves }) => moves), steps.findLastIndex(({ moves }) => moves)];
  const passed = steps.find(
    ({ moves, isBeforeGap }, index) => !moves && (isBeforeGap ? index > first : index < last),
  );
  if (!passed) return '';
  return `${quote(nameOf(passed.step))} now comes ${passed.isBeforeGap ? 'before' : 'after'} that phase.`;
}

/** Grouped rules get a step of their own, which has none of the conditions of the steps that they leave. */
function describeNewScope(rules: readonly RulesetPart[]): string {
  const former = rules.flatMap(({ parent }) => stepsDownTo(parent));
  const hasAny = (list: string): boolean => former.some(({ value }) => textsOf(value, list).length > 0);
  const left = [
    hasAny('entryCriteria') ? 'entry criteria' : '',
    hasAny('allowedTools') || hasAny('blockedTools') ? 'tool limits' : '',
  ].filter(Boolean);
  const [subject, had] = rules.length === 1 ? ['It now applies', 'it had'] : ['They now apply', 'they had'];
  return `${subject} only there${left.length > 0 ? `, without the ${left.join(' and ')} that ${had}` : ''}.`;
}

function groupIntoPhase(open: OpenDocument, parts: readonly RulesetPart[], focus: Pane): void {
  const root = locationIn(open).value;
  const paths = pathsOf(parts);
  const areRules = parts[0]?.kind === 'rule';
  const path = gapForPhase(paths);
  const shifted = (part: Path): Path => afterInsertion(part, path);
  const gap = [...path, 'steps', 0, ...(areRules ? ['rules', 0] : [])];
  const { edits, pathAfter } = planMoves(paths.map(shifted), gap);
  const emptied = emptiedLists(open, paths);
  const triggers = triggersOver(root, paths);
  const sharedTrigger = triggers.length === 1 ? triggers[0] : undefined;
  const { steps: _standIn, ...heading } = newPhase;
  const value = {
    ...heading,
    ...(sharedTrigger ? { trigger: sharedTrigger } : {}),
    steps: areRules ? [{ ...newStep, rules: [] }] : [],
  };
  const changes: Edit[] = [
    { op: 'insert', path, value },
    ...edits,
    ...dropSubSteps(emptied, (list) => pathAfter(shifted(list))),
  ];
  const what = paths.length > 1 ? describeEntries(open, paths) : describeEntry(locationIn(open, paths[0]));
  const losses = [
    areRules ? describeNewScope(parts) : describeNewOrder(root, parts, path),
    describeLostTriggers(triggers),
    describePassingBranches(root, paths, path),
  ].filter(Boolean);
  const notes = [
    sharedTrigger && `The phase keeps the trigger ${quote(sharedTrigger)}.`,
    describeEmptied(emptied),
  ].filter(Boolean);
  const message = [`Moved ${what} to a new phase.`, ...losses, ...notes].join(' ');
  if (focus === 'canvas') showCanvas(0);
  dispatch({ changes, select: { path, focus, fresh: true } }, () => {
    // An offer to undo would vanish with the first key of the phase's name, before it was read.
    if (losses.length > 0) notify('warning', message);
    else (notes.length > 0 ? offerUndo : announce)(message);
  });
}

/** Steps become the steps of a new phase, and rules become the rules of its one step. */
export const groupCommand: Command = {
  id: 'group-into-phase',
  label: 'Group into a new phase',
  keys: ['Mod+G'],
  effect: onRulesetTarget(({ open, parts, pane }) => {
    if (!parts[0] || parts[0].kind === 'phase' || !isList(locationIn(open, ['phases']).value))
      return undefined;
    return () => groupIntoPhase(open, parts, pane === 'form' ? 'form' : 'canvas');
  }),
};
