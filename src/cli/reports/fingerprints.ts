/** A line's hash covers this many characters from its start, not counting spaces and tabs. */
const windowSize = 100;
const multiplier = 37n;
const endOfFile = '\uffff';

/**
 * The `primaryLocationLineHash` of each line, by which GitHub code scanning follows an alert as lines move. Its upload
 * action calculates the same values, and warns about any that differ.
 */
export function lineHashes(text: string): string[] {
  const characters = text.replace(/[ \t]/g, '') + endOfFile;
  const codeAt = (offset: number): bigint => BigInt(characters.charCodeAt(offset) || 0);
  const leavingWeight = BigInt.asUintN(64, multiplier ** BigInt(windowSize));
  const occurrences = new Map<bigint, number>();
  const hashes: string[] = [];
  let hash = 0n;
  for (let start = 1 - windowSize; start < characters.length; start += 1) {
    hash = BigInt.asUintN(
      64,
      hash * multiplier + codeAt(start + windowSize - 1) - leavingWeight * codeAt(start - 1),
    );
    if (start !== 0 && characters[start - 1] !== '\n') continue;
    occurrences.set(hash, (occurrences.get(hash) ?? 0) + 1);
    hashes.push(`${hash.toString(16)}:${occurrences.get(hash)}`);
  }
  return hashes;
}
