import type { Finding } from '../../../core/diagnostic.ts';
import { nearMiss } from '../../../core/near-miss.ts';
import { removal, setTo } from '../../../core/schema/fixes.ts';
import { childPlace, type Place } from '../../../core/schema/place.ts';
import { put } from '../../../core/schema/put.ts';
import { findingAt } from '../../../core/schema/subject.ts';
import { asText, isObject } from '../../../core/value.ts';
import { describe, quote } from '../../../core/wording.ts';
import { decisionPlaces } from '../decisions.ts';
import {
  accepts,
  callerText,
  expectation,
  fromTyped,
  parameterOf,
  parameterTypes,
  retyped,
  withDetail,
  type Parameter,
} from '../parameters.ts';

export function unsoundParameters(root: Place): Finding[] {
  return decisionPlaces(root).flatMap((decision) => {
    const all = childPlace(decision, 'parameters');
    return Object.keys(isObject(all.value) ? all.value : {}).flatMap((name) => {
      const place = childPlace(all, name);
      if (name !== callerText) return unsoundParameter(place, parameterOf(name, place.value));
      const sentence =
        'this name is kept for the caller’s text, which every decision has without declaring it.';
      return {
        ...findingAt(place, 'error', 'catalog/reserved-parameter', sentence, [removal(place)]),
        inName: true,
      };
    });
  });
}

function unsoundParameter(place: Place, parameter: Parameter): Finding[] {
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
          { title: 'Make it a string', changes: retyped(place, 'string') },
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
              { title: 'Make it an enum', changes: retyped(place, 'enum') },
              removal(values, 'Remove the values'),
            ],
          ),
        ]
      : [];
  return [...stray, ...misfitDefault(place, parameter)];
}

function misfitDefault(owner: Place, parameter: Parameter): Finding[] {
  const place = childPlace(owner, 'default');
  const { value } = place;
  const { type, values } = parameter;
  if (value === undefined || accepts(parameter, value) || (type === 'enum' && values.length === 0)) return [];
  const typed = asText(value);
  const meant =
    typeof value === 'object'
      ? undefined
      : (fromTyped(parameter, type === 'boolean' ? typed.toLowerCase() : typed) ?? nearMiss(typed, values));
  const addition = {
    title: `Add ${quote(typed)} to the values`,
    changes: [put(childPlace(childPlace(owner, 'values'), values.length), typed)],
  };
  const fixes = [
    ...(meant === undefined ? [] : [{ ...setTo(place, meant), safe: typeof value === 'string' }]),
    ...(type === 'enum' && typeof value === 'string' && meant === undefined ? [addition] : []),
    removal(place, 'Remove the default'),
  ];
  const advice = value === null ? ' Only a json parameter can default to null.' : '';
  return [
    findingAt(
      place,
      'error',
      'catalog/default-misfit',
      `the default must be ${expectation(parameter)}, not ${describe(value)}.${advice}`,
      fixes,
    ),
  ];
}
