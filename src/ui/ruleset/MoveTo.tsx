import { useState, type ReactNode } from 'react';
import {
  nameOf,
  partsUnder,
  stepsUnder,
  breadcrumbsTo,
  type RulesetPart,
} from '../../contracts/ruleset/structure.ts';
import { isWithin, samePath, toPointer, type Path } from '../../core/document/path.ts';
import { matcher } from '../../core/schema/search.ts';
import { listOf, textOf } from '../../core/document/value.ts';
import { count, shorten } from '../../core/text/format.ts';
import { locationIn, type OpenDocument } from '../../state/document.ts';
import { movePart, moveRules } from '../../state/ruleset/move-entries.ts';
import type { Pane } from '../../state/selection.ts';
import { Chooser, type Choice, type ChoiceGroup } from '../kit/Chooser.tsx';
import { useClosingOnChange } from '../kit/dialogs.ts';
import { gapAfter } from './flow/drop.ts';

interface Props {
  readonly open: OpenDocument;
  /** The pane that should have focus afterwards. */
  readonly focus: Pane | undefined;
}

function choiceAt(part: RulesetPart, word: string, run: () => void): Choice {
  return {
    id: word + toPointer(part.path),
    label: `${word} ${nameOf(part)}`.trim(),
    detail: breadcrumbsTo(part.parent).join(' › '),
    note: shorten(textOf(part.value, 'id'), 32),
    run,
  };
}

function Destinations({
  what,
  make,
}: {
  readonly what: string;
  readonly make: () => ChoiceGroup[];
}): ReactNode {
  const [all] = useState(make);
  useClosingOnChange();
  const groups = (query: string): ChoiceGroup[] => {
    const matches = matcher(query);
    const matching = (choices: readonly Choice[]): Choice[] => [
      ...choices.filter(({ label }) => matches(label)),
      ...choices.filter(
        ({ label, detail, note }) => !matches(label) && matches(`${label} ${detail} ${note}`),
      ),
    ];
    return all.map(({ heading, choices }) => ({ heading, choices: matching(choices) }));
  };
  return <Chooser label="Move to" placeholder={`Move ${what} to…`} groups={groups} />;
}

export function MovePart({ open, part, focus }: Props & { readonly part: RulesetPart }): ReactNode {
  const make = (): ChoiceGroup[] => {
    const others = partsUnder(locationIn(open).value).filter(
      ({ kind, path }) => kind !== 'rule' && !isWithin(path, part.path),
    );

    const group = (
      heading: string,
      word: string,
      kind: RulesetPart['kind'],
      gapAt: (other: RulesetPart) => Path,
    ): ChoiceGroup => ({
      heading,
      choices: others
        .filter(
          (other) =>
            other.kind === kind &&
            !samePath(gapAt(other), part.path) &&
            !samePath(gapAt(other), gapAfter(part)),
        )
        .map((other) => choiceAt(other, word, () => movePart(open, part.path, gapAt(other), focus))),
    });
    const endOf =
      (list: string) =>
      ({ path, value }: RulesetPart): Path => [...path, list, listOf(value, list).length];
    const before = group(`Before a ${part.kind}`, 'Before', part.kind, ({ path }) => path);
    if (part.kind === 'phase') return [before, group('After a phase', 'After', 'phase', gapAfter)];
    return [
      group('To the end of a phase', 'End of', 'phase', endOf('steps')),
      group('Into a step, as its last sub-step', 'Into', 'step', endOf('subSteps')),
      before,
    ];
  };
  return <Destinations what={`“${shorten(nameOf(part), 40)}”`} make={make} />;
}

export function MoveRules({
  open,
  rules,
  focus,
}: Props & { readonly rules: readonly RulesetPart[] }): ReactNode {
  const paths = rules.map(({ path }) => path);
  const moveTo = (list: Path) => (): void => moveRules(open, paths, list, focus);
  const takesAny = (list: Path): boolean => paths.some((path) => !isWithin(path, list));
  const make = (): ChoiceGroup[] => {
    const global = {
      id: 'global',
      label: 'Global principles',
      detail: '',
      note: '',
      run: moveTo(['globalPrinciples']),
    };
    const steps = stepsUnder(locationIn(open).value).filter(({ path }) => takesAny([...path, 'rules']));
    return [
      { heading: 'For every step', choices: takesAny(['globalPrinciples']) ? [global] : [] },
      {
        heading: 'To a step',
        choices: steps.map((step) => choiceAt(step, '', moveTo([...step.path, 'rules']))),
      },
    ];
  };
  return <Destinations what={rules.length === 1 ? 'the rule' : count(rules.length, 'rule')} make={make} />;
}
