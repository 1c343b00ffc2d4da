import { NeedsChoice, type Change, type Edit } from '../../core/document/edit.ts';
import { rootLocation } from '../../core/schema/location.ts';
import { anything } from '../../core/schema/shape.ts';
import type { Snapshot } from '../../core/document/snapshot.ts';
import { asText, memberOf } from '../../core/document/value.ts';
import { describe, quote } from '../../core/text/format.ts';
import { decisionLocations, decisionsOf } from './decisions.ts';
import { parametersOf } from './parameters.ts';
import { referenceTo, replaceReferences } from './templates.ts';

/** Asks what to do with the references that are left when one parameter, or all of a decision's, is removed. */
export function reviewReferences(changes: readonly Change[], before: Snapshot, after: Snapshot): void {
  const last = changes.at(-1);
  if (last?.op !== 'remove' || last.path[2] !== 'parameters' || last.path.length > 4) return;
  const [, id = '', , name] = last.path;
  const old = decisionsOf(before.parsed?.node.value);
  // Any decision may have lost parameters, through an alias.
  const losses = decisionLocations(rootLocation(anything, after.parsed?.node.value)).flatMap((decision) => {
    const declared = memberOf(decision.value, 'parameters');
    const removed = parametersOf(memberOf(old, decision.path[1] ?? '')).filter(
      (parameter) => memberOf(declared, parameter.name) === undefined,
    );
    return removed.length > 0 ? { decision, removed } : [];
  });
  const replacingWith = (text: string): Edit[] =>
    losses.flatMap(({ decision, removed }) =>
      replaceReferences(decision, new Map(removed.map((parameter) => [referenceTo(parameter.name), text]))),
    );
  const removals = replacingWith('');
  if (removals.length === 0) return;

  const users = [...new Set(removals.map(({ path }) => path[1]))];
  const where = users.some((user) => user !== id) ? ` of ${users.join(', ')}` : '';
  const value = name === undefined ? null : (losses[0]?.removed[0]?.default ?? null);
  const text = asText(value ?? '');
  const inlined =
    text === '' || text.includes('${')
      ? []
      : [{ label: `Replace them with its default, ${describe(value)}`, edits: replacingWith(text) }];
  throw new NeedsChoice(
    `The text${where} refers to ${name === undefined ? 'these parameters' : quote(String(name))}. What should happen to the references?`,
    [{ label: 'Remove the references too', edits: removals }, ...inlined],
  );
}
