import { contracts } from '../contracts/index.ts';
import { Registry } from '../core/contract/registry.ts';
import { UnreadableFile } from '../core/file/codec.ts';
import type * as Api from './api.d.ts';
import { converted } from './convert.ts';
import {
  analysisOf,
  check,
  DocumentError,
  load,
  parsedDocumentOf,
  unreadable,
  type ParsedDocument,
} from './document.ts';
import { previewOf } from './preview.ts';

export { DocumentError };

const registry = new Registry(contracts);

export const analyze: typeof Api.analyze = async (input, options = {}) => {
  try {
    return analysisOf(await check(await load(registry, input, options.file, options.contract)));
  } catch (error) {
    if (error instanceof UnreadableFile) return analysisOf(unreadable(options.file ?? '-', error));
    throw error;
  }
};

async function sound(input: Api.Input, { file, contract }: Api.Options): Promise<ParsedDocument> {
  const loaded = await load(registry, input, file, contract).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? DocumentError.of(unreadable(file ?? '-', error)) : error;
  });
  const result = await check(loaded);
  const usable = parsedDocumentOf(loaded, result);
  if (!usable) throw DocumentError.of(result);
  return usable;
}

export const convert: typeof Api.convert = async (input, options) =>
  converted(await sound(input, options), options.to);

export const preview: typeof Api.preview = async (input, options = {}) =>
  (
    await previewOf(await sound(input, options), {
      decision: options.decision,
      params: new Map(Object.entries(options.params ?? {})),
    })
  ).text;
