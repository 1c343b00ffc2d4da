import { asText, kindOf, type Kind, type Value } from '../../document/value.ts';
import { inSentence, shorten } from '../../text/format.ts';
import type { Hint } from '../schema.ts';
import { anything, type Shape } from '../shape.ts';
import { annotation, choicesOf, intendedKinds, keyword, type Parts } from './keywords.ts';
import type { SchemaGraph } from './subschema.ts';
import { branchesOf, branchTitle, type Branch } from './unions.ts';

/** A branch of a union, for one kind of value. */
export interface Variant extends Branch {
  readonly kind: Kind;
  /** Set where several branches were joined into one control. */
  readonly choices?: readonly Value[];
  readonly examples?: readonly Value[];
  readonly hint: Hint;
}

/** Each branch once for each kind that it takes. The branches for one kind of scalar become one control. */
export function variantsOf(graph: SchemaGraph, parts: Parts): Variant[] {
  const found = branchesOf(graph, parts);
  const branches: Branch[] = found.length > 0 ? found : [{ own: [], tags: new Map() }];
  const typed = branches.flatMap((branch) =>
    intendedKinds([...parts, ...branch.own]).map((kind) => ({
      branch,
      kind,
      listed: choicesOf([...parts, ...branch.own]),
    })),
  );
  // Null is an empty text box where any text is allowed, and otherwise a choice.
  const takesText = typed.some(({ kind, listed }) => kind === 'string' && listed.length === 0);
  const all = typed.map((one) => (one.kind === 'null' && !takesText ? { ...one, listed: [null] } : one));
  const isChoice = all.every(({ listed }) => listed.length > 0);
  const words = Object.fromEntries(
    all.flatMap(({ branch, listed: [only, second] }) => {
      const title = annotation(branch.own, 'title');
      return only !== undefined && second === undefined && title ? [[asText(only), title]] : [];
    }),
  );
  const variants = all.flatMap((one): Variant[] => {
    const { branch, kind } = one;
    const alike = all.filter((other) => other.kind === kind);
    if (kind === 'object' || kind === 'array') {
      const name = alike.length > 1 || annotation(branch.own, 'title') ? branchTitle(branch, branches) : '';
      const fallback = `${freeVariant(kind).title}${alike.length > 1 ? ` ${alike.indexOf(one) + 1}` : ''}`;
      return [{ ...branch, kind, hint: branchHint(name || fallback, name !== '') }];
    }
    if (alike[0] !== one) return [];
    const open = alike.find(({ listed }) => listed.length === 0);
    const joined = isChoice ? all : alike;
    const values = [...new Set(joined.flatMap(({ listed }) => listed))].filter(
      (value) => isChoice || kindOf(value) === kind,
    );
    const name = alike.length === 1 ? shorten(annotation(branch.own, 'title'), 60) : '';
    const hint = {
      words,
      ...(!isChoice && branchHint(name || freeVariant(kind).title, kind === 'null' && !takesText)),
    };
    if (found.length === 0 && all.length === 1) return [{ ...branch, kind, hint }];
    const own = joined.length === 1 ? branch.own : (open?.branch.own ?? []);
    return [{ own, tags: branch.tags, kind, hint, ...(open ? { examples: values } : { choices: values }) }];
  });
  // A new value takes the first variant: that of the default if there is one, and null last.
  const defaultValue = keyword(parts, 'default');
  const rank = ({ kind }: Variant): number =>
    kind === 'null' ? 2 : defaultValue !== undefined && kindOf(defaultValue) === kind ? 0 : 1;
  return variants.toSorted((a, b) => rank(a) - rank(b));
}

function branchHint(name: string, isVisible: boolean): Hint {
  return { action: `Change to ${inSentence(name)}`, ...(isVisible && { branch: name }) };
}

/** The shape of free data of one kind. */
export function freeVariant(kind: Kind): Shape {
  return anything.variants.find((variant) => variant.kind === kind) ?? anything;
}
