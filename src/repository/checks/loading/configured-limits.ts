import { sizeCodes, sizeLimits } from '../../../contracts/rule-file/checks/size.ts';
import { toDiagnostics } from '../../../core/contract/analyze.ts';
import type { Diagnostic, Finding } from '../../../core/contract/diagnostic.ts';
import { withLimitSetting } from '../../loading/settings.ts';
import { subjectAt } from '../../loading/subjects.ts';
import type { Repository } from '../../repository.ts';

function isPastLimit({ code }: Pick<Finding, 'code'>): boolean {
  return code === sizeCodes.pastLimit.id;
}

/** A file by itself is measured against default limits. If it passes one, it is measured again with the repository's. */
export async function withConfiguredLimits(
  repository: Repository,
  path: string,
  own: readonly Diagnostic[],
): Promise<readonly Diagnostic[]> {
  const subject = own.some(isPastLimit) && (await subjectAt(repository, path));
  if (!subject) return own;
  const readers = await Promise.all(
    subject.readers.map(async (reader) => ({ ...reader, ...(await withLimitSetting(repository, reader)) })),
  );
  const findings = sizeLimits({ ...subject, readers }).filter(isPastLimit);
  return [
    ...own.filter((diagnostic) => !isPastLimit(diagnostic)),
    ...toDiagnostics({ node: subject.tree, start: 0, text: subject.text }, findings),
  ];
}
