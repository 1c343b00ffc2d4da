import { hints } from '../contracts/pack/hints.ts';
import { lostInMarkdown } from '../contracts/pack/markdown/losses.ts';
import { printPack } from '../contracts/pack/markdown/print.ts';
import { readMaterial } from '../contracts/pack/material/read.ts';
import { toPointer } from '../core/document/path.ts';
import { memberOf, type Value } from '../core/document/value.ts';
import { formatInteger } from '../core/text/format.ts';
import { isRedacted, redact } from '../core/text/redaction.ts';
import { findSecrets } from '../core/text/secrets.ts';
import { loadTokenizer, tokenizerName } from '../core/text/token-count.ts';
import { fitToBudget, withTrims } from '../repository/pack/fit-budget.ts';
import { emptyPack, withProposals } from '../repository/pack/proposal.ts';
import { proposePack } from '../repository/pack/propose-pack.ts';
import { searchQuery } from '../repository/pack/search-query.ts';
import type { Repository } from '../repository/repository.ts';
import { indexRepository } from '../repository/search/file-index.ts';
import { suggestFiles } from '../repository/search/suggest-files.ts';
import { printableJson } from './printable.ts';

interface BuildOptions {
  readonly repository?: Repository | undefined;
  readonly budget?: number | undefined;
  readonly to: 'json' | 'markdown';
}

async function trimToBudget(
  pack: Value,
  budget: number,
): Promise<{ readonly pack: Value; readonly messages: readonly string[] }> {
  const { trims, after, fits } = fitToBudget(pack, budget, await loadTokenizer());
  const size = `${formatInteger(after)} tokens (${tokenizerName})`;
  const result = fits
    ? `note: The pack takes ${size} of its budget of ${formatInteger(budget)}.`
    : `warning: The pack still takes ${size}, over its budget of ${formatInteger(budget)}.`;
  return {
    pack: withTrims(pack, trims),
    messages: [...trims.map(({ label }) => `trimmed: ${label}`), result],
  };
}

function inFormOrder(pack: Value): Record<string, Value | undefined> {
  return Object.fromEntries(
    ['version', ...(hints['#']?.first ?? [])].map((name) => [name, memberOf(pack, name)]),
  );
}

/** A new pack with every recommended proposal, and the lines for standard error. */
export async function buildPack(
  source: string,
  { repository, budget, to }: BuildOptions,
): Promise<{ readonly text: string; readonly messages: readonly string[] }> {
  // Reading shortens some lines, and half a secret cannot be recognized.
  const secrets = await findSecrets(source);
  const material = readMaterial(redact(source, secrets));
  const start =
    budget !== undefined && to === 'json' ? { ...emptyPack, budget: { max_tokens: budget } } : emptyPack;
  const suggestions =
    repository && suggestFiles(await indexRepository(repository), searchQuery(material, repository, start));
  const { proposals, leftOut, toWrite } = await proposePack(material, repository, start, suggestions);
  const whole = withProposals(
    start,
    proposals.filter(({ recommended }) => recommended),
  );
  const { pack, messages } =
    budget === undefined ? { pack: whole, messages: [] } : await trimToBudget(whole, budget);
  const text = to === 'json' ? printableJson(inFormOrder(pack)) : printPack(pack);
  return {
    text,
    messages: [
      ...(secrets.length > 0 || (isRedacted(text) && !isRedacted(source))
        ? ['warning: What looks like a secret is redacted. A listed file that holds it is still sent whole.']
        : []),
      ...leftOut.map(({ message }) => `note: ${message}`),
      ...(repository
        ? []
        : ['note: No folder was read. With --root, paths are checked, and files and snippets are added.']),
      ...messages,
      ...(to === 'markdown' ? lostInMarkdown(pack) : []).map(
        ({ path, reason }) => `changed: ${toPointer(path)}: ${reason}`,
      ),
      ...toWrite.map(({ field, message }) => `to write: ${field}: ${message}`),
    ],
  };
}
