/** Control characters steer a terminal. CI runners obey a line that begins with "::", and "##[" anywhere. */
const steering = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|:(?<=^\s*:)(?=:)|#(?=#(?:vso)?\[)/gu;

/** Spells those out, so that a file's name or text stays text. Inside a JSON string, the spelling means the same. */
export function printable(text: string): string {
  return text.replace(steering, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function say(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  for (const line of lines) stream.write(`${printable(line)}\n`);
}

export function printableJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replace(/[^\n]+/g, printable)}\n`;
}

/** Prints a document's text: exactly into a file or a pipe, and with control characters spelt out on a terminal. */
export function printContent(text: string): void {
  process.stdout.write(process.stdout.isTTY ? text.replace(/[^\n\t]+/g, printable) : text);
}
