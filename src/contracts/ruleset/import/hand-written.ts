import { governsList } from '../../../core/text/lead-ins.ts';
import { fill } from './blocks.ts';
import { groupDraft, type GroupDraft, type RulesetDraft } from './draft.ts';
import { headingLeadIn } from './lead-ins.ts';
import type { Block, Section } from './sections.ts';
import { instructs, isGeneral, isIntroduction, isPhaseHeading, plainTitle } from './words.ts';

/** The name of a phase for sections that the file does not group. */
const gathering = 'Guidelines';

function groupFrom(section: Section, inherited: string, mayBePhase: boolean = false): GroupDraft {
  const { title, lines, bold, blocks, inside } = section;
  const leadIn = headingLeadIn(inherited, section, false);
  const group = groupDraft(
    plainTitle(title) || gathering,
    lines,
    ...(bold ? ['A bold line, read as a heading'] : []),
  );
  // What will be a phase needs no rule of its own.
  fill(
    group,
    blocks,
    inside.length === 0 && !(mayBePhase && blocks.some(({ kind }) => kind === 'numbers')),
    true,
    leadIn,
  );
  group.inside.push(...inside.map((inner) => groupFrom(inner, leadIn)));
  return group;
}

/** A list that mostly describes things stays one piece of text. */
function asText(block: Block): Block {
  const orders = block.items.filter(([first]) => instructs(first?.text ?? '')).length;
  return orders < block.items.length / 2 ? { ...block, kind: 'other', items: [] } : block;
}

function takeRules(draft: RulesetDraft, { title, rules, description, notes, inside }: GroupDraft): void {
  if (title !== '') for (const rule of rules) rule.appliesDuring = [title];
  const prose = [...description, ...notes];
  draft.description.push(
    ...(title !== '' && (prose.length > 0 || rules.length === 0) ? [`**${title}**`] : []),
    ...prose,
  );
  draft.principles.push(...rules);
  for (const inner of inside) takeRules(draft, inner);
}

/** Takes a section's rules as global principles, and its prose as part of the description. */
function takeAsGeneral(
  draft: RulesetDraft,
  section: Section,
  guess: string,
  inherited: string,
  describes: boolean = isIntroduction(plainTitle(section.title)),
): void {
  const leadIn = headingLeadIn(inherited, section, true);
  const own = groupDraft(plainTitle(section.title), section.lines);
  fill(own, describes ? section.blocks.map(asText) : section.blocks, false, false, leadIn);
  const before = draft.principles.length;
  takeRules(draft, own);
  draft.principles[before]?.guesses.push(guess);
  for (const inner of section.inside) takeAsGeneral(draft, inner, guess, leadIn, describes);
}

/** A section that holds nothing but phases only introduces them. */
function unwrapped(draft: RulesetDraft, section: Section, inherited: string): Section[] {
  if (
    !section.inside.some(({ title }) => isPhaseHeading(title)) ||
    isPhaseHeading(section.title) ||
    governsList(section.title)
  )
    return [section];
  takeAsGeneral(
    draft,
    { ...section, inside: [] },
    'It stands above the phases, so it is read as global',
    inherited,
  );
  return section.inside;
}

/** Reads a rule file that anyone wrote. `top` holds what lies under its title. */
export function readHandWritten(draft: RulesetDraft, top: Section, name: string): void {
  const hasWork = (section: Section): boolean => !isGeneral(section.title) && !isIntroduction(section.title);
  const inherited = headingLeadIn('', top, false);
  const outerBold = top.inside.filter(({ bold }) => bold).length < top.inside.length;
  if (top.inside.some(hasWork)) {
    takeAsGeneral(
      draft,
      { ...top, title: '', inside: [] },
      'It comes before the first section, so it is read as global',
      governsList(top.title) ? headingLeadIn('', top, true) : inherited,
    );
  } else if (top.blocks.some(({ items }) => items.length > 0) || top.inside.length === 0) {
    // With no section to make a phase of, the file itself is one.
    draft.phases.push(groupFrom({ ...top, title: name, inside: [] }, ''));
  } else {
    draft.description.push(...top.blocks.map(({ text }) => text));
  }

  const loose: GroupDraft[] = [];
  let looseAt = -1;
  const sections = top.inside.flatMap((section) => unwrapped(draft, section, inherited));
  // A bold line above the file's real sections heads what holds in all of them.
  const holdsAlways = (section: Section): boolean =>
    !hasWork(section) || (section.bold && outerBold && section.blocks.some(({ kind }) => kind === 'bullets'));
  const needsPhase = draft.phases.length === 0 && sections.every(holdsAlways);
  for (const section of sections) {
    if (!needsPhase && holdsAlways(section)) {
      takeAsGeneral(
        draft,
        section,
        `“${plainTitle(section.title)}” is read as holding at all times`,
        inherited,
      );
      continue;
    }
    const group = groupFrom(section, inherited, true);
    if (group.inside.length > 1 || isPhaseHeading(section.title)) draft.phases.push(group);
    else if (loose.push(group) === 1) looseAt = draft.phases.length;
  }
  draft.phases.splice(looseAt, 0, ...gathered(loose));
  // A section's own rules were taken before those of its numbered parts.
  draft.principles.sort((a, b) => a.lines[0] - b.lines[0]);
}

/** Sections without parts are steps, and share one phase. A single one lends it its name. */
function gathered(steps: readonly GroupDraft[]): GroupDraft[] {
  const [first, second] = steps;
  if (!first) return [];
  const phase = second
    ? groupDraft(gathering, first.lines, 'Sections without parts are gathered in this phase')
    : groupDraft(first.title, first.lines);
  phase.inside.push(...steps);
  return [phase];
}
