import type { Check, Contract, Source } from './contract.ts';
import type { Diagnostic, Finding } from './diagnostic.ts';
import { storageAdvice } from '../file/advice.ts';
import type { StoredAs } from '../file/file-encoding.ts';
import { withoutLossySafeFixes } from './fixes/words.ts';
import { positionFinder } from '../text/lines.ts';
import { secretScrubber } from '../text/secret-scrubber.ts';
import { parentOf, toPointer, type Path } from '../document/path.ts';
import { rootLocation } from '../schema/location.ts';
import { misspeltKeys } from '../schema/unknown-keys.ts';
import { unusableSchema } from '../schema/unusable.ts';
import { schemaErrors } from '../schema/validate.ts';
import type { Snapshot } from '../document/snapshot.ts';
import type { Range } from '../document/splice.ts';
import type { Parsed } from '../syntax/syntax.ts';
import { existingPart, indexOfEntry, locate, rangeOf } from '../document/tree.ts';

/**
 * Returns all of a document's diagnostics in source order. The worker and the command line both call this.
 * Without a contract, only the syntax is checked. `path` is where the file is, if that says more than its name.
 */
export async function analyze(
  snapshot: Snapshot,
  contract: Contract | undefined,
  stored?: StoredAs,
  path: string | undefined = stored?.name,
): Promise<Diagnostic[]> {
  const { syntax, text, parsed, error } = snapshot;
  if (error) {
    const repair = error.code === 'syntax/invalid' ? await syntax.repair?.(text) : undefined;
    const fixes = repair ? [repair] : (error.fixes ?? []);
    const position = positionFinder(text)(error.range.from);
    return [withoutLossySafeFixes(snapshot, { ...error, fixes, severity: 'error', path: [], ...position })];
  }
  if (!parsed) return [];
  // The findings of one contract's own syntax say nothing about a text of unknown kind.
  const fromSyntax = contract || !syntax.owner ? syntax.findings(parsed) : [];
  // A user's schema says nothing about which syntax its documents should have.
  const usualSyntax = contract?.source && !contract.source.base ? undefined : contract?.syntaxes[0];
  const source = { syntax: syntax.id, tree: parsed.node, text: parsed.text, path, stored };
  return toDiagnostics(parsed, [
    ...(contract && stored ? await storageAdvice(snapshot, stored, usualSyntax) : []),
    ...fromSyntax,
    ...(contract ? await contractFindings(parsed, source, contract, fromSyntax) : []),
  ]).map((diagnostic) => withoutLossySafeFixes(snapshot, diagnostic));
}

/** Runs one extra check, such as a cross-file check. */
export async function applyCheck(
  { syntax, parsed }: Snapshot,
  { shape }: Contract,
  check: Check,
): Promise<Diagnostic[]> {
  if (!parsed) return [];
  const source = { syntax: syntax.id, tree: parsed.node, text: parsed.text };
  return toDiagnostics(parsed, await check(rootLocation(shape, parsed.node.value), source));
}

/** Finds the range and position of each finding, and sorts them in source order. */
export function toDiagnostics(parsed: Parsed, findings: readonly Finding[]): Diagnostic[] {
  const { text } = parsed;
  const positionOf = positionFinder(text);
  const scrub = secretScrubber(findings.flatMap(({ conceals = [] }) => conceals));
  return findings
    .map(({ code, severity, message, path, fixes = [], range, inName = false, excerpt }) => ({
      code,
      severity,
      message: scrub(message),
      path,
      fixes: fixes.map((fix) => ({ ...fix, title: scrub(fix.title) })),
      range: range ?? narrowTo(text, rangeFor(parsed, path, inName), excerpt),
    }))
    .toSorted((a, b) => a.range.from - b.range.from)
    .map((finding) => ({ ...finding, ...positionOf(finding.range.from) }));
}

async function contractFindings(
  parsed: Parsed,
  source: Source,
  contract: Contract,
  fromSyntax: readonly Finding[],
): Promise<Finding[]> {
  const root = rootLocation(contract.shape, parsed.node.value);
  const { checks, reword = (finding: Finding): Finding => finding } = await contract.loadChecks();
  const spelling = (path: Path): string | undefined => spellingAt(parsed, path);
  const hasBuiltInSchema = !contract.validateOwnSchema || contract.source?.base !== undefined;
  const builtIn = hasBuiltInSchema
    ? schemaErrors(root, await contract.loadValidators(), spelling)
        .flatMap((finding) => reword(finding, root) ?? [])
        .concat(misspeltKeys(root))
    : [];
  const fromSchema = (await contract.validateOwnSchema?.(root, spelling, builtIn)) ?? builtIn;
  if (fromSchema[0]?.code === unusableSchema.id) return fromSchema;
  const fromChecks = await Promise.all(checks.map(async (check) => check(root, source)));
  return withoutFollowUps(parsed, fromSyntax, [...fromSchema, ...fromChecks.flat()]);
}

/** Keeps one message for each mistake: once a key or a value has an error, later findings about it are dropped. */
function withoutFollowUps(
  parsed: Parsed,
  fromSyntax: readonly Finding[],
  findings: readonly Finding[],
): Finding[] {
  const targetKey = ({ path, inName }: Finding): string => `${inName ? 'name' : 'value'} ${toPointer(path)}`;
  const unread = fromSyntax.filter(
    ({ severity, path }) => severity === 'error' && path.length > 0 && !locate(parsed, path),
  );
  const failed = new Map(unread.map((finding) => [targetKey(finding), finding]));
  const withRepeatedKey = new Set(
    fromSyntax
      .filter(({ code }) => code === 'syntax/repeated-key')
      .map(({ path }) => toPointer(parentOf(path))),
  );
  return findings.filter((finding) => {
    const earlier = failed.get(targetKey(finding));
    const isSeparateMistake =
      finding.conceals !== undefined || (finding.excerpt !== undefined && earlier?.excerpt !== undefined);
    if (earlier && !isSeparateMistake) return false;
    if (finding.severity === 'error') failed.set(targetKey(finding), finding);
    return finding.code !== 'schema/too-few' || !withRepeatedKey.has(toPointer(finding.path));
  });
}

function spellingAt(parsed: Parsed, path: Path): string | undefined {
  const positioned = locate(parsed, path);
  if (positioned?.node.kind !== 'number' && positioned?.node.kind !== 'boolean') return undefined;
  const written = parsed.text.slice(positioned.start, positioned.start + positioned.node.length);
  // The source of an alias or of a tagged value is more than the value.
  return /^[\w.+-]+$/.test(written) ? written : positioned.node.spelling;
}

function narrowTo(text: string, range: Range, excerpt: string | undefined): Range {
  if (excerpt === undefined) return range;
  const at = text.slice(range.from, range.to).indexOf(excerpt);
  return at < 0 ? range : { from: range.from + at, to: range.from + at + excerpt.length };
}

/** Returns the range to underline: a whole scalar, or only the key or opening bracket of a container. */
function rangeFor(parsed: Parsed, wanted: Finding['path'], inName: boolean): Range {
  const path = existingPart(parsed.node, wanted);
  const positioned = locate(parsed, path) ?? parsed;
  if (positioned.node.entries.length === 0 && positioned.node.length > 0 && !inName)
    return rangeOf(positioned);
  const owner = locate(parsed, parentOf(path)) ?? parsed;
  const name = path.at(-1);
  const entry = typeof name === 'string' ? owner.node.entries[indexOfEntry(owner.node, name)] : undefined;
  return entry
    ? { from: owner.start + entry.start, to: owner.start + entry.nameEnd }
    : { from: positioned.start, to: Math.min(positioned.start + 1, parsed.text.length) };
}
