import { memberOf, type Value } from '../../../core/document/value.ts';
import { namesIn } from '../header-lists.ts';
import { likelyKind } from '../kinds.ts';
import { loadingOf, type LoadTrigger } from '../when-it-loads.ts';

const globKeys = ['paths', 'globs', 'applyTo'];
const scopeKeys = [...globKeys, 'alwaysApply', 'trigger'];

/** From the narrowest to the widest. */
const reach: readonly LoadTrigger[] = ['never', 'manually', 'by-description', 'on-match', 'always'];

const effects: Readonly<Record<LoadTrigger, string>> = {
  never: 'it never loads',
  manually: 'it loads only when mentioned',
  'by-description': 'it loads only when the agent chooses',
  'on-match': 'it loads for matching files only',
  always: 'it always loads',
};

interface ScopeChange {
  /** Set if the file loads in another way than before. */
  readonly effect: string | undefined;
  readonly isNarrower: boolean;
  /** The globs that no longer bring it in. */
  readonly lostGlobs: readonly string[];
}

/** What a change of `keys`, or of the whole header if there are none, means for when the file loads. */
export function scopeChange(
  before: Value | undefined,
  after: Value | undefined,
  keys: readonly string[],
): ScopeChange | undefined {
  if (keys.length > 0 && !keys.some((key) => scopeKeys.includes(key))) return undefined;
  const kinds = [before, after].map((header) => likelyKind(undefined, header));
  const [kind, other = kind] = kinds.filter((one) => one !== 'plain');
  // A comparison has no path, so of two agents' keys it cannot say which has an effect.
  if (!kind || kind !== other) return undefined;
  const [old, now] = [loadingOf(kind, before), loadingOf(kind, after)];
  if (!old || !now) return undefined;
  const globsOf = (header: Value | undefined): string[] =>
    globKeys.flatMap((key) => namesIn(memberOf(header, key), key));
  const kept = globsOf(after);
  return {
    effect: old === now ? undefined : effects[now],
    isNarrower: reach.indexOf(now) < reach.indexOf(old),
    lostGlobs:
      old === 'on-match' && now === 'on-match' ? globsOf(before).filter((glob) => !kept.includes(glob)) : [],
  };
}
