import type { Source } from '../../../core/contract/contract.ts';
import type { Finding, Fix } from '../../../core/contract/diagnostic.ts';
import { nearMiss } from '../../../core/text/near-miss.ts';
import { removal, setTo } from '../../../core/schema/fixes.ts';
import { childPlace, type Place } from '../../../core/schema/location.ts';
import { put } from '../../../core/schema/put.ts';
import { findingAt } from '../../../core/schema/subject.ts';
import { childOf, nodeAt, type TreeNode } from '../../../core/document/tree.ts';
import { asText, type Value } from '../../../core/document/value.ts';
import { describe, quote } from '../../../core/text/format.ts';
import { decisionPlaces } from '../decisions.ts';
import { retyped } from '../parameter-edits.ts';
import {
  accepts,
  callerText,
  expectation,
  fromTyped,
  parameterOf,
  parameterPlaces,
  parameterTypes,
  withDetail,
  type Parameter,
} from '../parameters.ts';

export function unsoundParameters(root: Place, { tree }: Source): Finding[] {
  return decisionPlaces(root).flatMap((decision) =>
    parameterPlaces(decision).flatMap((place) => {
      const name = String(place.path.at(-1));
      if (name !== callerText)
        return unsoundParameter(place, parameterOf(name, place.value), nodeAt(tree, place.path));
      const sentence =
        'this name is kept for the caller’s text, which every decision has without declaring it.';
      return {
        ...findingAt(place, 'error', 'catalog/reserved-parameter', sentence, [removal(place)]),
        inName: true,
      };
    }),
  );
}

function unsoundParameter(place: Place, parameter: Parameter, node: TreeNode | undefined): Finding[] {
  const { type } = parameter;
  const values = childPlace(place, 'values');
  if (!parameterTypes.includes(type)) return [];
  if (type === 'enum' && values.value === undefined) {
    const first = typeof parameter.default === 'string' ? parameter.default : 'value';
    return [
      findingAt(
        place,
        'error',
        'catalog/enum-without-values',
        'an enum needs "values", the words that the caller may pass.',
        [
          { title: 'Add "values"', changes: [withDetail(place, 'values', [first])] },
          { title: 'Make it a string', changes: retyped(place, node, 'string') },
        ],
      ),
    ];
  }
  const stray =
    type !== 'enum' && values.value !== undefined
      ? [
          findingAt(
            values,
            'error',
            'catalog/stray-values',
            `only an enum has "values", and this is of the type ${quote(type)}.`,
            [
              { title: 'Make it an enum', changes: retyped(place, node, 'enum') },
              removal(values, 'Remove the values'),
            ],
          ),
        ]
      : [];
  return [...stray, ...misfitDefault(place, parameter, childOf(node, 'default')?.spelling)];
}

function misfitDefault(owner: Place, parameter: Parameter, spelling: string | undefined): Finding[] {
  const place = childPlace(owner, 'default');
  const { value } = place;
  const { type, values } = parameter;
  if (value === undefined || accepts(parameter, value) || (type === 'enum' && values.length === 0)) return [];
  const typed = spelling ?? asText(value);
  const meant =
    typeof value === 'object'
      ? undefined
      : (fromTyped(parameter, type === 'boolean' ? typed.toLowerCase() : typed) ??
        (type === 'enum' ? nearMiss(typed, values) : undefined));
  const addition = {
    title: `Add ${quote(typed)} to the values`,
    changes: [put(childPlace(childPlace(owner, 'values'), values.length), typed)],
  };
  const fixes = [
    ...(meant === undefined ? [] : [correctDefault(place, typed, meant)]),
    ...(type === 'enum' && typeof value === 'string' ? [addition] : []),
    removal(place, 'Remove the default'),
  ];
  const advice = value === null ? ' Only a json parameter can default to null.' : '';
  return [
    findingAt(
      place,
      'error',
      'catalog/default-misfit',
      `the default must be ${expectation(parameter)}, not ${spelling ?? describe(value)}.${advice}`,
      fixes,
    ),
  ];
}

/** Safe when only the quotes change, and a number is one that the loader can hold. */
function correctDefault(place: Place, typed: string, meant: Value): Fix {
  if (typeof meant !== 'number') return { ...setTo(place, meant), safe: asText(meant) === typed };
  const spelling = typed.trim();
  const safe = Math.abs(meant) <= Number.MAX_SAFE_INTEGER;
  return { title: `Use ${spelling}`, changes: [put(place, meant, spelling)], safe };
}
