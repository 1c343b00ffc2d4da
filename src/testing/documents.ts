import { readFileSync } from 'node:fs';
import { analyze } from '../core/analyze.ts';
import { json } from '../core/json/syntax.ts';
import { toPointer } from '../core/path.ts';
import { applyChanges, createSnapshot } from '../core/snapshot.ts';

export const exampleText = (file) =>
  readFileSync(new URL(`../../public/examples/${file}`, import.meta.url), 'utf8');

export const example = (file) => JSON.parse(exampleText(file));

export const snapshotOf = (document) =>
  createSnapshot(json, typeof document === 'string' ? document : JSON.stringify(document, undefined, 2));

export const edited = (document, ...changes) => applyChanges(snapshotOf(document), changes).snapshot.text;

export const diagnose = (contract, document) => analyze(snapshotOf(document), contract);

/** Each diagnostic as [code, pointer, message]. */
export const problems = (contract, document) =>
  diagnose(contract, document).map(({ code, path, message }) => [code, toPointer(path), message]);

/** An example after `change` has had its way with it. */
export function altered(file, change) {
  const document = example(file);
  change(document);
  return document;
}
