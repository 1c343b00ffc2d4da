import { createElement, Fragment, type ReactNode } from 'react';
import { templateSegments, type Arguments } from '../../../contracts/catalog/request.ts';
import { isList, type Value } from '../../../core/document/value.ts';

/** A template with its references filled in and highlighted. Lists and objects are shown as JSON. */
export function RenderedTemplate({
  template,
  values,
}: {
  readonly template: Value;
  readonly values: Arguments;
}): ReactNode {
  return template === null ? null : createElement(Fragment, null, ...partsOf(template, values, false));
}

function partsOf(template: Value, values: Arguments, nested: boolean): ReactNode[] {
  if (typeof template === 'string') {
    const stretches = templateSegments(nested ? template : template.trimEnd(), values).map(
      ({ text, parameter }) =>
        parameter === undefined
          ? text
          : createElement(
              'mark',
              { title: `From ${parameter}`, 'data-missing': !values.has(parameter) },
              text,
            ),
    );
    return nested ? ['"', ...stretches, '"'] : stretches;
  }
  if (typeof template !== 'object' || template === null) return [JSON.stringify(template)];
  const list = isList(template);
  const inside = Object.entries(template).flatMap(([name, member]: [string, Value], index) => [
    index > 0 && ', ',
    !list && `${JSON.stringify(name)}: `,
    ...partsOf(member, values, true),
  ]);
  return list ? ['[', ...inside, ']'] : ['{ ', ...inside, ' }'];
}
