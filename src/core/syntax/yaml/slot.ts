import { lineEndAt, lineStartAt } from '../../text/lines.ts';
import type { Path, Segment } from '../../document/path.ts';
import type { Slot } from '../syntax.ts';
import { isList, isObject, type Value } from '../../document/value.ts';
import { defaultFormat } from './layout.ts';
import { inlineText } from './scalars.ts';

/** A line's indentation, its dashes and its key, as far as it has them. */
const linePattern = /^( *)((?:- +)*)(?:(["']?)([^\s"'#:{[][^"'#:]*)\3:(?: +|$))?/;

/** The path of the block that a line at this column lies in, by the less indented lines above it. */
function blockAbove(text: string, lineStart: number, startColumn: number, startsItem: boolean): Path {
  const path: Segment[] = [];
  let [column, item] = [startColumn, startsItem ? 0 : -1];
  for (let end = lineStart - 1; end > 0 && (column > 0 || item >= 0); end = lineStartAt(text, end) - 1) {
    const line = text.slice(lineStartAt(text, end), end);
    const [, indent = '', dashes = '', , key] = linePattern.exec(line) ?? [];
    if (/^\s*(?:#|$)/.test(line) || indent.length > column) continue;
    if (item >= 0 && indent.length === column && dashes !== '') item += 1;
    else if (indent.length < column || item >= 0) {
      if (item >= 0) path.unshift(item);
      if (key !== undefined && (indent.length + dashes.length < column || item >= 0)) path.unshift(key);
      [column, item] = [indent.length, dashes === '' ? -1 : 0];
    }
  }
  return item >= 0 ? [item, ...path] : path;
}

function scalarSource(value: Value, inFlow: boolean): string {
  if (value === '' || isList(value) || isObject(value)) return '';
  return typeof value === 'string' ? inlineText(value, '', inFlow, defaultFormat) : String(value);
}

/** Uses indentation, and one level of braces on the caret's line, so the text need not parse. */
export function yamlSlotAt(text: string, caret: number): Slot | undefined {
  const start = lineStartAt(text, caret);
  const before = text.slice(start, caret);
  const [lead = '', indent = '', dashes = '', , key] = linePattern.exec(before) ?? [];
  const [, braces, member, typed] =
    /^(\{(?:.*,)? *)?(?:([\w$-]+): +)?([\w$.-]*)$/.exec(before.slice(lead.length)) ?? [];
  if (typed === undefined || (member !== undefined && !braces) || lead.endsWith(':')) return undefined;

  const after = text.slice(caret, lineEndAt(text, caret));
  const rest = /^[\w$.-]*/.exec(after)?.[0] ?? '';
  const range = { from: caret - typed.length, to: caret + rest.length };
  const path = [
    ...blockAbove(text, start, indent.length, dashes !== ''),
    ...[key, member].filter((name) => name !== undefined),
  ];
  const whole = (inserted: string): ReturnType<Slot['write']> => ({ text: inserted, caret: inserted.length });
  if (braces ? member !== undefined : key !== undefined)
    return {
      path,
      expects: 'value',
      range,
      write: (value) => whole(scalarSource(value, braces !== undefined)),
    };

  const write: Slot['write'] = (value, name = '') => {
    if (after[rest.length] === ':') return whole(name);
    return whole(
      typeof value === 'object' && value !== null && !braces
        ? `${name}:\n${' '.repeat(dashes.length + 2)}`
        : `${name}: ${scalarSource(value, braces !== undefined)}`,
    );
  };
  return { path, expects: 'name', range, write };
}
