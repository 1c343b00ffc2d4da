import { memberOf, textOf, type Value } from '../../../core/document/value.ts';
import type { FileKindId } from '../../../repository/agents/agent.ts';
import { readersOf } from '../../../repository/agents/index.ts';
import { loadingOf, type LoadTrigger } from '../../rule-file/when-it-loads.ts';
import { globsIn } from './applies-to.ts';
import { sourceOf } from './header.ts';

/** When an agent is to load a ruleset. */
export interface Scope {
  readonly loading: LoadTrigger;
  /** Empty unless `loading` is `on-match`. */
  readonly globs: readonly string[];
}

/** The header key that limits a kind of file to matching files, if it has one. */
export function scopeKeyOf(kind: FileKindId): string | undefined {
  return readersOf(kind).find(({ scopeKey }) => scopeKey)?.scopeKey;
}

function scopeOfGlobs(globs: readonly string[]): Scope {
  return { loading: globs.length > 0 ? 'on-match' : 'always', globs };
}

export function scopeOfHeader(kind: FileKindId, header: Value | undefined): Scope {
  if (kind === 'skill' && memberOf(header, 'disable-model-invocation') === true)
    return { loading: 'manually', globs: [] };
  if (kind === 'skill' || kind === 'subagent') return { loading: 'by-description', globs: [] };
  const loading = loadingOf(kind, header) ?? 'always';
  return { loading, globs: loading === 'on-match' ? globsIn(memberOf(header, scopeKeyOf(kind) ?? '')) : [] };
}

/** The scope that Cursor's two keys state directly under `metadata`. */
function scopeOfCursorKeys(root: Value): Scope | undefined {
  const metadata = memberOf(root, 'metadata');
  const [globs, always] = [globsIn(memberOf(metadata, 'globs')), memberOf(metadata, 'alwaysApply')];
  if (always === true) return scopeOfGlobs([]);
  if (globs.length > 0) return scopeOfGlobs(globs);
  if (always === undefined || always === null) return undefined;
  return { loading: textOf(root, 'description').trim() === '' ? 'manually' : 'by-description', globs };
}

/** `metadata.appliesTo` wins, then `metadata.globs` and `alwaysApply`, then the kept header. */
export function scopeOf(root: Value): Scope {
  const appliesTo = memberOf(memberOf(root, 'metadata'), 'appliesTo');
  const globs = globsIn(appliesTo);
  if (globs.length > 0) return scopeOfGlobs(globs);
  const source = sourceOf(root);
  const other =
    scopeOfCursorKeys(root) ?? (source ? scopeOfHeader(source.kind, source.header) : scopeOfGlobs([]));
  // An empty list removes the globs, and does not make a manual rule automatic.
  return appliesTo !== undefined && other.loading === 'on-match' ? scopeOfGlobs([]) : other;
}

const maxAlternatives = 64;

/** `*.{a,b}` as `*.a` and `*.b`, for a header that separates globs with commas. */
export function withoutBraces(glob: string): string[] {
  let globs = [glob];
  const group = /(?<!\\)\{([^{}]*,[^{}]*)\}/;
  while (globs.some((one) => group.test(one))) {
    globs = globs.flatMap(
      (one) =>
        group
          .exec(one)?.[1]
          ?.split(',')
          .map((choice) => one.replace(group, () => choice)) ?? one,
    );
    if (globs.length > maxAlternatives) return [glob];
  }
  return [...new Set(globs)];
}
