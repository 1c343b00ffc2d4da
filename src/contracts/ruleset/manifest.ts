import type { Embedded } from '../../core/contract/contract.ts';
import { isObject, listOf, memberOf, textOf, type Value } from '../../core/document/value.ts';

/** The rulesets that an agent manifest holds, one for each profile that has its own. */
export function rulesetsInManifest(root: Value): Embedded[] {
  return listOf(root, 'profiles').flatMap((profile, index) => {
    const inline = memberOf(memberOf(profile, 'rulebook'), 'inline');
    if (!isObject(inline)) return [];
    const name = textOf(inline, 'profile') || textOf(profile, 'name') || `profile-${index + 1}`;
    return {
      path: ['profiles', index, 'rulebook', 'inline'],
      label: textOf(profile, 'label') || textOf(inline, 'label') || name,
      file: `${name.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.rules.json`,
    };
  });
}
