import { createFinding, errorCode } from '../contract/codes.ts';
import type { Finding, Fix } from '../contract/diagnostic.ts';
import type { Path } from '../document/path.ts';
import type { Splice } from '../document/splice.ts';
import type { Parsed } from './syntax.ts';
import type { Entry, PositionedNode } from '../document/tree.ts';
import { describe, quote } from '../text/format.ts';

export const keyCodes = {
  repeatedKey: errorCode('syntax/repeated-key', 'An object has the same key twice.'),
};

/** Removes an entry by its position, which is the only way to tell two of one name apart. */
type RemoveEntry = (text: string, container: PositionedNode, index: number) => Splice;

/** Reports each duplicate key. `effect` is a sentence on how parsers of this syntax treat one. */
export function repeatedKeys(parsed: Parsed, removeEntry: RemoveEntry, effect: string): Finding[] {
  const findings: Finding[] = [];

  function report(container: PositionedNode, path: Path, firstAt: number, againAt: number): void {
    const [first, again] = [container.node.entries[firstAt], container.node.entries[againAt]];
    if (!first || !again) return;
    const [earlier, later] = [describe(first.node.value), describe(again.node.value)];
    const keep = (title: string, dropped: number): Fix => ({
      title,
      changes: [removeEntry(parsed.text, container, dropped)],
    });
    findings.push(
      createFinding(keyCodes.repeatedKey, {
        message: `The key ${quote(String(again.segment))} is here twice, with ${earlier} and then ${later}. ${effect}`,
        path: [...path, again.segment],
        range: { from: container.start + again.start, to: container.start + again.nameEnd },
        fixes: [keep('Keep the first', againAt), keep('Keep the second', firstAt)],
      }),
    );
  }

  function visit(container: PositionedNode, path: Path): void {
    const { entries, kind } = container.node;
    const seen = kind === 'object' ? new Map<Entry['segment'], number>() : undefined;
    for (const [index, entry] of entries.entries()) {
      const earlier = seen?.get(entry.segment);
      if (earlier !== undefined) report(container, path, earlier, index);
      seen?.set(entry.segment, index);
      if (entry.node.height > 0 && entry.node.alias === undefined)
        visit({ node: entry.node, start: container.start + entry.valueStart }, [...path, entry.segment]);
    }
  }

  visit(parsed, []);
  return findings;
}
