import { ruleSeverities } from '../../../contracts/ruleset/structure.ts';
import { textOf, textsOf, type Value } from '../../../core/document/value.ts';
import { textStyles, wrap, wrapName, type Measure } from './text.ts';

export interface Chip {
  readonly text: string;
  readonly tone: string;
}

export interface PositionedChip extends Chip {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly lines: readonly string[];
}

/** What a card says, already broken into lines, so that its height is known before it is drawn. */
export interface Face {
  readonly title: readonly string[];
  readonly note: readonly string[];
  /** Measured from the top left of the text. */
  readonly chips: readonly PositionedChip[];
  readonly height: number;
}

export interface CardText {
  readonly title: string;
  readonly note: string;
  readonly chips: readonly Chip[];
  /** Room to leave beside the title, for a number or a button. */
  readonly titleInset: number;
}

const chipPadding = 6;
const chipGap = 4;
const maxLines = 3;
const maxToolChips = 4;

export function faceOf({ title, note, chips, titleInset }: CardText, width: number, measure: Measure): Face {
  const titleLines = wrapName(title, width - titleInset, maxLines, (text) => measure(text, 'title'));
  const noteLines = wrap(note, width, maxLines, (text) => measure(text, 'note'));
  const textHeight =
    Math.max(1, titleLines.length) * textStyles.title.lineHeight +
    noteLines.length * textStyles.note.lineHeight;
  const positioned = flowChips(chips, width, textHeight + chipGap, measure);
  return {
    title: titleLines,
    note: noteLines,
    chips: positioned,
    height: Math.max(textHeight, ...positioned.map(({ y, height }) => y + height)),
  };
}

function flowChips(chips: readonly Chip[], width: number, top: number, measure: Measure): PositionedChip[] {
  const widthOf = (text: string): number => measure(text, 'chip');
  let [x, y, bottom] = [0, top, top];
  return chips.map(({ text, tone }) => {
    const room = width - 2 * chipPadding;
    const lines =
      widthOf(text) <= room && !text.includes('\n')
        ? [text]
        : wrapName(text, room, maxLines, widthOf).map((line) => line.trimEnd());
    const chipWidth = Math.min(width, Math.ceil(Math.max(0, ...lines.map(widthOf))) + 2 * chipPadding);
    const height = lines.length * textStyles.chip.lineHeight;
    if (x > 0 && x + chipWidth > width) [x, y] = [0, bottom + chipGap];
    x += chipWidth + chipGap;
    bottom = Math.max(bottom, y + height);
    return { text, lines, tone, x: x - chipWidth - chipGap, y, width: chipWidth, height };
  });
}

export function severityChips(rules: readonly Value[]): Chip[] {
  return ruleSeverities.flatMap((severity) => {
    const amount = rules.filter((rule) => textOf(rule, 'severity') === severity).length;
    return amount > 0 ? { text: `${amount} ${severity}`, tone: severity } : [];
  });
}

export function toolChips(step: Value): Chip[] {
  const listed = (list: string, sign: string, tone: string): Chip[] => {
    const tools = textsOf(step, list);
    const shown = tools.length > maxToolChips ? tools.slice(0, maxToolChips - 1) : tools;
    const rest = tools.length > shown.length ? [`${tools.length - shown.length} more`] : [];
    return [...shown, ...rest].map((tool) => ({ text: `${sign} ${tool}`, tone }));
  };
  return [...listed('allowedTools', '✓', 'good'), ...listed('blockedTools', '✗', 'bad')];
}
