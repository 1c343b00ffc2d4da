import { textOf, type Value } from '../../../core/document/value.ts';
import { baseName } from '../../../core/syntax/file-names.ts';
import { count, formatInteger } from '../../../core/text/format.ts';
import type { FileKindId } from '../../../repository/agents/agent.ts';
import { readersOf } from '../../../repository/agents/index.ts';
import { describeSetting } from '../../rule-file/checks/size.ts';
import { partsUnder } from '../structure.ts';
import { sizeOf, type ExportedFile } from './target.ts';
import { idComment } from './write.ts';

const maxNamed = 40;

/** The rules that end past the offset `read`. Each is found by its id or, in a plain file, its last line. */
function rulesPast(read: number, root: Value, text: string): Value[] {
  const rules = partsUnder(root).flatMap(({ kind, value }) => (kind === 'rule' ? [value] : []));
  const hasIds = text.includes(idComment(rules[0] ?? null, { ids: true }));
  let end = 0;
  const firstCut = rules.findIndex((rule) => {
    const lastLine = textOf(rule, 'summary').trim().split('\n').at(-1) ?? '';
    const marker = hasIds ? idComment(rule, { ids: true }) : lastLine.trim();
    const at = text.indexOf(marker, end);
    if (at >= 0) end = at + marker.length;
    return end > read;
  });
  return firstCut < 0 ? [] : rules.slice(firstCut);
}

function describeLoss(rules: readonly Value[]): string {
  if (rules.length === 0) return 'The text after the last rule is cut off.';
  const isCritical = (rule: Value): boolean => textOf(rule, 'severity') === 'critical';
  const named = rules
    .toSorted((a, b) => Number(isCritical(b)) - Number(isCritical(a)))
    .slice(0, maxNamed)
    .map((rule) => `${textOf(rule, 'id')}${isCritical(rule) ? ' (critical)' : ''}`);
  const rest = rules.length > maxNamed ? `, and ${rules.length - maxNamed} more` : '';
  return `${count(rules.length, 'rule falls', 'rules fall')} past that: ${named.join(', ')}${rest}.`;
}

export function sizeWarnings(root: Value, kind: FileKindId, { path, text }: ExportedFile): string[] {
  const name = baseName(path);
  const { bytes, lines } = sizeOf(text);
  return readersOf(kind).flatMap(({ agent, limit }) => {
    if (!limit) return [];
    const cutOff = (size: string, offset: number): string =>
      `${name} ${size}, and ${agent.name} stops reading at ${formatInteger(limit.size)}. ` +
      `${describeLoss(rulesPast(offset, root, text))}${describeSetting(limit)}`;
    if (limit.unit === 'lines' && lines >= limit.size)
      return `${name} has ${lines} lines, and under ${limit.size} is advised. All of it is read, but long files are followed less well.`;
    if (limit.unit === 'bytes' && bytes > limit.size) {
      const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit.size));
      return cutOff(`is ${count(bytes, 'byte')}`, read);
    }
    if (limit.unit === 'characters' && text.length > limit.size)
      return cutOff(`has ${count(text.length, 'character')}`, limit.size);
    return [];
  });
}
