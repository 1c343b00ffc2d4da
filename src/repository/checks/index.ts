import { toDiagnostics } from '../../core/contract/analyze.ts';
import type { DiagnosticCode } from '../../core/contract/codes.ts';
import type { Diagnostic } from '../../core/contract/diagnostic.ts';
import type { Repository } from '../repository.ts';
import type { RepositoryCheck } from './check.ts';
import { contractReferences } from './contract-references.ts';
import { driftedCopies } from './drifted-copies.ts';
import { withConfiguredLimits } from './loading/configured-limits.ts';
import { loadingChecks } from './loading/index.ts';
import { parsedFile } from './parsed-file.ts';
import { deadReferences } from './references/dead-references.ts';
import { applySilencing } from './silencing.ts';

const checks: readonly RepositoryCheck[] = [
  deadReferences,
  driftedCopies,
  contractReferences,
  ...loadingChecks,
];

export const repositoryCodes: readonly DiagnosticCode[] = checks.flatMap(({ codes }) => codes);

/**
 * Returns what only the repository shows about one file, in source order. A file that does not parse has no such
 * findings. Neither has a link to another rule file, since its target has them.
 */
export async function checkRepositoryFile(repository: Repository, path: string): Promise<Diagnostic[]> {
  const real = repository.realPath(path);
  if (real !== path && repository.ruleFiles.some((entry) => entry.path === real)) return [];
  const file = await parsedFile(repository, path);
  if (!file) return [];
  const findings = (await Promise.all(checks.map(({ run }) => run(file, repository)))).flat();
  const located = findings.flatMap((finding) =>
    toDiagnostics(file.parsed, [finding]).map((diagnostic) => ({ diagnostic, subject: finding.subject })),
  );
  return applySilencing(
    file,
    located.toSorted((a, b) => a.diagnostic.range.from - b.diagnostic.range.from),
  );
}

/** Returns all of a file's diagnostics in source order, given those that it has by itself. */
export async function diagnosticsInRepository(
  repository: Repository,
  path: string,
  own: readonly Diagnostic[],
): Promise<Diagnostic[]> {
  const lists = await Promise.all([
    withConfiguredLimits(repository, path, own),
    checkRepositoryFile(repository, path),
  ]);
  return lists.flat().toSorted((a, b) => a.range.from - b.range.from);
}
