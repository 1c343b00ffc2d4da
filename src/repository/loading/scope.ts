import type { TreeNode } from '../../core/document/tree.ts';
import { isList, isObject, memberOf } from '../../core/document/value.ts';
import { namesIn } from '../../contracts/rule-file/header-lists.ts';
import { headerIn, looseRangesIn } from '../../contracts/rule-file/markdown/front-matter.ts';
import { loadingOf, type LoadTrigger } from '../../contracts/rule-file/when-it-loads.ts';
import { quote } from '../../core/text/format.ts';
import type { FileKindId, Loading } from '../agents/agent.ts';
import { scopeKeys } from '../agents/index.ts';

/** What a file's header tells one agent. */
export interface Scope {
  readonly when: LoadTrigger;
  /** Empty unless `when` is `on-match`. */
  readonly globs: readonly string[];
  /** Why the header does not do what it appears to, as in `"globs" is ignored`. */
  readonly fault?: string;
}

const matchAll = new Set(['**', '**/*']);

/** `tree` is undefined for a file that cannot be read. */
export function scopeOf(tree: TreeNode | undefined, kind: FileKindId, loading: Loading): Scope {
  const { scopeKey, headerParser, needsHeader, scopeMustBeList } = loading;
  if (scopeKey === undefined) return { when: 'always', globs: [] };
  const unscoped: Scope = { when: needsHeader ? 'manually' : 'always', globs: [] };
  const written = tree && headerIn(tree);
  if (!written) return needsHeader ? { ...unscoped, fault: 'it has no header' } : unscoped;

  const header = written.node.value;
  if (!isObject(header) || (headerParser === 'strict' && looseRangesIn(written).length > 0))
    return { ...unscoped, fault: 'the header is not valid YAML' };

  const globsIn = (key: string): string[] =>
    namesIn(memberOf(header, key), key).filter((glob) => glob.trim() !== '');
  const globs = globsIn(scopeKey);
  if (globs.length > 0 && scopeMustBeList && !isList(header[scopeKey]))
    return { ...unscoped, fault: `${quote(scopeKey)} is not a list` };

  const when = loadingOf(kind, header) ?? unscoped.when;
  if (when === 'on-match') return { when, globs };
  const ignoredKey = scopeKeys.find((key) => globsIn(key).some((glob) => !matchAll.has(glob)));
  const worksAsIntended = ignoredKey === undefined || globs.length > 0 || header.alwaysApply === true;
  return { when, globs: [], fault: worksAsIntended ? undefined : `${quote(ignoredKey)} is ignored` };
}
