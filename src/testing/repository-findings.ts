import { applyChanges } from '../core/document/apply-changes.ts';
import { createSnapshot } from '../core/document/snapshot.ts';
import { checkRepositoryFile } from '../repository/checks/index.ts';
import { registry } from './documents.ts';
import { repositoryOf } from './repositories.ts';

/** One file's findings against its repository, each with the text that it marks. */
export async function findingsIn(path, files, options?) {
  const repository = await repositoryOf(files, options);
  const text = await repository.text(path);
  const findings = await checkRepositoryFile(repository, path);
  return findings.map((finding) => ({
    ...finding,
    marked: text.slice(finding.range.from, finding.range.to),
  }));
}

/** The findings of every rule file and contract, each with the path of its `file`. */
export async function allFindings(files, options?) {
  const repository = await repositoryOf(files, options);
  const paths = new Set([...repository.ruleFiles, ...repository.contracts].map(({ path }) => path));
  const found = [];
  for (const file of paths)
    for (const finding of await checkRepositoryFile(repository, file)) found.push({ file, ...finding });
  return found;
}

/** The files after a fix has been applied to one of them. */
export async function withFix(path, files, fix) {
  const text = files[path];
  const snapshot = createSnapshot(await registry.syntaxFor({ name: path, text }), text);
  return { ...files, [path]: applyChanges(snapshot, fix.changes).snapshot.text };
}
