import type { Fix } from '../diagnostic.ts';
import type { Value } from '../value.ts';
import { describe } from '../wording.ts';
import type { Place } from './place.ts';
import { put } from './put.ts';

export function setTo(place: Place, value: Value): Fix {
  return { title: `Use ${describe(value)}`, changes: [put(place, value)] };
}

export function removal({ path }: Place, title: string = 'Remove it'): Fix {
  return { title, changes: [{ op: 'remove', path }] };
}
