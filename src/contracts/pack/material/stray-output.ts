import type { Line } from './line.ts';

/** More than this between two of the author's lines is a log, not a part of what they say. */
const maxLines = 30;

function straysIn(run: readonly Line[], quoted: ReadonlySet<Line>, followsProse: boolean): Line[] {
  // Beside a tool's report, noise is the tool's. Alone, "✓ works on Linux" is the author's.
  const isReport = !followsProse || run.some((line) => quoted.has(line) || line.mention !== undefined);
  const strays = run.filter(
    (line) => !quoted.has(line) && line.text !== '' && (line.role === 'detail' || !isReport),
  );
  return strays.slice(-maxLines);
}

/** The lines that look like output and belong to no error, such as what a program printed before it failed. */
export function strayOutput(lines: readonly Line[], quoted: ReadonlySet<Line>): Set<Line> {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (line.role === 'prose' && line.text !== '') runs.push([]);
    else runs.at(-1)?.push(line);
  }
  return new Set(runs.flatMap((run, index) => straysIn(run, quoted, index > 0)));
}
