import { createElement, Fragment, type ReactNode } from 'react';
import { stretchesOf, type Arguments } from '../../../contracts/catalog/request.ts';
import { isList, type Value } from '../../../core/document/value.ts';

/** Words for the model with their references filled in and marked. Lists and objects are shown as JSON. */
export function RenderedTemplate({
  wording,
  values,
}: {
  readonly wording: Value;
  readonly values: Arguments;
}): ReactNode {
  return wording === null ? null : createElement(Fragment, null, ...partsOf(wording, values, false));
}

function partsOf(wording: Value, values: Arguments, nested: boolean): ReactNode[] {
  if (typeof wording === 'string') {
    const stretches = stretchesOf(nested ? wording : wording.trimEnd(), values).map(({ text, parameter }) =>
      parameter === undefined
        ? text
        : createElement('mark', { title: `From ${parameter}`, 'data-missing': !values.has(parameter) }, text),
    );
    return nested ? ['"', ...stretches, '"'] : stretches;
  }
  if (typeof wording !== 'object' || wording === null) return [JSON.stringify(wording)];
  const list = isList(wording);
  const inside = Object.entries(wording).flatMap(([name, member]: [string, Value], index) => [
    index > 0 && ', ',
    !list && `${JSON.stringify(name)}: `,
    ...partsOf(member, values, true),
  ]);
  return list ? ['[', ...inside, ']'] : ['{ ', ...inside, ' }'];
}
