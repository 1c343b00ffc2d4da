import { isObject, memberOf, type Value, type ValueObject } from '../../core/value.ts';

/** The catalog's decisions by id; none when the document has another shape. */
export function decisionsOf(root: Value | undefined): ValueObject {
  const decisions = memberOf(root, 'decisions');
  return isObject(decisions) ? decisions : {};
}
