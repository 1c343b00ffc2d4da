import type { Finding } from '../../../core/contract/diagnostic.ts';
import { childPlace, labelOf, placeAt, type Place } from '../../../core/schema/location.ts';
import { put } from '../../../core/schema/put.ts';
import { findingAt } from '../../../core/schema/subject.ts';
import { loadTokenizer, tokenizerName } from '../../../core/text/token-count.ts';
import { figure, shorten } from '../../../core/text/format.ts';
import { heaviest, packCost, packText, snippetNames } from '../cost.ts';

export async function overBudget(root: Place): Promise<Finding[]> {
  const limit = placeAt(root, ['budget', 'max_tokens']);
  if (typeof limit.value !== 'number' || !Number.isInteger(limit.value) || limit.value < 1) return [];
  const text = packText(root.value ?? null);
  // A token is at least a byte, so a short pack needs no tokenizer.
  if (new TextEncoder().encode(text.whole).length <= limit.value) return [];
  const countTokens = await loadTokenizer();
  if (countTokens(text.whole) <= limit.value) return [];

  const cost = packCost(text, text.texts.map(countTokens));
  const names = snippetNames(root.value);
  const named = heaviest(cost).map(({ path, tokens }) => {
    const place = placeAt(root, path);
    return `${path.length > 1 ? `the snippet ${shorten(names[Number(path[1])] ?? '', 60)}` : labelOf(place)} (${figure(tokens)})`;
  });
  const raised = Math.ceil(cost.total / 100) * 100;
  const sentence = `the pack takes ${figure(cost.total)} tokens (${tokenizerName}), over its budget of ${figure(limit.value)}. Heaviest: ${named.join(', ')}.`;
  return [
    findingAt(childPlace(root, 'budget'), 'warning', 'pack/over-budget', sentence, [
      { title: `Raise the budget to ${figure(raised)}`, changes: [put(limit, raised)] },
    ]),
  ];
}
