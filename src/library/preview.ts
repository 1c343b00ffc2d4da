import { blankNote, requestFor, resolveArguments } from '../contracts/catalog/request.ts';
import { decisionsOf } from '../contracts/catalog/decisions.ts';
import { nearMiss } from '../core/text/near-miss.ts';
import { memberOf, type Value } from '../core/document/value.ts';
import { either, inSentence, quote } from '../core/text/format.ts';
import { DocumentError, type ParsedDocument } from './document.ts';

export type Typed = ReadonlyMap<string, string>;

interface Preview {
  readonly text: string;
  /** What a person should know about it. */
  readonly note?: string;
}

export async function previewOf(
  { contract, parsed }: ParsedDocument,
  decision: string | undefined,
  params: Typed,
): Promise<Preview> {
  if (contract.id === 'catalog') return request(parsed.node.value, decision, params);
  const text = await contract.preview(parsed.node.value);
  if (text === undefined) throw new DocumentError(`A ${inSentence(contract.title)} has no preview.`);
  if (decision !== undefined || params.size > 0)
    throw new DocumentError('A decision and its parameters are for decision catalogs.');
  return { text };
}

function request(root: Value, asked: string | undefined, params: Typed): Preview {
  const ids = Object.keys(decisionsOf(root));
  const id = asked ?? (ids.length === 1 ? ids[0] : undefined);
  if (id === undefined || !ids.includes(id)) {
    const meant = id === undefined ? undefined : nearMiss(id, ids);
    const advice =
      meant === undefined
        ? `Name ${either(ids.slice(0, 20).map(quote))} as the decision.`
        : `Did you mean ${quote(meant)}?`;
    throw new DocumentError(
      `${id === undefined ? 'This catalog has several decisions.' : `There is no decision ${quote(id)}.`} ${advice}`,
    );
  }
  const decision = memberOf(decisionsOf(root), id);
  const { values, errors } = resolveArguments(decision, params);
  if (errors.length > 0) throw new DocumentError(errors.map(({ message }) => message).join(' '));
  return {
    text: `${JSON.stringify(requestFor(root, id, values), undefined, 2)}\n`,
    note: blankNote(decision, values),
  };
}
