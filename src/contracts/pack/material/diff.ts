import { parsePatch, type StructuredPatch } from 'diff';
import { anyOf } from '../../../core/text/any-of.ts';
import { longestMatch, shortened, type Line } from './line.ts';
import type { Mention } from './material.ts';
import { mentionOf } from './paths.ts';

const extendedHeader =
  /^(?:index [\da-f]|(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) |Binary files )/;
const hunkHeader = /^@@ -\d{1,9}(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@ ?(.*)/;

const importStart = anyOf(
  // JavaScript, Python, Java and Go
  /import\b|from \S+ import\b|(?:export .*|\} )from ['"]|(?:const|let|var) [^=]*= require\(/,
  // Rust and PHP, C#, C, and Ruby
  /(?:pub )?use [\w:\\]+(?:;|::|$)|using [\w.]+;|#include\b|require(?:_relative)?\b/,
);
const importLine = new RegExp(`^${importStart}`);
/** A line of an import that spans several: a name, or one of Go's quoted paths. */
const importedName = /^(?:(?:type )?\w+(?: as \w+)?,|(?:[\w.]+ )?"[\w./-]+")$/;

/** Counts the changed lines that are neither blank nor imports. `context` is the code that the hunk's header quotes. */
function changedLinesIn(hunk: readonly string[], context: string): number {
  let isInImports = importLine.test(context);
  return hunk.filter((line) => {
    const code = line.slice(1, longestMatch).trim();
    if (code === '') return false;
    isInImports = importLine.test(code) || (isInImports && importedName.test(code));
    return !isInImports && /^[+-]/.test(line);
  }).length;
}

function headerEnd(lines: readonly string[], start: number): number {
  let end = start;
  if (lines[end]?.startsWith('diff --git ')) {
    end += 1;
    while (extendedHeader.test(lines[end] ?? '')) end += 1;
  }
  return /^--- \S/.test(lines[end] ?? '') && /^\+\+\+ \S/.test(lines[end + 1] ?? '') ? end + 2 : end;
}

/** A pasted hunk is often cut short, which `parsePatch` refuses. So it reads only the header. */
function parseHeader(header: readonly string[]): StructuredPatch | undefined {
  try {
    return parsePatch(header.map((line) => line.slice(0, longestMatch)).join('\n'))[0];
  } catch {
    // The header is damaged, and names no file for certain.
    return undefined;
  }
}

function fileOf(header: readonly string[]): Mention | undefined {
  const patch = parseHeader(header);
  const [before = '', after = ''] = [patch?.oldFileName, patch?.newFileName];
  const isDeleted = after === '/dev/null' || patch?.isDelete === true;
  const isAdded = before === '/dev/null' || patch?.isCreate === true;
  const hasPrefixes =
    before !== after && [before, after].every((name) => /^(?:[abciw]\/|\/dev\/null$)/.test(name));
  const path = (isDeleted ? before : after).slice(hasPrefixes ? 2 : 0);
  const verb = isDeleted ? 'Deleted' : isAdded ? 'Added' : patch?.isRename ? 'Renamed' : 'Changed';
  const mention = mentionOf('diff', path, `${verb} in the diff`);
  return mention && (isDeleted || isAdded)
    ? { ...mention, change: isDeleted ? 'deleted' : 'added' }
    : mention;
}

/** The lines of the one file's diff that starts at `start`, or none. A hunk's header carries its mention. */
export function readDiff(lines: readonly string[], start: number): Line[] {
  let at = headerEnd(lines, start);
  if (at === start) return [];
  const header = lines.slice(start, at);
  const file = fileOf(header);
  const body: Line[] = [];
  for (let hunk; (hunk = hunkHeader.exec(lines[at] ?? ''));) {
    const [text, oldCount = 1, first, newCount = 1, context = ''] = hunk;
    let [oldLeft, newLeft] = [Number(oldCount), Number(newCount)];
    const from = Math.max(1, Number(first));
    const mention = file && {
      ...file,
      why: context ? `${file.why}, at ${shortened(context, 60)}` : file.why,
      ...(file.change !== 'deleted' && { lines: { first: from, last: from + Math.max(0, newLeft - 1) } }),
    };
    const hunkStart = at + 1;
    for (at += 1; at < lines.length; at += 1) {
      const line = lines[at] ?? '';
      const isNextFile = line.startsWith('--- ') && lines[at + 1]?.startsWith('+++ ') === true;
      if (!line.startsWith('\\')) {
        if (isNextFile || (oldLeft <= 0 && newLeft <= 0) || !/^(?:[ +-]|$)/.test(line)) break;
        if (!line.startsWith('+')) oldLeft -= 1;
        if (!line.startsWith('-')) newLeft -= 1;
      }
    }
    const hunkLines = lines.slice(hunkStart, at);
    const changedLines = changedLinesIn(hunkLines, context);
    body.push({ text, role: 'diff', mention: mention && { ...mention, changedLines } });
    for (const line of hunkLines) body.push({ text: line, role: 'diff' });
  }
  const headerLines = header.map((text, index): Line => ({
    text,
    role: 'diff',
    mention: index === 0 && body.length === 0 ? file : undefined,
  }));
  return [...headerLines, ...body];
}
