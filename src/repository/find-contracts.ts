import { confidenceIn } from '../core/contract/confidence.ts';
import { hasConventionalName } from '../core/contract/detection.ts';
import type { Registry } from '../core/contract/registry.ts';
import { createSnapshot } from '../core/document/snapshot.ts';
import { baseName, syntaxByName } from '../core/syntax/file-names.ts';
import { syntaxIds, syntaxKinds } from '../core/syntax/syntax.ts';
import { isForeign, ruleFileKind } from './rule-files.ts';

export interface ContractEntry {
  readonly path: string;
  /** The contract's id. */
  readonly contract: string;
}

/** How many files without a conventional name are read to see whether they are contracts. */
export const maxGuesses = 300;

const documentExtension = new RegExp(
  `\\.(?:${syntaxIds.flatMap((id) => syntaxKinds[id].extensions).join('|')})$`,
  'i',
);
const otherFormat =
  /^(?:package|[tj]sconfig(?:\..+)?|composer|.*[-.]lock|pnpm-workspace|(?:docker-)?compose|readme|changelog|license)\.\w+$/i;
const telltaleWord = /rule|pack(?!age)|catalog|decision|contract|agent|profile|context/i;

/** Lower for a file that is more likely to be a contract: one with a telltale name or folder, and then a shallow one. */
function rank(path: string): number {
  const hint = telltaleWord.test(baseName(path)) ? 0 : telltaleWord.test(path) ? 1 : 2;
  return hint * 1000 + path.split('/').length;
}

/** Returns the id of the contract that a name such as `x.rules.json` stands for. */
export function contractOfName({ contracts }: Registry, path: string): string | undefined {
  return contracts.find((contract) => hasConventionalName(contract, baseName(path)))?.id;
}

export interface ContractCandidates {
  /** Every file that is named like a contract, and the likeliest of the rest. */
  readonly paths: readonly string[];
  /** How many more files could be contracts, and are past `maxGuesses`. */
  readonly unsearched: number;
}

/** Chooses the files to read in search of contracts. */
export function contractCandidates(files: readonly string[], registry: Registry): ContractCandidates {
  const named: string[] = [];
  const others: { readonly path: string; readonly rank: number }[] = [];
  for (const path of files) {
    if (!documentExtension.test(path)) continue;
    if (ruleFileKind(path) !== undefined || isForeign(path)) continue;
    if (contractOfName(registry, path) !== undefined) named.push(path);
    else if (!otherFormat.test(baseName(path))) others.push({ path, rank: rank(path) });
  }
  const likeliest = others.toSorted((a, b) => a.rank - b.rank).slice(0, maxGuesses);
  return {
    paths: [...named, ...likeliest.map(({ path }) => path)],
    unsearched: others.length - likeliest.length,
  };
}

/** Returns the id of the contract that a text matches, unless that is only a guess. Rule files are found by path instead. */
export async function contractOfText(
  registry: Registry,
  path: string,
  text: string,
): Promise<string | undefined> {
  // Detection needs a required key, so a text that mentions none need not be parsed.
  const mayMatch = registry.contracts.some(
    ({ detection, shape, ownSyntaxes }) =>
      !detection.onlyOnRequest &&
      (syntaxByName(path) === 'markdown'
        ? ownSyntaxes.markdown?.recognizes(text, path)
        : shape.schema.required?.some((key) => key !== 'version' && text.includes(key))),
  );
  if (!mayMatch) return undefined;
  const snapshot = createSnapshot(await registry.syntaxFor({ name: path, text }), text);
  const contract = registry.detect(snapshot, path);
  if (!contract || contract.detection.onlyOnRequest) return undefined;
  return confidenceIn(contract, snapshot, path) === 'guess' ? undefined : contract.id;
}
