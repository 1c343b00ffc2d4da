import { json } from '../core/syntax/json/syntax.ts';
import { syntaxKinds, type Syntax, type SyntaxId } from '../core/syntax/syntax.ts';

export const syntaxIds: readonly SyntaxId[] = ['json', 'yaml', 'markdown'];

/** Only JSON is needed before the first edit, so the others are fetched when a document calls for them. */
export async function loadSyntax(id: SyntaxId): Promise<Syntax> {
  if (id === 'markdown') return (await import('./pack/markdown/syntax.ts')).markdown;
  return id === 'yaml' ? (await import('../core/syntax/yaml/syntax.ts')).yaml : json;
}

export function syntaxByName(file: string): SyntaxId | undefined {
  const extension = /\.([^./\\]+)$/.exec(file)?.[1]?.toLowerCase() ?? '';
  return syntaxIds.find((id) => syntaxKinds[id].extensions.includes(extension));
}

/** Whether a file in a folder is worth reading: it has a known extension, or none. */
export function mayBeDocument(file: string): boolean {
  return syntaxByName(file) !== undefined || !/\.[^./\\]*$/.test(file);
}

/** What gives a syntax away near the start of a text. */
const signs = {
  /** Between two "---" lines, with no key after it, as a second YAML document would have. */
  frontMatter: /^---\n(?:.*\n)*?---\s+(?![\w$-]+:)\S/,
  /** A link or a badge, whose bracket opens no list. */
  link: /^\[!?\[?[^\]\n]*\]\(/,
  /** A bracket or a comment, or a bracket inside a code fence. */
  json: /^(?:[{[]|\/[/*]|```(?:json\w*)?\s+[{[])/,
  packSection: /^## +(?:task|goal|relevant_files)\s*$/m,
  /** Keys that a pack's prose is unlikely to have, unlike "version:". */
  tellingKey: /^(?:task|decisions|phases):/m,
  anyKnownKey: /^["']?(?:version|contractVersion|task|decisions|phases|profiles)["']?:(?:\s|$)/m,
  headingOrList: /^(?:#{1,6} |[-*] |\d+\. |\*\*)/m,
};

/** The syntax that a text looks like. A comment in YAML looks like a heading, so keys decide before headings do. */
export function syntaxByContent(text: string): SyntaxId {
  const start = text.slice(0, 20_000).trimStart();
  if (signs.frontMatter.test(start) || signs.link.test(start)) return 'markdown';
  if (signs.json.test(start) || start === '') return 'json';
  if (signs.packSection.test(start) && !signs.tellingKey.test(start)) return 'markdown';
  if (signs.anyKnownKey.test(start)) return 'yaml';
  return signs.headingOrList.test(start) ? 'markdown' : 'json';
}

/** A file's extension says what its consumer will read it as. Without a known one, its content decides. */
export function syntaxOf(file: string, text: string): SyntaxId {
  return syntaxByName(file) ?? syntaxByContent(text);
}

export function withExtension(file: string, extension: string): string {
  return `${syntaxByName(file) || /\.txt$/i.test(file) ? file.replace(/\.[^.]+$/, '') : file}.${extension}`;
}
