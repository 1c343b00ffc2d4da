import type { Finding, Fix } from '../../../core/diagnostic.ts';
import { positionFinder } from '../../../core/lines.ts';
import { splice, type Range, type Splice } from '../../../core/splice.ts';
import { quote } from '../../../core/wording.ts';
import { openingOf } from './opening.ts';
import { fenced, title } from './print.ts';
import { proseNames, type Reading, type ReadSection } from './read.ts';
import { joined, type Line } from './sections.ts';
import { otherMarker, piecesOf, unreadIn, type Piece } from './unread.ts';

/** Every piece of text that the consumer would pass over in silence, each with a fix that keeps its words. */
export function droppedText(text: string, reading: Reading): Finding[] {
  const task = reading.read.find(({ name }) => name === 'task');
  const positionOf = positionFinder(text);

  function dropped(path: readonly string[], { from, to }: Range, what: string, fix: Fix): Finding {
    const which = `Line ${positionOf(from).line} is left out (${quote(openingOf(text.slice(from, to)))})`;
    return {
      code: 'pack/dropped-text',
      severity: 'warning',
      message: `${which}. ${what}, so the model never sees it.`,
      path,
      range: { from, to },
      fixes: [fix],
    };
  }

  /** `leave` is what stays in the piece's place. */
  function toTask({ from, to }: Range, words: string, leave?: string): Fix {
    const cut =
      leave === undefined ? splice(from, Math.min(text.length, to + 1), '') : splice(from, to, leave);
    const end = task ? (task.body.at(-1) ?? task.heading).to : text.length;
    const added = splice(
      end,
      end,
      task ? `${task.body.length > 0 ? '\n' : ''}\n${words}` : `\n## task\n${words}\n`,
    );
    return { title: 'Move it to the task', changes: [added, cut].toSorted((a, b) => b.from - a.from) };
  }

  function inSection(section: ReadSection, piece: Piece): Finding {
    const { name, items = [] } = section;
    const { kind, lines, from, to } = piece;
    const raw = joined(lines);
    const words = lines.map((line) => line.text.trim()).join(' ');
    const rewrite = (fixTitle: string, change: Splice): Fix => ({
      title: fixTitle,
      changes: [change],
      safe: kind !== 'prose',
    });
    const report = (what: string, fix: Fix): Finding => dropped([name], piece, what, fix);

    if (kind === 'aside') {
      return name === 'discovery'
        ? report('The note has no dash before it', rewrite('Add the dash', splice(from, from, '— ')))
        : report(
            'Only the path and the lines are read in a snippet’s heading, and this is neither',
            toTask(piece, raw, ''),
          );
    }
    if (name === 'relevant_snippets')
      return report('This is outside a snippet’s heading and its first code block', toTask(piece, raw));
    const hasFences = name === 'observed_errors' && items.some(({ lines: [first] }) => first?.fenced);
    if (hasFences || (name === 'observed_errors' && items.length === 0 && kind === 'prose')) {
      const fix = { title: 'Put it in a code block', changes: [splice(from, to, fenced(raw, ''))] };
      return report(
        hasFences
          ? 'Once one error is in a code block, only code blocks are read. This is not in one'
          : 'This is neither in a code block nor a list item',
        fix,
      );
    }
    if (kind === 'wrapped') {
      const joint =
        name === 'relevant_files' && /[`)]\s*$/.test(text.slice(Math.max(0, from - 4), from)) ? ' — ' : ' ';
      return report(
        'A list item is read only to the end of its first line. This goes on from there',
        rewrite('Join it to the item', splice(from - 1, to, joint + words)),
      );
    }
    if (kind === 'marked')
      return report(
        'Only items that start with "- " or "* " are read, and this does not',
        rewrite('Make it a bullet', splice(from, to, `- ${words.replace(otherMarker, '')}`)),
      );
    const asItem = !lines[0]?.fenced && (name !== 'relevant_files' || /^(?:`[^`]+`|\S+$)/.test(words));
    return report(
      'This is not a list item',
      asItem ? rewrite('Make it a bullet', splice(from, to, `- ${words}`)) : toTask(piece, raw),
    );
  }

  function heading(line: Line, index: number): Finding[] {
    const words = line.text.slice(2).trim();
    if (words === '' || (index === 0 && /^context pack$/i.test(words))) return [];
    const section = reading.read.find((one) => one.heading.to < line.from && line.to <= one.end);
    const fix =
      section && proseNames.includes(section.name)
        ? { title: 'Make it a smaller heading', changes: [splice(line.from, line.from, '##')], safe: true }
        : toTask(line, words, index === 0 && !section ? title : undefined);
    return [
      dropped(
        section ? [section.name] : [],
        line,
        'A line that starts with "# " is taken for the title, and this is one',
        fix,
      ),
    ];
  }

  return [
    ...reading.titles.flatMap(heading),
    ...piecesOf(reading.preamble).map((piece) =>
      dropped([], piece, 'This stands before the first section', toTask(piece, joined(piece.lines))),
    ),
    ...reading.read.flatMap((section) => unreadIn(section).map((piece) => inSection(section, piece))),
  ];
}
