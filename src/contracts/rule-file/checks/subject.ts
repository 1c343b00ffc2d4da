import { oncePer } from '../../../core/collections/memo.ts';
import { createFinding, type DiagnosticCode } from '../../../core/contract/codes.ts';
import type { Source } from '../../../core/contract/contract.ts';
import type { Finding, Fix } from '../../../core/contract/diagnostic.ts';
import type { Path } from '../../../core/document/path.ts';
import type { Range } from '../../../core/document/splice.ts';
import { childOf, pathAtOffset, type TreeNode } from '../../../core/document/tree.ts';
import { isObject, memberOf, type ValueObject } from '../../../core/document/value.ts';
import type { FileKindId } from '../../../repository/agents/agent.ts';
import { readersOf, type Reader } from '../../../repository/agents/index.ts';
import { kindOfPath } from '../kinds.ts';

/** A heading, the text of an item, or another block. */
export interface Part extends Range {
  /** "heading", "item", or a `VerbatimKind`. */
  readonly kind: string;
  readonly path: Path;
  readonly value: string;
}

/** A rule file, with what its checks share. */
export interface Subject extends Source {
  readonly kind: FileKindId;
  readonly readers: readonly Reader[];
  /** Undefined if there is no header, or if it cannot be read as keys. */
  readonly header: ValueObject | undefined;
  /** In source order. */
  readonly parts: readonly Part[];
}

export function subjectOf(source: Source): Subject {
  const kind = kindOfPath(source.path);
  const header = memberOf(source.tree.value, 'frontMatter');
  return {
    ...source,
    kind,
    readers: readersOf(kind),
    header: isObject(header) ? header : undefined,
    parts: partsOf(source.tree),
  };
}

/** Returns the parts of a rule file in source order. */
export const partsOf = oncePer((tree: TreeNode): readonly Part[] => {
  const parts: Part[] = [];
  function visit({ entries }: TreeNode, start: number, parent: Path): void {
    for (const { segment, valueStart, node } of entries) {
      if (segment === 'frontMatter') continue;
      const [from, path] = [start + valueStart, [...parent, segment]];
      if (typeof node.value !== 'string') visit(node, from, path);
      else parts.push({ kind: String(segment), path, value: node.value, from, to: from + node.length });
    }
  }
  visit(tree, 0, []);
  return parts;
});

/** A finding on a range of the text, which belongs to the item, block or header key that holds it. */
export function findingOn(
  { tree }: Subject,
  code: DiagnosticCode,
  range: Range,
  message: string,
  fixes: readonly Fix[] = [],
): Finding {
  const path = pathAtOffset({ node: tree, start: 0 }, range.from);
  return createFinding(code, { message, path, range, fixes });
}

export function headerPath(key: string): Path {
  return ['frontMatter', key];
}

/** A key that the header has twice can be changed only in Source, so a finding offers no fix that edits it. */
export function withApplicableFixes({ tree }: Subject, finding: Finding): Finding {
  const entries = childOf(tree, 'frontMatter')?.entries ?? [];
  const isRepeated = ([member, key]: Path): boolean =>
    member === 'frontMatter' && entries.filter(({ segment }) => segment === key).length > 1;
  const fixes = finding.fixes?.filter(
    ({ changes }) => !changes.some((change) => 'path' in change && isRepeated(change.path)),
  );
  return fixes ? { ...finding, fixes } : finding;
}
