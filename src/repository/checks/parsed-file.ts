import { partsOf, type Part } from '../../contracts/rule-file/checks/subject.ts';
import { oncePer } from '../../core/collections/memo.ts';
import type { Contract } from '../../core/contract/contract.ts';
import type { Registry } from '../../core/contract/registry.ts';
import { createSnapshot, currentTree, type Snapshot } from '../../core/document/snapshot.ts';
import type { Parsed, SyntaxId } from '../../core/syntax/syntax.ts';
import type { Repository } from '../repository.ts';
import type { RuleFileEntry } from '../rule-files.ts';

/** A rule file or a contract, with its unsaved text if it has one. */
export interface ParsedFile {
  readonly path: string;
  readonly text: string;
  readonly contract: Contract;
  readonly syntax: SyntaxId;
  readonly snapshot: Snapshot;
  readonly parsed: Parsed;
  /** A rule file's headings, items and other blocks. Other contracts have none. */
  readonly parts: readonly Part[];
}

/** The rule files, without the links that lead to another of them. */
export function distinctRuleFiles({ ruleFiles }: Repository): RuleFileEntry[] {
  const paths = new Set(ruleFiles.map(({ path }) => path));
  return ruleFiles.filter(({ target }) => target === undefined || !paths.has(target));
}

/** Successive views of a repository share their registry, so only a text that has changed is parsed again. */
const lastParsed = oncePer<Registry, Map<string, ParsedFile>>(() => new Map());

/** Stores a snapshot for `parsedFile` to reuse while the file has the same text. Returns undefined if it did not parse. */
export function rememberParsed(
  { registry }: Repository,
  path: string,
  contract: Contract,
  snapshot: Snapshot,
): ParsedFile | undefined {
  const parsed = currentTree(snapshot);
  if (!parsed) return undefined;
  const parts = contract.id === 'rule-file' ? partsOf(parsed.node) : [];
  const file = { path, text: snapshot.text, contract, syntax: snapshot.syntax.id, snapshot, parsed, parts };
  lastParsed(registry).set(path, file);
  return file;
}

/** Returns undefined for a file that is not a rule file or a contract, cannot be read, or does not parse. */
export async function parsedFile(repository: Repository, path: string): Promise<ParsedFile | undefined> {
  const { registry, contracts, ruleFiles } = repository;
  const contract = registry.byId(
    contracts.find((entry) => entry.path === path)?.contract ??
      (ruleFiles.some((entry) => entry.path === path) ? 'rule-file' : undefined),
  );
  const text = contract && (await repository.text(path));
  if (!contract || text === undefined) return undefined;
  const known = lastParsed(registry).get(path);
  if (known?.text === text && known.contract === contract) return known;
  const syntax = await registry.syntaxFor({ name: path, text, contract });
  return rememberParsed(repository, path, contract, createSnapshot(syntax, text));
}
