import { listOf, textOf, type Value } from '../../../core/document/value.ts';
import { isImported, isUntitledPhase, layoutOf, sectionText } from '../layout.ts';
import { nameMembers, phasesAndSteps, type RulesetPart } from '../structure.ts';
import { labels } from './labels.ts';
import { contained, labelledLine, onOneLine, plainPrinciples, stepBody, withNames } from './plain-blocks.ts';
import { principlesHeading, titleOf } from './write.ts';

type Kind = 'phase' | 'step';

interface Context {
  readonly root: Value;
  /** Whether phases and steps are numbered. */
  readonly isProcess: boolean;
}

/** A ruleset is a process if it says when its parts begin or end. An imported file says so in its own words. */
function isProcess(root: Value): boolean {
  const parts = phasesAndSteps(root);
  const hasTransition = ({ value }: RulesetPart): boolean =>
    textOf(value, 'trigger') !== '' ||
    listOf(value, 'entryCriteria').length + listOf(value, 'exitCriteria').length > 0;
  return !isImported(root) && parts.length > 2 && parts.some(hasTransition);
}

/** `underlined` is the heading as it was imported. It is used while it has this level and these words. */
function headingLine(level: number, words: string, underlined?: Value): string {
  const lines = typeof underlined === 'string' ? underlined.split('\n') : [];
  const isSame = onOneLine(lines.slice(0, -1).join('\n')) === onOneLine(words);
  const underline = lines.at(-1)?.trim() ?? '';
  if (isSame && level <= 2 && underline.startsWith(level === 1 ? '=' : '-')) return lines.join('\n');
  // A final " #" would be taken for the heading's closing mark, unless one follows it.
  const line = onOneLine(words);
  return `${'#'.repeat(Math.min(level, 6))} ${line}${/(?:^| )#+$/.test(line) ? ' #' : ''}`;
}

/**
 * Writes sibling phases or steps under a heading of the level `above`. The first `bare` of them get no heading.
 * `afterHeading` says that a sibling's heading has been written already.
 */
function partBlocks(
  context: Context,
  kind: Kind,
  parts: readonly Value[],
  bare: number,
  above: number,
  number: string,
  afterHeading: boolean = false,
): string[] {
  const { root } = context;
  /** The level of the latest sibling's heading. A deeper one would make a part its child. */
  let latest = afterHeading ? above + 1 : Infinity;
  return parts.flatMap((part, index) => {
    const name = textOf(part, nameMembers[kind]);
    const inside = listOf(part, kind === 'phase' ? 'steps' : 'subSteps');
    const { level: kept, underlined } = layoutOf(part);
    const isBare = index < bare;
    const lowest = kind === 'phase' && textOf(root, 'label') === '' ? 1 : above + 1;
    if (!isBare) latest = Math.min(latest, Math.max(lowest, typeof kept === 'number' ? kept : above + 1));
    const own = `${number}${index + 1}`;
    const prefix =
      context.isProcess && (kind === 'step' || parts.length > 1)
        ? `${kind === 'phase' ? 'Phase' : 'Step'} ${own}: `
        : '';
    return [
      ...(isBare ? [] : [headingLine(latest, prefix + name, underlined)]),
      ...(kind === 'step'
        ? stepBody(root, part)
        : [
            ...labelledLine(labels.trigger, withNames(root, textOf(part, 'trigger'))),
            ...contained(withNames(root, textOf(part, 'description'))),
          ]),
      ...partBlocks(
        context,
        'step',
        inside,
        sectionText(part).length,
        isBare ? above : latest,
        prefix && `${own}.`,
      ),
    ];
  });
}

function documentBlocks(context: Context, phases: readonly Value[]): string[] {
  const { root } = context;
  const title = isImported(root) ? textOf(root, 'label') : titleOf(root);
  const description = textOf(root, 'description');
  const { aboveTitle, underlined } = layoutOf(root);
  const above = typeof aboveTitle === 'string' && description.startsWith(aboveTitle) ? aboveTitle : '';
  const opening = [
    ...contained(above),
    ...(title === '' ? [] : [headingLine(1, title, underlined)]),
    ...contained(withNames(root, description.slice(above.length))),
  ];
  const principles = plainPrinciples(root);
  const headsPrinciples = principles.length > 0 && opening.length > 0;
  return [
    ...opening,
    ...(context.isProcess ? [`Work through the ${phases.length > 1 ? 'phases' : 'steps'} in order.`] : []),
    ...(headsPrinciples ? [headingLine(2, principlesHeading)] : []),
    ...principles,
    ...partBlocks(
      context,
      'phase',
      phases,
      !headsPrinciples && isUntitledPhase(phases[0]) ? 1 : 0,
      1,
      '',
      headsPrinciples,
    ),
  ];
}

/** The body of a rule file in the plain style, without front matter. It is the inverse of importing a hand-written file. */
export function plainMarkdown(root: Value): string {
  return `${documentBlocks({ root, isProcess: isProcess(root) }, listOf(root, 'phases')).join('\n\n')}\n`;
}

/** The same with only part of the ruleset, given as `phases`. Its text can still name the steps that are left out. */
export function plainExcerpt(root: Value, phases: readonly Value[]): string {
  return `${documentBlocks({ root, isProcess: false }, phases).join('\n\n')}\n`;
}
