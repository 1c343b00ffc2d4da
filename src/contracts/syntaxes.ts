import { json } from '../core/json/syntax.ts';
import { syntaxKinds, type Syntax, type SyntaxId } from '../core/syntax.ts';

export const syntaxIds: readonly SyntaxId[] = ['json', 'yaml', 'markdown'];

/** Only JSON is needed before the first edit, so the others are fetched when a document calls for them. */
export async function loadSyntax(id: SyntaxId): Promise<Syntax> {
  if (id === 'markdown') return (await import('./pack/markdown/syntax.ts')).markdown;
  return id === 'yaml' ? (await import('../core/yaml/syntax.ts')).yaml : json;
}

export function syntaxByName(file: string): SyntaxId | undefined {
  const extension = /\.([^./\\]+)$/.exec(file)?.[1]?.toLowerCase() ?? '';
  return syntaxIds.find((id) => syntaxKinds[id].extensions.includes(extension));
}

/** Whether a file in a folder is worth reading: it has a known extension, or none. */
export function mayBeDocument(file: string): boolean {
  return syntaxByName(file) !== undefined || !/\.[^./\\]*$/.test(file);
}

/** The syntax that a text looks like. A comment in YAML looks like a heading, so keys decide before headings do. */
export function syntaxByContent(text: string): SyntaxId {
  const start = text.slice(0, 20_000).trimStart();
  if (/^---\n(?:.*\n)*?---\s+(?![\w$-]+:)\S|^\[!?\[?[^\]\n]*\]\(/.test(start)) return 'markdown';
  if (/^(?:[{[]|\/[/*]|```(?:json\w*)?\s+[{[])/.test(start) || start === '') return 'json';
  if (/^## +(?:task|goal|relevant_files)\s*$/m.test(start) && !/^(?:task|decisions|phases):/m.test(start))
    return 'markdown';
  if (/^["']?(?:version|contractVersion|task|decisions|phases|profiles)["']?:(?:\s|$)/m.test(start))
    return 'yaml';
  return /^(?:#{1,6} |[-*] |\d+\. |\*\*)/m.test(start) ? 'markdown' : 'json';
}

/** A file's extension says what its consumer will read it as. Without a known one, its content decides. */
export function syntaxOf(file: string, text: string): SyntaxId {
  return syntaxByName(file) ?? syntaxByContent(text);
}

export function withExtension(file: string, extension: string): string {
  return `${syntaxByName(file) || /\.txt$/i.test(file) ? file.replace(/\.[^.]+$/, '') : file}.${extension}`;
}
