import { asText, isList, kindOf, type Kind, type Value } from '../../document/value.ts';
import { shorten } from '../../text/format.ts';
import type { Hint, Schema } from '../schema.ts';
import type { Shape } from '../shape.ts';
import { annotation, keyword, propertyNamesOf, requiredOf, type Parts } from './keywords.ts';

/** An object with this many fields has a form of its own. */
const pageSize = 8;

/** An object with any fields has a form of its own if it lies this far below the top of a form. */
const pageDepth = 3;

export function needsPage(declared: Shape, depth: number): boolean {
  const size = Math.max(...[declared, ...declared.variants].map(({ properties }) => properties.size));
  return size >= (depth >= pageDepth ? 1 : pageSize);
}

/** The hints that a built-in contract would give by hand. A default is shown, and never written. */
export function hintFor(
  parts: Parts,
  kind: Kind | undefined,
  choices: readonly Value[],
  suggestions: readonly Value[] = [],
): Hint {
  const defaultValue = keyword(parts, 'default') ?? '';
  const defaultLabel = defaultValue === '' ? undefined : `Default: ${shorten(asText(defaultValue), 60)}`;
  const hasBox = (kind === 'string' || kind === 'number') && choices.length === 0;
  const isDeprecated =
    keyword(parts, 'deprecated') === true || annotation(parts, 'deprecationMessage') !== '';
  const examples = keyword(parts, 'examples');
  const listed = [...new Set([...suggestions, ...(isList(examples) ? examples : [])])]
    .filter((example) => kindOf(example) === kind)
    .map(asText);
  const isOneLine = kind === 'string' && (suggestions.length > 0 || annotation(parts, 'format') !== '');
  return {
    placeholder: hasBox
      ? (defaultLabel ?? (listed.length > 0 ? shorten(`For example: ${listed.join(', ')}`, 60) : undefined))
      : undefined,
    suggestions: listed,
    input: isOneLine ? 'line' : undefined,
    remark: isDeprecated
      ? 'Deprecated'
      : hasBox || kind === 'object' || kind === 'array'
        ? undefined
        : defaultLabel,
    startsUnset: kind === 'boolean' || choices.length > 1,
    label: kind === 'object' ? labelMembers(parts) : undefined,
  };
}

/** Required members first. A constant is the same in every item, so it comes last. */
function labelMembers(parts: Parts): string[] {
  const isConstant = (name: string): number =>
    Number(parts.some(({ properties }) => properties[name]?.enum?.length === 1));
  return [...requiredOf(parts), ...propertyNamesOf(parts)].toSorted((a, b) => isConstant(a) - isConstant(b));
}

/** The keywords that messages, completion and new values read. */
export function schemaFor(parts: Parts, suggestions: readonly Value[] = []): Schema {
  const examples = keyword(parts, 'examples');
  const defaultValue = keyword(parts, 'default') ?? null;
  const number = (name: string): number | undefined => {
    const value = keyword(parts, name);
    return typeof value === 'number' ? value : undefined;
  };
  const types = parts.flatMap(({ type }) => type ?? []);
  return {
    type: types.includes('integer') ? 'integer' : types[0],
    required: requiredOf(parts),
    examples: [
      ...suggestions,
      ...(isList(examples) ? examples : []),
      ...(typeof defaultValue === 'object' ? [] : [defaultValue]),
    ],
    pattern: annotation(parts, 'pattern') || undefined,
    minimum: number('minimum'),
    maximum: number('maximum'),
    minItems: number('minItems'),
    minProperties: number('minProperties'),
  };
}
