import type { Mention, MentionKind } from '../../contracts/pack/material/material.ts';
import { normalizePath } from '../../contracts/pack/normalize-path.ts';
import { count, either } from '../../core/text/format.ts';
import type { Repository } from '../repository.ts';
import { roleOf } from '../search/file-roles.ts';
import type { LeftOut } from './proposal.ts';
import {
  isOutside,
  repositoryResolver,
  textResolver,
  type Resolution,
  type Resolve,
} from './resolve-path.ts';

/** A file that the material names. */
export interface NamedFile {
  readonly path: string;
  /** Frames, diagnostics and diffs come first. */
  readonly mentions: readonly [Mention, ...Mention[]];
  /** It is not in the folder, and the material says that it is new. */
  readonly isNew?: boolean;
}

export interface NamedFiles {
  /** The most relevant first. */
  readonly certain: readonly NamedFile[];
  /** The files that an ambiguous path may mean. */
  readonly possible: readonly NamedFile[];
  readonly leftOut: readonly LeftOut[];
}

const rank: Readonly<Record<MentionKind, number>> = {
  frame: 0,
  diagnostic: 0,
  diff: 0,
  test: 1,
  prose: 1,
  status: 2,
  search: 2,
};

const maxCandidates = 5;

/** A listed file is sent whole, and without a folder nothing shows that git ignores this one. */
const environmentFile = /(?:^|\/)\.env(?:\.(?!example$|sample$|template$|dist$)\w+)*$/;

function whyLeftOut(written: string, resolution: Exclude<Resolution, { status: 'found' }>): LeftOut {
  const kind = resolution.status;
  if (resolution.status === 'ambiguous') {
    const { candidates } = resolution;
    const more = candidates.length - maxCandidates;
    const named = either([
      ...candidates.slice(0, maxCandidates),
      ...(more > 0 ? [count(more, 'other')] : []),
    ]);
    const doubt = candidates.length === 1 ? ', but only the name is the same' : '';
    return { kind, message: `${written} may be ${named}${doubt}.` };
  }
  const reasons = {
    missing: 'is not in the folder',
    ignored: 'is ignored by git or cannot be read',
    absolute: 'does not start at the repository’s root, and there is no folder to look for it in',
  };
  return { kind, message: `${written} ${reasons[resolution.status]}.` };
}

/**
 * A user's report about a library has its frames in the installed package. If the repository has the same path, the
 * package's name included, the frame is its own. So is one in a Go module of the folder's name. The lines are of a release, so they are dropped.
 */
function asOwnFile(mention: Mention, repository: Repository, resolve: Resolve): Mention | undefined {
  const [, module, inModule] = /([^/]+?)(?:\/v\d+)?@v\d[^/]*\/(.+\.go)$/.exec(mention.path) ?? [];
  const inPackage =
    module === repository.name
      ? inModule
      : /^(?:.*\/)?(?:site-packages|dist-packages|node_modules)\/(.+\/.+)/s.exec(mention.path)?.[1];
  const resolution = inPackage === undefined ? undefined : resolve(inPackage);
  if (
    resolution?.status !== 'found' ||
    !`/${resolution.path}`.endsWith(`/${inPackage}`) ||
    roleOf(resolution.path) === 'derived'
  )
    return undefined;
  return {
    path: resolution.path,
    kind: mention.kind,
    why: `${mention.why}, in an installed copy`,
    isLibrary: false,
  };
}

/** Turns mentions into files of the repository or, without one, into the paths that a pack can hold. */
export function namedFiles(mentions: readonly Mention[], repository: Repository | undefined): NamedFiles {
  const written = mentions.filter(({ isLibrary }) => !isLibrary).map(({ path }) => path);
  const resolve = repository ? repositoryResolver(repository) : textResolver(written);
  const all = mentions.map((mention) =>
    repository && mention.isLibrary ? (asOwnFile(mention, repository, resolve) ?? mention) : mention,
  );
  const own = all.filter(({ isLibrary }) => !isLibrary);
  const resolutions = new Map([...new Set(own.map(({ path }) => path))].map((path) => [path, resolve(path)]));
  type Files = Map<string, NamedFile & { mentions: [Mention, ...Mention[]] }>;
  const certain: Files = new Map();
  const possible: Files = new Map();
  const leftOut = new Map<string, LeftOut>();
  const add = (files: Files, path: string, mention: Mention, isNew: boolean = false): void => {
    const known = files.get(path);
    if (known) known.mentions.push(mention);
    else files.set(path, { path, mentions: [mention], isNew });
  };

  for (const { path } of own.filter((mention) => environmentFile.test(mention.path)))
    leftOut.set(path, { kind: 'ignored', message: `${path} may hold secrets, and is not listed.` });
  const ranked = own.filter(({ path }) => !leftOut.has(path)).toSorted((a, b) => rank[a.kind] - rank[b.kind]);
  for (const mention of ranked) {
    const resolution = resolutions.get(mention.path) ?? { status: 'missing' };
    const path = normalizePath(mention.path);
    // A file that is added or deleted must not be taken for another of the same name.
    const isAbsent =
      mention.change !== undefined &&
      repository?.hasFile(path) === false &&
      resolution.status !== 'ignored' &&
      !isOutside(mention.path);
    if (isAbsent && mention.change === 'added') add(certain, path, mention, true);
    else if (isAbsent) leftOut.set(path, whyLeftOut(path, { status: 'missing' }));
    else if (resolution.status === 'found') add(certain, resolution.path, mention);
  }
  for (const mention of ranked) {
    const resolution = resolutions.get(mention.path);
    const path = normalizePath(mention.path);
    if (!resolution || resolution.status === 'found' || certain.has(path) || leftOut.has(path)) continue;
    const candidates = resolution.status === 'ambiguous' ? resolution.candidates : [];
    // The text may name the same file in full elsewhere.
    const [named, ...others] = path.includes('/')
      ? []
      : candidates.filter((candidate) => certain.has(candidate));
    if (named !== undefined && others.length === 0) add(certain, named, mention);
    else {
      leftOut.set(path, whyLeftOut(mention.path, resolution));
      for (const candidate of candidates.slice(0, maxCandidates))
        if (!certain.has(candidate)) add(possible, candidate, mention);
    }
  }

  const libraries = new Set(all.filter(({ isLibrary }) => isLibrary).map(({ path }) => path)).size;
  const skipped: LeftOut = {
    kind: 'library',
    message: `Skipped ${count(libraries, 'file')} of libraries or the runtime.`,
  };
  return {
    certain: [...certain.values()],
    possible: [...possible.values()],
    leftOut: [...leftOut.values(), ...(libraries > 0 ? [skipped] : [])],
  };
}
