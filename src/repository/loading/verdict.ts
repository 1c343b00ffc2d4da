import { either, shorten } from '../../core/text/format.ts';
import { baseName } from '../../core/syntax/file-names.ts';
import type { Agent, FileKindId } from '../agents/agent.ts';
import { isWithin } from '../paths.ts';
import type { RuleFileEntry } from '../rule-files.ts';
import type { Candidate } from './candidates.ts';
import type { FileLoad, LoadStatus } from './loads.ts';

export type Verdict = Omit<FileLoad, 'file' | 'tokens' | 'order'>;

/** Where an agent is working. */
export interface Situation {
  /** The file that it works on. */
  readonly file: string;
  /** The folder that it was started in. */
  readonly start: string;
}

const maxGlobInLabel = 32;

const onDemand: Partial<Record<FileKindId, string>> = {
  skill: 'It is a skill. Its text is loaded only when it is used.',
  subagent: 'It is a subagent. Its text is loaded only for a task that is delegated to it.',
};

export function verdict(status: LoadStatus, label: string, reason: string, surprising = false): Verdict {
  return { status, label, reason, surprising };
}

/** A path relative to a folder that holds it. */
export function pathFrom(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

function outOfReach({ name }: Agent, { lookup, folder }: Candidate, at: Situation): Verdict | undefined {
  if (lookup.reach === 'root' && folder !== '')
    return verdict('not-loaded', 'root only', `${name} reads such a file only at the repository’s root.`);
  if (isWithin(at.start, folder)) return undefined;
  if (lookup.reach === 'path' && !isWithin(at.file, folder))
    return verdict('not-loaded', `only in ${folder}`, `${name} loads it only for files in ${folder}.`);
  if (lookup.reach === 'path' && isWithin(folder, at.start)) return undefined;
  const reason = `${name} loads it only if it is started in ${folder}${lookup.reach === 'path' ? ', above it' : ''} or below it.`;
  return verdict('not-loaded', `only if started in ${folder}`, reason);
}

function byScope({ name }: Agent, candidate: Candidate, at: Situation): Verdict {
  const { scope, folder, matchingGlob } = candidate;
  switch (scope.when) {
    case 'always':
      return isWithin(at.start, folder)
        ? verdict('loaded', 'always', `${name} loads it at the start of every session.`)
        : verdict('loaded', 'this folder', `${name} loads it when it works on a file in ${folder}.`);
    case 'on-match': {
      const glob = isWithin(at.file, folder) ? matchingGlob(pathFrom(folder, at.file)) : undefined;
      return glob === undefined
        ? verdict('not-loaded', 'no match', `It applies only to ${scope.globs.join(', ')}.`)
        : verdict('loaded', `matches ${shorten(glob, maxGlobInLabel)}`, `The path matches ${glob}.`);
    }
    case 'by-description':
      return verdict('on-demand', 'if relevant', `${name} loads it if it finds the description relevant.`);
    case 'manually':
      return verdict('on-demand', 'if mentioned', `${name} loads it only if you mention it.`);
    default:
      return verdict('not-loaded', 'never', 'Its list of globs is empty, so it applies to no file.', true);
  }
}

/** What an agent does with a file that it finds, before imports and limits. */
export function verdictOn(agent: Agent, candidate: Candidate, at: Situation): Verdict {
  const { hiddenBy, chosenIn, replacedIn, losesNothing, lookup, folder, scope } = candidate;
  if (replacedIn !== undefined)
    return verdict(
      'not-loaded',
      'not in settings',
      `${replacedIn} tells ${agent.name} to look for other names.`,
      true,
    );
  const unreachable = outOfReach(agent, candidate, at);
  if (unreachable) return unreachable;
  if (hiddenBy !== undefined) {
    const label = `hidden by ${pathFrom(folder, hiddenBy)}`;
    return {
      ...verdict('not-loaded', label, `${agent.name} skips it because ${hiddenBy} exists.`, !losesNothing),
      hiddenBy,
    };
  }
  const onDemandReason = onDemand[lookup.kind];
  if (onDemandReason !== undefined) return verdict('on-demand', 'on demand', onDemandReason);
  const scoped = byScope(agent, candidate, at);
  if (chosenIn !== undefined) return { ...scoped, reason: `${scoped.reason} That is set in ${chosenIn}.` };
  if (scope.fault === undefined) return scoped;
  return verdict(
    scoped.status,
    `${scoped.label}: ${scope.fault}`,
    `${scoped.reason} That is because ${scope.fault}.`,
    true,
  );
}

/** The verdict on a file that is nowhere that the agent looks. */
export function verdictOnOther(
  { name, lookups }: Agent,
  path: string,
  entry: RuleFileEntry | undefined,
): Verdict {
  // A `.md` file among Cursor's rules has no kind of its own.
  const kind = entry?.kind === 'plain' ? 'cursor-rule' : entry?.kind;
  const places = lookups.filter((lookup) => lookup.kind === kind).map(({ pattern }) => pattern);
  // One that it would find in any folder is not in the wrong place, but has another agent's name.
  if (places.every((pattern) => !pattern.includes('/')) || kind === 'claude-md')
    return verdict('not-read', '', `${name} does not read ${entry ? 'this kind of file' : baseName(path)}.`);
  const label = entry?.kind === 'plain' ? 'wrong extension' : 'not where it looks';
  return verdict('not-loaded', label, `${name} looks only for ${either(places)}.`, kind !== 'skill');
}
