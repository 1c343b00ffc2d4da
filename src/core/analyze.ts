import type { Contract } from './contract.ts';
import type { Diagnostic, Finding } from './diagnostic.ts';
import { positionFinder } from './lines.ts';
import { parentOf, toPointer } from './path.ts';
import { repeatedKeys } from './repeated-keys.ts';
import { rootPlace } from './schema/place.ts';
import { misspeltKeys } from './schema/unknown-keys.ts';
import { schemaErrors } from './schema/validate.ts';
import type { Snapshot } from './snapshot.ts';
import type { Range } from './splice.ts';
import type { Parsed } from './syntax.ts';
import { existingPart, indexOfEntry, locate, rangeOf } from './tree.ts';

/**
 * Everything that is wrong with a text, in the order of the text. The worker and the command line both
 * call this. Without a contract, only the syntax is checked.
 */
export function analyze(
  { syntax, text, parsed, error }: Snapshot,
  contract: Contract | undefined,
): Diagnostic[] {
  const positionOf = positionFinder(text);
  if (error) return [{ fixes: [], ...error, severity: 'error', path: [], ...positionOf(error.range.from) }];
  if (!parsed) return [];
  return [...repeatedKeys(syntax, parsed), ...(contract ? contractFindings(parsed, contract) : [])]
    .map(({ inName = false, fixes = [], ...finding }) => ({
      ...finding,
      fixes,
      range: finding.range ?? rangeFor(parsed, finding, inName),
    }))
    .toSorted((a, b) => a.range.from - b.range.from)
    .map((finding) => ({ ...finding, ...positionOf(finding.range.from) }));
}

function contractFindings(parsed: Parsed, contract: Contract): Finding[] {
  const root = rootPlace(contract.shape, parsed.node.value);
  const rejected = schemaErrors(root, contract.validators).flatMap(
    (finding) => contract.reword(finding, root) ?? [],
  );
  const advised = [...misspeltKeys(root), ...contract.checks.flatMap((check) => check(root))];

  // One mistake gives one message: once a name or a value has an error, nothing more is said of it.
  const failed = new Set<string>();
  return [...rejected, ...advised].filter(({ path, inName, severity }) => {
    const spot = `${inName ? 'name' : 'value'} ${toPointer(path)}`;
    if (failed.has(spot)) return false;
    if (severity === 'error') failed.add(spot);
    return true;
  });
}

/** A scalar is marked itself. A container is marked by its key or its bracket, not for pages on end. */
function rangeFor(parsed: Parsed, finding: Pick<Finding, 'path'>, inName: boolean): Range {
  const path = existingPart(parsed.node, finding.path);
  const placed = locate(parsed, path) ?? parsed;
  if (placed.node.entries.length === 0 && !inName) return rangeOf(placed);
  const owner = locate(parsed, parentOf(path)) ?? parsed;
  const name = path.at(-1);
  const entry = typeof name === 'string' ? owner.node.entries[indexOfEntry(owner.node, name)] : undefined;
  return entry
    ? { from: owner.start + entry.start, to: owner.start + entry.nameEnd }
    : { from: placed.start, to: placed.start + 1 };
}
