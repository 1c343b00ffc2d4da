import { baseName } from '../../core/syntax/file-names.ts';
import { joinPath, parentOf } from '../paths.ts';

/** A name or a path, without the underscores of emphasis or a full stop around it. */
const writtenPath = /[a-z\d.~$/](?:[\w.~$/-]*[a-z\d])?/gi;
/** A start that is not a folder of the repository: a variable, or the other name in "CLAUDE.md/AGENTS.md". */
const notAFolder = /^(?:\$\w+|[\w.]+\.md)\//;

/** True if the text of the file `from` names `target`, by a path from the folder of either or from the top. */
export function mentionsFile(text: string, from: string, target: string): boolean {
  const name = baseName(target);
  const folders = [parentOf(from), parentOf(target), ''];
  return (text.match(writtenPath) ?? [])
    .filter((written) => written.includes(name))
    .flatMap((written) => [written.replace(notAFolder, ''), written.replace(/(?<=\.md)\/.*/, '')])
    .some((path) => folders.some((folder) => joinPath(folder, path) === target));
}
