import type { Range } from '../document/splice.ts';

const marker = '[REDACTED]';

export function isRedacted(text: string): boolean {
  return text.includes(marker);
}

export function redactionCount(text: string): number {
  return text.split(marker).length - 1;
}

/** The text that replaces a secret. Line breaks stay, so that a snippet still agrees with its range. */
export function redactionOf(secret: string): string {
  return marker + secret.replace(/[^\n]/g, '');
}

/** Replaces each secret with the marker. The secrets must be in order and must not overlap. */
export function redact(text: string, secrets: readonly Range[]): string {
  const parts = secrets.map(
    ({ from, to }, index) =>
      text.slice(secrets[index - 1]?.to ?? 0, from) + redactionOf(text.slice(from, to)),
  );
  return parts.join('') + text.slice(secrets.at(-1)?.to ?? 0);
}

/** True if `line` is `original`, or is `original` with parts of it redacted. */
export function matchesRedacted(line: string, original: string): boolean {
  if (line === original || !isRedacted(line)) return line === original;
  const [head = '', ...parts] = line.split(marker);
  const tail = parts.pop() ?? '';
  if (!original.startsWith(head) || !original.endsWith(tail)) return false;
  let offset = head.length;
  for (const part of parts) {
    const found = original.indexOf(part, offset);
    if (found < 0) return false;
    offset = found + part.length;
  }
  return offset <= original.length - tail.length;
}

/** The lines of a file with a snippet's redactions carried over, wherever the words around one identify its line. */
export function withRedactionsOf(snippetLines: readonly string[], fileLines: readonly string[]): string[] {
  const known = new Set(snippetLines);
  const patterns = snippetLines.filter((line) => isRedacted(line) && /\w/.test(line.replaceAll(marker, '')));
  return fileLines.map((line) =>
    known.has(line) ? line : (patterns.find((pattern) => matchesRedacted(pattern, line)) ?? line),
  );
}
