import { Refusal, type Edit } from '../../../core/document/edit.ts';
import { isWithin, type Path } from '../../../core/document/path.ts';
import { existingPart, locate, pathAtOffset, rangeOf } from '../../../core/document/tree.ts';
import type { Parsed } from '../../../core/syntax/syntax.ts';
import { lineEndAt, positionFinder } from '../../../core/text/lines.ts';
import { sourceOf } from './edit-lines.ts';
import { scanBlocks } from './read-blocks.ts';

const notOneBlock: Readonly<Record<string, string>> = {
  code: 'This would no longer be one code block. It needs both its fences, or its indentation.',
  table: 'This would no longer be one table. It needs a header, a row of dashes to match, and no blank line.',
  quote: 'This would no longer be one quote. Begin each line with “>”.',
  html: 'This would no longer be one HTML block. It needs its first tag, and a comment must be closed.',
  definition: 'This would no longer be one link definition, such as “[name]: address”.',
  divider: 'This would no longer be a divider, such as “---”.',
};

/** Explains why no candidate for an edit was read back as the edited value. */
export function misreadRefusal(parsed: Parsed, edit: Edit): Refusal {
  const path = 'from' in edit ? edit.from : edit.path;
  const part = locate(parsed, existingPart(parsed.node, path));
  const message =
    notOneBlock[String(path.at(-1))] ??
    'Markdown would join this to the text beside it, because of how one of them is indented or left open. Make the change in Source.';
  return unclosedRefusal(parsed, edit) ?? new Refusal(message, part && rangeOf(part));
}

/** Whether a gap lies after everything in the part at `path`. */
function isAfter(gap: Path, path: Path): boolean {
  const depth = gap.findIndex((segment, at) => segment !== path[at]);
  return gap[depth] === 'sections' || Number(gap[depth]) > Number(path[depth]);
}

/** A fence or a comment that is never closed takes in the rest of the file. */
function unclosedRefusal(parsed: Parsed, edit: Edit): Refusal | undefined {
  const { text } = parsed;
  const path = pathAtOffset(parsed, text.trimEnd().length - 1);
  const block = locate(parsed, path);
  const isInvolved = isAfter(edit.path, path) || ('from' in edit && isWithin(path, edit.from));
  if (!block || !isInvolved) return undefined;
  const [first, next] = scanBlocks(`${sourceOf(text, block)}\n\n# heading`, 0);
  if (next) return undefined;
  const what = first?.kind === 'code' ? 'code block' : 'HTML block';
  const { line } = positionFinder(text)(block.start);
  return new Refusal(
    `The ${what} on line ${line} is never closed, so it would take in what follows it. Close it first.`,
    { from: block.start, to: lineEndAt(text, block.start) },
  );
}
