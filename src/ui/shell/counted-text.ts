import type { Contract } from '../../core/contract/contract.ts';
import type { Parsed } from '../../core/syntax/syntax.ts';

/** The text whose tokens the status bar counts. A document that has never parsed has none. */
export async function countedText(
  preview: Contract['preview'],
  parsed: Parsed | undefined,
): Promise<string | undefined> {
  return parsed && preview(parsed.node.value, parsed);
}
