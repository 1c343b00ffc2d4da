import { valueOf } from '../build-tree.ts';
import type { FindEarlier } from '../identity.ts';
import { maxDepth } from '../limits.ts';
import { detach } from '../splice.ts';
import { Stop, type ParseResult } from '../syntax.ts';
import { freshKey, type Entry, type TreeNode } from '../tree.ts';
import { explainSyntaxError, tooDeep, type Expected } from './syntax-errors.ts';
import { tokensOf, type Token } from './tokens.ts';

const noEntries: readonly Entry[] = [];

/**
 * Parses exactly the texts that `JSON.parse` does, up to the depth limit. With `earlier`, it steps over
 * every node that a change left intact, so a key costs the siblings along one path, not the document.
 */
export function parseJson(text: string, earlier?: FindEarlier): ParseResult {
  const tokens = tokensOf(text);
  let token = tokens.next();
  let previousEnd = 0;
  let previousType: Token['type'] | undefined;

  function advance(): void {
    previousEnd = token.to;
    previousType = token.type;
    token = tokens.next();
  }

  function fail(expected: Expected): never {
    throw new Stop(explainSyntaxError({ text, token, expected, previousEnd, previousType }));
  }

  function readValue(depth: number): TreeNode {
    const known = earlier?.(token.from);
    if (known?.intact && depth + known.node.height <= maxDepth) {
      previousEnd = token.from + known.node.length;
      previousType = undefined;
      tokens.skipTo(previousEnd);
      token = tokens.next();
      return known.node;
    }
    const key = known?.node.key ?? freshKey();
    return token.type === '{' || token.type === '[' ? readContainer(key, depth) : readScalar(key);
  }

  function readScalar(key: number): TreeNode {
    const { type, from, to, flaw } = token;
    const source = text.slice(from, to);
    const leaf = { key, length: to - from, height: 0, entries: noEntries };
    let node: TreeNode;
    if (flaw) fail('value');
    else if (type === 'string') node = { ...leaf, kind: type, value: String(JSON.parse(source)) };
    else if (type === 'number')
      node = { ...leaf, kind: type, value: Number(source), spelling: detach(source) };
    else if (type === 'true' || type === 'false') node = { ...leaf, kind: 'boolean', value: type === 'true' };
    else if (type === 'null') node = { ...leaf, kind: type, value: null };
    else fail('value');
    advance();
    return node;
  }

  function readEntry(origin: number, index: number | undefined, depth: number): Entry {
    const start = token.from - origin;
    if (index !== undefined) {
      return { segment: index, start, nameEnd: start, valueStart: start, node: readValue(depth) };
    }
    if (token.type !== 'string' || token.flaw) fail('name');
    const segment = String(JSON.parse(text.slice(token.from, token.to)));
    const nameEnd = token.to - origin;
    advance();
    if (!at(':')) fail(':');
    advance();
    return { segment, start, nameEnd, valueStart: token.from - origin, node: readValue(depth) };
  }

  function readContainer(key: number, depth: number): TreeNode {
    if (depth >= maxDepth) throw new Stop(tooDeep(token));
    const origin = token.from;
    const kind = at('[') ? 'array' : 'object';
    const close = kind === 'array' ? ']' : '}';
    const entries: Entry[] = [];
    let height = 1;
    advance();
    while (!at(close)) {
      if (entries.length > 0) {
        if (!at(',')) fail(close);
        advance();
      }
      const entry = readEntry(origin, kind === 'array' ? entries.length : undefined, depth + 1);
      height = Math.max(height, entry.node.height + 1);
      entries.push(entry);
    }
    advance();
    return { key, length: previousEnd - origin, height, entries, kind, value: valueOf(kind, entries) };
  }

  function at(type: Token['type']): boolean {
    return token.type === type;
  }

  try {
    const start = token.from;
    const node = readValue(0);
    if (!at('end')) fail('end');
    return { root: { node, start } };
  } catch (thrown) {
    if (thrown instanceof Stop) return { error: thrown.error };
    throw thrown;
  }
}
