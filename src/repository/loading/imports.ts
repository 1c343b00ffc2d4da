import { followedImports, type FollowedImport } from '../../contracts/rule-file/checks/imports.ts';
import type { Subject } from '../../contracts/rule-file/checks/subject.ts';
import type { Imports } from '../agents/agent.ts';
import { joinPath, parentOf } from '../paths.ts';
import type { Repository } from '../repository.ts';

export interface ResolvedImport extends FollowedImport {
  /** From the root, or as written if it is outside the repository. */
  readonly target: string;
  /** `unlisted` is outside the repository or ignored by git. `punctuated` would be found without what follows it. */
  readonly state: 'found' | 'missing' | 'punctuated' | 'unlisted';
}

const documentName = /[^/]\.(?:mdc?|mdx|markdown|txt|rst)$/i;
const dataName = /[^/]\.(?:json|ya?ml|toml)$/;
const placeholder = /(?:^|\/)(?:path\/to\/|(?:file|filename|foo|xxx|your[-_]\w+)\.\w+$)/i;
const fileName = /[^/]\.[a-z]\w{0,5}$/;

/** Tells a file that is missing from a package, a decorator or a person. */
function namesFile(repository: Repository, { word, isDeliberate, isWholeLine }: FollowedImport): boolean {
  if (!isDeliberate || placeholder.test(word)) return false;
  if (documentName.test(word)) return true;
  const [first = ''] = word.split('/');
  const hasKnownStart = word.includes('/') && (/^[.~]/.test(first) || repository.hasFolder(first));
  return hasKnownStart ? fileName.test(word) : isWholeLine && dataName.test(word);
}

function resolve(repository: Repository, file: string, found: FollowedImport): ResolvedImport | undefined {
  const { word, trailing } = found;
  // For a link, agents differ in which of its two folders they start from.
  const targets = /^[~/]/.test(word)
    ? []
    : [file, repository.realPath(file)].flatMap((from) => joinPath(parentOf(from), word) ?? []);
  const existing = targets.find((path) => repository.hasFile(path));
  if (existing !== undefined)
    return { ...found, target: existing, state: trailing === '' ? 'found' : 'punctuated' };
  if (!namesFile(repository, found) || targets.some((path) => repository.hasFolder(path))) return undefined;
  const isUnlisted = targets.length === 0 || targets.some((path) => repository.isSkipped(path));
  return { ...found, target: targets[0] ?? word, state: isUnlisted ? 'unlisted' : 'missing' };
}

/** The imports of a file, in their order. An `@word` that is not a file, and is not written like one, is left out. */
export function importsOf(repository: Repository, subject: Subject, imports: Imports): ResolvedImport[] {
  const { text, parts, path = '' } = subject;
  return followedImports(text, parts, imports).flatMap((found) => resolve(repository, path, found) ?? []);
}
