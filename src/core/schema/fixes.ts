import type { Fix } from '../contract/diagnostic.ts';
import type { Path } from '../document/path.ts';
import { isList, type Value } from '../document/value.ts';
import { describe } from '../text/format.ts';
import type { Place } from './location.ts';
import { put } from './put.ts';

export function setTo(place: Place, value: Value): Fix {
  return { title: `Use ${describe(value)}`, changes: [put(place, value)] };
}

/** A number or a boolean as the source has it, such as `1.10` or YAML's `True`. Undefined for any other value. */
export type SpellingAt = (path: Path) => string | undefined;

/** Replaces a value with the same content in another type, keeping the digits as they were written. */
export function conversionFix(place: Place, converted: Value, spellingAt: SpellingAt): Fix {
  const { path, value } = place;
  if (isList(converted)) return { ...setTo(place, converted), title: 'Put it in a list' };
  if (typeof converted === 'string') return setTo(place, spellingAt(path) ?? converted);
  const digits = typeof value === 'string' ? value.trim() : spellingAt([...path, 0]);
  return typeof converted === 'number' && digits !== undefined && /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(digits)
    ? { title: `Use ${digits}`, changes: [put(place, converted, digits)] }
    : setTo(place, converted);
}

export function removal({ path }: Place, title: string = 'Remove it'): Fix {
  return { title, changes: [{ op: 'remove', path }] };
}
