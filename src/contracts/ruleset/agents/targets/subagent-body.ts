import { isObject, listOf, textOf, type Value, type ValueObject } from '../../../../core/document/value.ts';
import { rulesInForce, stepsDownTo } from '../../inheritance.ts';
import { isUntitledPhase, sectionText } from '../../layout.ts';
import { breadcrumbsTo, nameOf, partsAlong, type RulesetPart } from '../../structure.ts';
import { escapeInline } from '../escaping.ts';
import { sourceOf, withoutKeys } from '../header.ts';
import { groupLabels, labels } from '../labels.ts';
import { plainExcerpt } from '../plain.ts';
import type { ExportStyle } from '../target.ts';
import {
  heading,
  labelled,
  phrases,
  principleBlocks,
  prose,
  severityGuide,
  stepClosing,
  stepOpening,
  titleOf,
  toolList,
} from '../write.ts';

/** True if a step's description introduces its rules, so that no other rule may come between them. */
function hasLeadIn(step: Value): boolean {
  return /[:：][*_]{0,3}$/.test(textOf(step, 'description').trimEnd());
}

/** What the phase and the enclosing steps say about when a step is carried out, and its background. */
function contextOf(root: Value, step: RulesetPart): string[] {
  const phase = partsAlong(root, step.path)[0]?.value;
  return [
    ...prose(textOf(phase, 'description')),
    ...labelled('The phase begins when', escapeInline(textOf(phase, 'trigger'))),
    ...stepsDownTo(step.parent).flatMap((outer) => [
      ...labelled(`“${escapeInline(nameOf(outer))}” starts when`, phrases(outer.value, 'entryCriteria')),
      ...(hasLeadIn(outer.value) ? [] : prose(textOf(outer.value, 'description'))),
    ]),
  ];
}

/** The principles and the rules in force at a step, in order. A lead-in stands over its own step's rules only. */
function rulesAt(root: Value, step: RulesetPart): string[] {
  const steps = stepsDownTo(step).map(({ value }) => value);
  const options = { ids: false };
  const split = steps.some(hasLeadIn) ? steps.findIndex(hasLeadIn) : steps.length;
  const leading = steps.slice(0, split).flatMap((one) => listOf(one, 'rules'));
  return [
    ...principleBlocks(listOf(root, 'globalPrinciples'), options, leading),
    ...steps
      .slice(split)
      .flatMap((one) => [
        ...(hasLeadIn(one) ? prose(textOf(one, 'description')) : [`**${groupLabels.others}:**`]),
        ...principleBlocks([], options, listOf(one, 'rules')),
      ]),
  ];
}

function releasedBody(
  root: Value,
  step: RulesetPart,
  unenforced: readonly string[],
  movesLeadIn: boolean = hasLeadIn(step.value),
): string {
  const { value } = step;
  const trail = breadcrumbsTo(step).map(escapeInline).join(' › ');
  const blocks = [
    heading(1, textOf(value, 'title')),
    `You carry out one step of “${escapeInline(titleOf(root))}”: ${trail}. Do this step alone, and then report what you did and found.`,
    ...prose(textOf(root, 'description')),
    ...contextOf(root, step),
    ...stepOpening(value, !movesLeadIn),
    ...labelled(labels.blockedTools, toolList(unenforced)),
    heading(2, 'Rules'),
    severityGuide,
    ...(hasLeadIn(value) && !movesLeadIn
      ? principleBlocks([], { ids: false }, listOf(value, 'rules'))
      : rulesAt(root, step)),
    ...stepClosing(value),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/**
 * The first release left a lead-in above the "Rules" heading. That says the same only if the step inherits no rules,
 * which would come between the lead-in and its own.
 */
export function earlierBody(
  root: Value,
  step: RulesetPart,
  unenforced: readonly string[],
): string | undefined {
  const inherits = rulesInForce(root, step).length > listOf(step.value, 'rules').length;
  return hasLeadIn(step.value) && !inherits ? releasedBody(root, step, unenforced, false) : undefined;
}

function membersOf(value: Value | undefined): ValueObject {
  return isObject(value) ? value : {};
}

/** `kept` in place of `part`, among the siblings that are the own text of the section around it. */
function amongSectionText(part: RulesetPart, kept: Value): Value[] {
  const text = sectionText(part.parent?.value);
  const index = Number(part.path.at(-1));
  return index < text.length ? text.with(index, kept) : [...text, kept];
}

/**
 * The phases with only one step and the steps around it. What an imported file says directly under those
 * headings, or under its title, stays too. The header says which tools it has.
 */
function narrowedTo(root: Value, step: RulesetPart, unenforced: readonly string[]): Value[] {
  const withoutTools = ({ value }: RulesetPart): ValueObject =>
    withoutKeys(membersOf(value), 'allowedTools', 'blockedTools', 'subSteps');
  const own = { ...withoutTools(step), blockedTools: unenforced, subSteps: sectionText(step.value) };
  const steps = stepsDownTo(step.parent).reduceRight(
    (subSteps, outer) =>
      amongSectionText(outer, { ...withoutKeys(withoutTools(outer), 'exitCriteria'), subSteps }),
    amongSectionText(step, own),
  );
  const phase = partsAlong(root, step.path)[0]?.value;
  const opening = listOf(root, 'phases')
    .slice(0, 1)
    .filter((first) => first !== phase && isUntitledPhase(first));
  return [...opening, { ...membersOf(phase), steps }];
}

/** True for a step whose text is all in the subagent of the step that begins its section. */
export function continuesSection({ parent, path }: RulesetPart): boolean {
  const index = Number(path.at(-1));
  const text = sectionText(parent?.value);
  return index < text.length && (index > 0 || parent?.kind === 'step');
}

/** A step's subagent without its header. `unenforced` are the blocked tools that the header cannot name. */
export function subagentBody(
  root: Value,
  step: RulesetPart,
  unenforced: readonly string[],
  style: ExportStyle,
): string {
  if (style === 'released' && !sourceOf(root)) return releasedBody(root, step, unenforced);
  const task = `You carry out one step, “${escapeInline(nameOf(step))}”. Do this step alone, and then report what you did and found.`;
  return `${task}\n\n${plainExcerpt(root, narrowedTo(root, step, unenforced))}`;
}
