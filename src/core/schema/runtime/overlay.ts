import { anything, type Shape } from '../shape.ts';

/** A built-in contract's shape, with the fields that a user's schema gives to its free objects, such as `metadata`. */
export function overlay(base: Shape, added: Shape): Shape {
  const known = new Map<Shape, Map<Shape, Shape>>();

  function join(own: Shape, declared: Shape | undefined): Shape {
    if (!declared || declared === anything) return own;
    if (own === anything) return declared;
    const extra = declared.resolve?.(undefined) ?? declared;
    if (!own.kind || own.kind !== extra.kind) return own;
    if (own.kind === 'object' && own.rest === anything && own.properties.size === 0)
      return {
        ...declared,
        title: own.title,
        description: extra.description || own.description,
        hint: own.hint,
      };

    const pairs = known.get(own) ?? new Map<Shape, Shape>();
    const found = pairs.get(extra);
    if (found) return found;
    const joined = { ...own };
    known.set(own, pairs.set(extra, joined));
    joined.rest = own.rest && join(own.rest, extra.rest);
    joined.properties = new Map([
      ...[...own.properties].map(([name, field]) => [name, join(field, extra.properties.get(name))] as const),
      ...[...extra.properties].filter(([name]) => own.rest === anything && !own.properties.has(name)),
    ]);
    return joined;
  }

  return join(base, added);
}
