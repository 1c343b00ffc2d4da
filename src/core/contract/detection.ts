import type { Contract } from './contract.ts';
import { currentTree, type Snapshot } from '../document/snapshot.ts';
import { syntaxIds, type SyntaxId } from '../syntax/syntax.ts';
import { withoutExamples } from '../text/without-examples.ts';

/** What identifies a syntax near the start of a text. */
const markers = {
  /** Between two "---" lines, with no key after it, as a second YAML document would have. */
  frontMatter: /^---\n(?:.*\n)*?---\s+(?![\w$-]+:)\S/,
  /** A link or a badge, whose bracket opens no list. */
  link: /^\[!?\[?[^\]\n]*\]\(/,
  headingOrList: /^(?:#{1,6} |[-*] |\d+\. |\*\*)/m,
};

/** True for an empty text, a bracket or a comment, or a bracket inside a code fence. */
export function startsLikeJson(start: string): boolean {
  return /^(?:$|[{[]|\/[/*]|```(?:json\w*)?\s+[{[])/.test(start);
}

/** The syntax that a text looks like. A comment in YAML looks like a heading, so keys decide before headings do. */
export function detectSyntax(text: string, contracts: readonly Contract[]): SyntaxId {
  const start = text.slice(0, 20_000).trimStart();
  if (markers.frontMatter.test(start) || markers.link.test(start)) return 'markdown';
  if (startsLikeJson(start)) return 'json';
  const prose = withoutExamples(start);
  // A page with headings or lists of its own may show anything in a code block.
  const searched = markers.headingOrList.test(prose) ? prose : start;
  const marked = syntaxIds.find((id) => contracts.some((one) => one.ownSyntaxes[id]?.marker?.test(start)));
  const bareKeys = searched.match(/^\w+(?=:)/gm);
  if (marked && !contracts.some(({ detection }) => bareKeys?.some((key) => key === detection.mainKey)))
    return marked;
  const keys = Array.from(searched.matchAll(/^["']?(\w+)["']?:(?=\s|$)/gm), ([, key]) => key);
  if (contracts.some(({ detection }) => detection.yamlKeys?.some((key) => keys.includes(key)))) return 'yaml';
  return markers.headingOrList.test(start) ? 'markdown' : 'json';
}

/** True for JSON or YAML that mentions every key that one of the contracts requires. */
export function hasRequiredKeys(text: string, contracts: readonly Contract[]): boolean {
  if (detectSyntax(text, contracts) === 'markdown') return false;
  const keys = new Set(Array.from(text.matchAll(/\b(\w+)["']?:/g), ([, key]) => key));
  return contracts.some(({ shape }) => shape.schema.required?.every((name) => keys.has(name)));
}

/**
 * The contract that a document most resembles, judged by its top-level keys. It needs a required key that no
 * other contract declares, and one more reason: most of the required keys, no foreign keys, an optional key with
 * a distinctive name, or a conventional file name.
 */
export function detectContract(
  snapshot: Snapshot,
  contracts: readonly Contract[],
  fileName: string,
): Contract | undefined {
  const names = topLevelNames(snapshot);
  const matches = contracts.filter((contract) => {
    const { id, owner } = snapshot.syntax;
    if (!contract.syntaxes.includes(id)) return false;
    const own = contract.ownSyntaxes[id];
    if (owner)
      return owner === contract.id && (own?.readsAnyText ?? own?.recognizes(snapshot.text, fileName));
    const { schema, properties } = contract.shape;
    const required = schema.required ?? [];
    const present = required.filter((name) => names.includes(name));
    const isExclusive = (name: string): boolean =>
      contracts.every((other) => other === contract || !other.shape.properties.has(name));
    if (!present.some(isExclusive)) return false;
    return (
      present.length > required.length / 2 ||
      names.every((name) => properties.has(name)) ||
      names.some((name) => properties.has(name) && !required.includes(name) && isCompound(name)) ||
      hasConventionalName(contract, fileName)
    );
  });
  return matches.length === 1 ? matches[0] : undefined;
}

/**
 * Of the contracts that have their own syntax for a format, the one that a text is meant for. One that reads any text
 * yields only to a contract whose structure the text really has, outside its examples.
 */
export function detectOwner(
  contracts: readonly Contract[],
  syntax: SyntaxId,
  text: string,
  fileName: string,
): Contract | undefined {
  const [first, second] = contracts.filter((one) => one.ownSyntaxes[syntax]?.recognizes(text, fileName));
  const skimmed = second && first?.ownSyntaxes[syntax]?.skim?.(text);
  if (!first || !skimmed || hasConventionalName(first, fileName)) return first;
  const required = first.shape.schema.required ?? [];
  const present = required.filter((name) => skimmed.names.includes(name)).length;
  return present > (skimmed.hasTitle ? 0 : required.length / 2) ? first : second;
}

/** Other formats are less likely to share a key of several words, such as `globalPrinciples`. */
export function isCompound(key: string): boolean {
  return /[a-z][A-Z_]/.test(key);
}

/** True for a file that is named like the contract's templates: `x.rules.json` or `x.rules.yaml` for a ruleset. */
export function hasConventionalName({ templates }: Contract, fileName: string): boolean {
  const infix = /\.([a-z]+)\.[a-z]+$/.exec(fileName.toLowerCase())?.[1];
  return infix !== undefined && templates.some(({ file }) => file.includes(`.${infix}.`));
}

export function topLevelNames(snapshot: Snapshot): string[] {
  const root = currentTree(snapshot)?.node;
  // A ruleset with a stray comma is still a ruleset, and a folder check must not pass over it.
  if (!root) return snapshot.syntax.skimNames(snapshot.text);
  return root.kind === 'object' ? root.entries.map(({ segment }) => String(segment)) : [];
}
