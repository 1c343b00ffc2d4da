import { countEach } from '../../collections/most-common.ts';
import type { Segment } from '../../document/path.ts';
import { isList, isObject, kindOf, type Value } from '../../document/value.ts';
import { anything, titleFrom, type Shape } from '../shape.ts';
import { applicable } from './applicable.ts';
import { hintFor, needsPage, schemaFor } from './hints.ts';
import * as keywords from './keywords.ts';
import { allowedKinds, annotation, choicesOf, isFalse, type Parts } from './keywords.ts';
import { overlay } from './overlay.ts';
import { readSchema, type SchemaGraph } from './subschema.ts';
import { switchBranch } from './switch-branch.ts';
import { branchesOf, closestBranch } from './unions.ts';
import { freeVariant, variantsOf, type Variant } from './variants.ts';

interface Context {
  readonly graph: SchemaGraph;
  /** Equal shapes are the same object, so that a keystroke renders only what it changed. */
  readonly shapes: Map<string, Shape>;
}

/** The shape of a JSON Schema of any draft, resolved as it is read. What cannot be resolved is free data. */
export function runtimeShape(schema: Value, base?: Shape): Shape {
  const shape = orFreeData(() => {
    const graph = readSchema(schema);
    return declaredShape({ graph, shapes: new Map() }, [graph.root], annotation([graph.root], 'title'));
  });
  return base ? overlay(base, shape) : shape;
}

/** Returns `anything` if `make` throws, as it does when a schema nests or branches without end. */
function orFreeData(make: () => Shape): Shape {
  try {
    return make();
  } catch {
    return anything;
  }
}

function cached<K, V>(
  cache: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** Returns a function that calls `make` when it is first needed, and keeps the result. */
function lazy<T>(make: () => T): () => T {
  let made: { readonly value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

function keyOf(parts: Parts): string {
  return parts.map(({ key }) => key).join('');
}

/** The shape of a location before its value is known. Without `title`, it takes the schema's or the definition's. */
function declaredShape(context: Context, given: Parts, title?: string, isPage: boolean = false): Shape {
  if (given.length === 0 && title === undefined) return anything;
  return cached(context.shapes, JSON.stringify([keyOf(given), title, isPage]), () =>
    orFreeData(() => {
      const parts = applicable(context.graph, given);
      const isFree = parts.every(({ source }) => !isObject(source) || Object.keys(source).length === 0);
      if (isFree && title === undefined) return anything;
      const name = title || annotation(parts, 'title') || keywords.definitionTitle(parts);
      return unionShape(context, parts, name, isPage);
    }),
  );
}

function unionShape(context: Context, parts: Parts, title: string, page: boolean): Shape {
  const variants = variantsOf(context.graph, parts);
  const shapes = variants.map((variant) => kindShape(context, [...parts, ...variant.own], title, variant));
  const [first] = shapes;
  if (!first) return { ...anything, title };
  const isChoice = shapes.every(({ choices }) => choices.length > 0);
  const isUnion = shapes.length > 1 && !isChoice;
  const byConditions = new Map<string, Shape>();
  const byValue = new WeakMap<object, Shape>();

  function resolve(value: Value): Shape {
    const kind = kindOf(value);
    const alike = variants.filter((variant) => variant.kind === kind);
    const variant = closestBranch(context.graph, alike, value);
    if (!variant) {
      // Without a `type`, a value of a kind that the schema does not describe is valid.
      const isAllowed = variants.some(({ own }) => allowedKinds([...parts, ...own]).includes(kind));
      return isAllowed ? anything : declared;
    }
    const index = variants.indexOf(variant);
    const base = [...parts, ...variant.own];
    const all = effectiveParts(context.graph, base, value);
    const unconditional = shapes[index] ?? anything;
    if (all.length === base.length || variant.choices || variant.examples) return unconditional;
    return cached(byConditions, `${index}${keyOf(all)}`, () =>
      Object.assign(kindShape(context, all, title, variant), { variant: unconditional }),
    );
  }

  const declared: Shape = isUnion
    ? {
        ...anything,
        title,
        description: annotation(parts, 'description'),
        schema: schemaFor(parts),
        variants: shapes,
      }
    : kindShape(context, [...parts, ...(variants[0]?.own ?? [])], title, variants[0]);
  return Object.assign(declared, {
    hint: { ...declared.hint, page },
    switchTo: (value: Value, target: Shape) => switchBranch(declared, value, target),
    resolve: (value: Value | undefined): Shape => {
      if (value === undefined) return first;
      const make = (): Shape => orFreeData(() => resolve(value));
      const shape = isObject(value) || isList(value) ? cached(byValue, value, make) : make();
      return shape === anything ? freeVariant(kindOf(value)) : shape;
    },
  });
}

/** Adds what the value's conditions bring in, and the closest branch of every union that is still open. */
function effectiveParts(graph: SchemaGraph, given: Parts, value: Value): Parts {
  const parts = applicable(graph, given, value);
  const branches = branchesOf(graph, parts).filter(({ own }) => allowedKinds(own).includes(kindOf(value)));
  // A control must not change while a text is typed, so only lists and objects take further branches.
  const branch = isObject(value) || isList(value) ? closestBranch(graph, branches, value) : undefined;
  return branch ? effectiveParts(graph, [...parts, ...branch.own], value) : parts;
}

/** The shape for one kind of value. What lies below it is resolved when it is first read. */
function kindShape(context: Context, parts: Parts, title: string, variant: Variant | undefined): Shape {
  const kind = variant?.kind;
  const choices = variant?.choices ?? choicesOf(parts);
  const tupleLength =
    kind === 'array' ? Math.max(0, ...parts.map((part) => part.prefixItems?.length ?? 0)) : 0;
  const fields = lazy(() => (kind === 'object' ? fieldsOf(parts) : new Map<string, Field>()));
  const properties = lazy(
    () =>
      new Map([...fields()].map(([name, field]) => [name, declaredShape(context, field.given, field.title)])),
  );
  const restSchemas = lazy(() => {
    if (kind !== 'array') return kind === 'object' ? keywords.newMemberSchemas(parts) : undefined;
    const items = keywords.itemSchemas(parts, Infinity);
    return items.some(isFalse) ? undefined : items;
  });

  function member(segment: Segment, value: Value | undefined, depth: number): Shape {
    const field = typeof segment === 'string' ? fields().get(segment) : undefined;
    const given =
      field?.given ??
      (typeof segment === 'number'
        ? keywords.itemSchemas(parts, segment)
        : keywords.entrySchemas(parts, segment, value === undefined));
    const shape = declaredShape(context, given, field?.title);
    return (value === undefined || isObject(value)) && needsPage(shape, depth)
      ? declaredShape(context, given, field?.title, true)
      : shape;
  }

  return {
    pointer: '',
    schema: schemaFor(parts, variant?.examples),
    hint: { ...hintFor(parts, kind, choices, variant?.examples), ...variant?.hint },
    title,
    description: annotation(parts, 'description') || annotation(parts, 'markdownDescription'),
    kind,
    choices,
    variants: [],
    member,
    get properties(): Shape['properties'] {
      return properties();
    },
    get rest(): Shape | undefined {
      const given = restSchemas();
      return given && declaredShape(context, given);
    },
    get names(): Shape | undefined {
      const given = parts.flatMap(({ propertyNames }) => propertyNames ?? []);
      return given.length > 0
        ? declaredShape(context, given, annotation(given, 'title') || 'Key')
        : undefined;
    },
    get prefix(): readonly Shape[] {
      return Array.from({ length: tupleLength }, (_item, index) => member(index, undefined, 0));
    },
  };
}

interface Field {
  readonly given: Parts;
  readonly title: string;
}

/** The members that are declared or required. A title that several share is that of their type, so their names are used. */
function fieldsOf(parts: Parts): Map<string, Field> {
  const names = new Set([...keywords.propertyNamesOf(parts), ...keywords.requiredOf(parts)]);
  const fields = [...names]
    .map((name) => ({ name, given: keywords.memberSchemas(parts, name) }))
    .filter(({ given }) => !given.some(isFalse))
    .map(({ name, given }) => ({
      name,
      given,
      title: annotation([...given, ...given.flatMap((part) => part.target() ?? [])], 'title'),
    }));
  const uses = countEach(fields.map(({ title }) => title));
  return new Map(
    fields.map(({ name, given, title }) => [
      name,
      { given, title: (uses.get(title) === 1 && title) || titleFrom(name) || JSON.stringify(name) },
    ]),
  );
}
