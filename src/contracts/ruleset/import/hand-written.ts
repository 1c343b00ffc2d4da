import type { Layout } from '../layout.ts';
import { groupDraft, type GroupDraft, type RulesetDraft } from './draft.ts';
import { markdownOf, type Outline, type Passage } from './outline.ts';
import { rulesOfItems, runsOf, stepsOf } from './runs.ts';

/** The title and the heading level of the enclosing section. */
interface Enclosing {
  readonly title: string;
  readonly level: number;
}

function asEnclosing(outer: Enclosing, { heading, level }: Outline): Enclosing {
  return { title: heading || outer.title, level };
}

function headingLayout(outer: Enclosing, { level, underlined }: Outline): Layout {
  return { ...(level !== outer.level + 1 && { level }), ...(underlined !== undefined && { underlined }) };
}

function hasList(passages: readonly Passage[]): boolean {
  return passages.some(({ kind }) => kind === 'item');
}

/** The section's first run is the step itself. Its other runs, and then its subsections, are sub-steps. */
function stepFrom(section: Outline, outer: Enclosing): GroupDraft {
  const own = asEnclosing(outer, section);
  const { passages, sections, lines } = section;
  const [first = groupDraft(own.title, lines), ...later] = stepsOf(passages, own.title, lines);
  const marker = first.layout?.marker;
  return {
    ...first,
    lines,
    inside: [...later, ...sections.map((inner) => stepFrom(inner, own))],
    layout: { ...headingLayout(outer, section), ...(marker !== undefined && { marker }) },
  };
}

/** The section's runs, and then its subsections, are steps. Prose that only leads to subsections describes the phase. */
function phaseFrom(section: Outline, outer: Enclosing): GroupDraft {
  const own = asEnclosing(outer, section);
  const { passages, sections, lines } = section;
  const onlyIntroduces = sections.length > 0 && !hasList(passages);
  return {
    ...groupDraft(own.title, lines),
    description: onlyIntroduces ? [markdownOf(passages)] : [],
    inside: [
      ...(onlyIntroduces ? [] : stepsOf(passages, own.title, lines)),
      ...sections.map((inner) => stepFrom(inner, own)),
    ],
    layout: headingLayout(outer, section),
  };
}

/** The file's title is a first-level heading that stands over every other heading and every list. */
function titleOf({ passages, sections: [first, second] }: Outline): Outline | undefined {
  return first?.level === 1 && first.heading !== '' && !second && !hasList(passages) ? first : undefined;
}

/**
 * Maps a file to a ruleset by position alone, so that everything keeps its order and what stands above it. `name` is
 * for what has no heading.
 */
export function readHandWritten(
  file: Outline,
  name: string,
): Omit<RulesetDraft, 'head' | 'metadata'> & {
  readonly label: string;
  readonly layout: Layout;
} {
  const title = titleOf(file);
  const { passages, sections, lines, heading, underlined } = title ?? file;
  const outer: Enclosing = { title: heading || name, level: 1 };
  const aboveTitle = title ? markdownOf(file.passages) : '';

  // A list that opens the file is under nothing, so it holds everywhere. A ruleset needs a phase besides.
  const [opening] = title || sections.length === 0 ? [] : runsOf(passages);
  const global = opening?.prose.length === 0 ? opening.items : [];
  const rest = passages.filter((passage) => passage.lines[0] > (global.at(-1)?.lines[1] ?? 0));
  const onlyIntroduces = sections.length > 0 && global.length === 0 && !hasList(rest);
  const untitled = (): GroupDraft => ({
    ...groupDraft(outer.title, title ? lines : (rest[0]?.lines ?? lines)),
    inside: stepsOf(rest, outer.title, lines),
    layout: { untitled: outer.title },
  });
  return {
    label: heading,
    description: [aboveTitle, onlyIntroduces ? markdownOf(rest) : ''].filter(Boolean),
    principles: rulesOfItems(global, '-'),
    phases: [
      ...(onlyIntroduces || (rest.length === 0 && sections.length > 0) ? [] : [untitled()]),
      ...sections.map((section) => phaseFrom(section, outer)),
    ],
    layout: {
      source: 'markdown',
      ...(aboveTitle !== '' && { aboveTitle }),
      ...(underlined !== undefined && { underlined }),
    },
  };
}
