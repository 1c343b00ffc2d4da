import { createFinding, type DiagnosticCode } from '../contract/codes.ts';
import type { Finding } from '../contract/diagnostic.ts';
import { isUnambiguousTypo, nearMiss } from '../text/near-miss.ts';
import { isList, isObject, memberOf } from '../document/value.ts';
import { either, quote } from '../text/format.ts';
import { schemaCodes } from './codes.ts';
import { removal, renameTo } from './fixes.ts';
import { childLocation, fits, type SchemaLocation } from './location.ts';
import { anything } from './shape.ts';
import { about } from './subject.ts';

/** Returns the declared key that an undeclared one is probably a typo for. */
export function meantKey(owner: SchemaLocation, name: string): string | undefined {
  return owner.shape.properties.has(name) ? undefined : nearMiss(name, owner.shape.properties.keys());
}

/** The finding for an undeclared key, with a fix that renames it to `meant` or else removes it. */
export function unknownKey(
  owner: SchemaLocation,
  name: string,
  code: DiagnosticCode,
  meant: string | undefined = meantKey(owner, name),
): Finding {
  const location = childLocation(owner, name);
  const canRename = meant !== undefined && memberOf(owner.value, meant) === undefined;
  const { properties, rest } = owner.shape;
  // Where the schema allows any key, this one may be intended. Elsewhere, a value of the right type confirms the guess.
  const safe =
    canRename &&
    rest === undefined &&
    isUnambiguousTypo(name, meant, properties.keys()) &&
    fits(
      childLocation(
        { ...owner, value: { ...(isObject(owner.value) && owner.value), [meant]: location.value ?? null } },
        meant,
      ),
    );
  const fix = canRename ? { ...renameTo(location, meant), safe } : removal(location, `Remove ${quote(name)}`);
  const keys = [...properties.keys()];
  const known = keys.length > 0 && keys.length <= 5 ? ` Use ${either(keys.map(quote))}.` : '';
  const advice = meant === undefined ? known : ` Did you mean ${quote(meant)}?`;
  const effect = code === schemaCodes.misspeltKey ? ', so it is ignored' : '';
  const message = about(owner, `${quote(name)} is not a known key${effect}.${advice}`);
  return createFinding(code, { message, path: location.path, inName: true, fixes: [fix] });
}

/** Where the schema allows any key, finds those that look like a typo for a declared one. */
export function misspeltKeys(location: SchemaLocation): Finding[] {
  const { value, shape, declared } = location;
  if (declared === anything) return [];
  if (isList(value))
    return value.flatMap((item, index) =>
      isObject(item) ? misspeltKeys(childLocation(location, index)) : [],
    );
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, member]) => {
    if (shape.rest === anything && meantKey(location, name) !== undefined)
      return unknownKey(location, name, schemaCodes.misspeltKey);
    return typeof member === 'object' ? misspeltKeys(childLocation(location, name)) : [];
  });
}
