import { count } from '../../../core/text/format.ts';
import { shortened, type Line } from './line.ts';

const maxErrors = 20;
const maxLines = 60;

/** Whether a line starts a new error, rather than continuing `block`. */
function startsError(line: Line, block: readonly Line[], hasBody: boolean): boolean {
  if (line.role === 'failure')
    return (
      hasBody || (line.test !== undefined && block.findLast(({ text }) => text !== '')?.test !== undefined)
    );
  if (line.role !== 'message' || !hasBody) return false;
  if (line.text.startsWith('panic: ') && block[0]?.role === 'failure') return false;
  // Python states the error under its frames, and a cause belongs to the error above it.
  if (/^\s*(?:Caused by|E {2}|npm )/.test(line.text) || block.at(-1)?.role === 'message') return false;
  if (block.findLast(({ text }) => text !== '')?.text.match(/^(?:During handling of|The above exception)/))
    return false;
  return block.findLast(({ role }) => role !== 'detail')?.isOutermostFirst !== true;
}

/** True for a line that says what went wrong or where, rather than only naming a test. */
function isBody({ role }: Line): boolean {
  return role === 'message' || role === 'frame' || role === 'diagnostic';
}

/** The runs of lines that each report one error. */
export function errorBlocks(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  let block: Line[] | undefined;
  let hasBody = false;
  for (const line of lines) {
    if (line.role === 'detail') block?.push(line);
    else if (line.role !== 'failure' && !isBody(line)) block = undefined;
    else {
      if (!block || startsError(line, block, hasBody)) {
        [block, hasBody] = [[], false];
        blocks.push(block);
      }
      block.push(line);
      hasBody ||= isBody(line);
    }
  }
  // A command with output in no known form is pasted because it failed.
  if (lines.every(({ role, text }) => role === 'command' || role === 'detail' || text === '')) {
    const output = lines.filter(({ role }) => role === 'detail');
    return output.some(({ text }) => text !== '') ? [output] : [];
  }
  // Runners also list the failing tests by name, which adds nothing to a full report.
  const reports = blocks.filter((candidate) => candidate.some(isBody));
  if (reports.length === 0) return blocks;
  const reported = new Set(reports.flat().flatMap(({ text }) => text.split(/\W+/)));
  // A list may also name a test whose report was not pasted.
  const isUnreported = ({ test = '', text }: Line): boolean =>
    /^[\w[]/.test(text) && test.split(/\W+/).some((word) => word !== '' && !reported.has(word));
  return blocks.filter((candidate) => candidate.some((line) => isBody(line) || isUnreported(line)));
}

function isLibraryFrame(line: Line | undefined): boolean {
  return line?.role === 'frame' && line.mention?.isLibrary !== false;
}

/** Keeps the first of a run of library frames, and counts the others. */
function withoutLibraryRuns(block: readonly Line[]): string[] {
  const texts: string[] = [];
  let skipped = 0;
  block.forEach((line, index) => {
    const isInRun = isLibraryFrame(line) && isLibraryFrame(block[index - 1]);
    const runGoesOn = isLibraryFrame(block[index + 1]);
    if (!isInRun || (skipped === 0 && !runGoesOn)) texts.push(shortened(line.text, 1000));
    else if (runGoesOn) skipped += 1;
    else {
      texts.push(`${/^\s*/.exec(line.text)?.[0]}… ${count(skipped + 1, 'more library frame')}`);
      skipped = 0;
    }
  });
  return texts;
}

/** A long report loses its middle, since some languages state the error last. */
function printed(block: readonly Line[]): string {
  const texts = withoutLibraryRuns(block);
  while (texts.at(-1) === '') texts.pop();
  const excess = texts.length - maxLines;
  if (excess > 1) texts.splice(maxLines - 20, excess, `… ${count(excess, 'more line')}`);
  const indent = Math.min(...texts.filter(Boolean).map((text) => text.length - text.trimStart().length));
  return texts
    .map((text) => text.slice(indent))
    .join('\n')
    .trimStart();
}

export function errorTexts(blocks: readonly (readonly Line[])[]): string[] {
  // node:test prints each failure again at the end, under its location.
  const errors = [
    ...new Map(blocks.map(printed).map((text) => [text.replace(/^test at .*\n/, ''), text])).values(),
  ];
  const excess = errors.length - maxErrors;
  return excess > 1 ? [...errors.slice(0, maxErrors), `… ${count(excess, 'more error')}`] : errors;
}
