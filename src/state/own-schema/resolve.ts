import { oncePer } from '../../core/collections/memo.ts';
import { confidenceIn } from '../../core/contract/confidence.ts';
import type { Contract } from '../../core/contract/contract.ts';
import { contractFromSchema } from '../../core/contract/from-schema.ts';
import { createSnapshot, type Snapshot } from '../../core/document/snapshot.ts';
import { json } from '../../core/syntax/json/syntax.ts';
import { yaml } from '../../core/syntax/yaml/syntax.ts';
import { positionFinder } from '../../core/text/lines.ts';
import { withDetectedContract, withSchemaLink, type OpenDocument } from '../document.ts';
import { openSchemas, type Studio } from '../store.ts';
import { sameLink, type SchemaLink } from './link.ts';
import { jsonSchemaContract, topLevelString } from './schema-contract.ts';

/** The documents with their schema links and contracts up to date. One that needs no change keeps its identity. */
export function resolveSchemas(state: Studio): OpenDocument[] {
  const { registry, documents } = state;
  return documents.map((document) => {
    // A document that has not been shown is not parsed, so it only keeps track of the schema that it has.
    const isParsed = !document.contractGuessed;
    const tracked = document.schema && trackedLink(document.schema, state);
    const link = isParsed ? linkByReference(document, tracked, state) : tracked;
    if (!link)
      return document.schema
        ? withDetectedContract(registry, withSchemaLink(registry, document, undefined))
        : document;
    const linked = sameLink(link, document.schema) ? document : { ...document, schema: link };
    return isParsed ? withSchemaContract(linked, state) : linked;
  });
}

function byUid(documents: readonly OpenDocument[], { uid }: SchemaLink): OpenDocument | undefined {
  return documents.find(({ storage }) => storage.uid === uid);
}

/** Follows a schema that is renamed, deleted or opened again. Deleting it leaves a copy in the link. */
function trackedLink(link: SchemaLink, { documents, trash, storage }: Studio): SchemaLink {
  const isReopened = ({ name, snapshot }: OpenDocument): boolean =>
    name === link.name && (link.copy === undefined ? storage.loaded : snapshot.text === link.copy);
  const open = byUid(documents, link);
  const deleted = open ? undefined : byUid(trash, link);
  if (deleted && link.copy === undefined) return { ...link, copy: deleted.snapshot.text };
  const schema = open ?? documents.find(isReopened);
  return schema ? { ...link, name: schema.name, uid: schema.storage.uid, copy: undefined } : link;
}

/** What a document says its schema is, in a YAML modeline or in `$schema`. */
function referenceIn(snapshot: Snapshot): string | undefined {
  const head = snapshot.syntax.id === 'yaml' ? snapshot.text.slice(0, 10_000) : '';
  const modeline = /^[ \t]*#[ \t]*yaml-language-server[ \t]*:[ \t]*\$schema=(\S+)/m.exec(head)?.[1];
  return modeline ?? topLevelString(snapshot, '$schema');
}

/** Draft 4 spells it `id`. */
function idOf({ settled }: OpenDocument): string | undefined {
  return (topLevelString(settled, '$id') ?? topLevelString(settled, 'id'))?.replace(/#$/, '');
}

/** The open schemas that a reference names: by `$id`, or else by file name, where `.json` may be left out. */
function schemasNamedBy(reference: string, schemas: readonly OpenDocument[]): OpenDocument[] {
  const id = reference.replace(/#$/, '');
  // Searching the text first saves parsing every schema.
  const byId = schemas.filter((schema) => schema.settled.text.includes(id) && idOf(schema) === id);
  if (byId.length > 0) return byId;
  const fileName = id.replace(/\?.*/, '').split(/[\\/]/).at(-1)?.replaceAll('%20', ' ');
  const byName = schemas.filter(({ name }) => name === fileName || name === `${fileName}.json`);
  // Many unrelated tools publish a "schema.json", so that name does not outweigh a different `$id`.
  const isCommonName = /^https?:.*\/schema(?:\.json)?$/.test(id);
  return isCommonName ? byName.filter((schema) => idOf(schema) === undefined) : byName;
}

/**
 * The link that the document's own reference asks for, unless the user has chosen. A link lasts as long as its
 * reference does, so renaming a schema or editing its `$id` does not drop it.
 */
function linkByReference(
  { snapshot, name, contract, contractChosen }: OpenDocument,
  current: SchemaLink | undefined,
  state: Studio,
): SchemaLink | undefined {
  const isChosen = current ? current.reference === undefined : contractChosen;
  if (isChosen || snapshot.error || contract === jsonSchemaContract) return current;
  const reference = referenceIn(snapshot);
  if (!reference) return undefined;
  const named = schemasNamedBy(reference, openSchemas(state));
  const kept = current?.reference === reference ? current : undefined;
  const schema = named.at(-1);
  // Just after a reload, the linked schema may not be listed yet.
  if (!schema || (kept && (byUid(named, kept) || isLoading(state)))) return kept;
  // A ruleset stays a ruleset, but a few keys in common with one are no reason to check it as one.
  const detected = state.registry.detect(snapshot, name);
  const base = detected && confidenceIn(detected, snapshot, name) !== 'guess' ? detected.id : undefined;
  return { name: schema.name, uid: schema.storage.uid, base, reference };
}

function isLoading({ storage }: Studio): boolean {
  return !storage.loaded && storage.error === undefined;
}

const parsedCopies = new WeakMap<SchemaLink, Snapshot>();

function schemaSnapshot(link: SchemaLink, { documents, registry }: Studio): Snapshot | undefined {
  if (link.copy === undefined) return byUid(documents, link)?.settled;
  const snapshot =
    parsedCopies.get(link) ??
    createSnapshot(registry.syntaxOf(link.name, link.copy) === 'yaml' ? yaml : json, link.copy);
  parsedCopies.set(link, snapshot);
  return snapshot;
}

/** By the schema's tree, which a syntax error leaves as it was, and then by base and name. */
const contractsOf = oncePer<object, Map<string, Contract>>(() => new Map());

/** Returns undefined if the schema has never parsed. */
export function schemaContract({ parsed }: Snapshot, name: string, base?: Contract): Contract | undefined {
  if (!parsed) return undefined;
  const made = contractsOf(parsed.node);
  const key = `${base?.id} ${name}`;
  const contract = made.get(key) ?? contractFromSchema(parsed.node.value, { name, base });
  made.set(key, contract);
  return contract;
}

function whyUnreadable(name: string, schema: Snapshot | undefined): string | undefined {
  if (!schema) return `The schema ${name} is not open.`;
  if (!schema.error) return undefined;
  const { line } = positionFinder(schema.text)(schema.error.range.from);
  return `The schema ${name} has a syntax error on line ${line}. ${schema.error.message}`;
}

/** While the schema is missing or does not parse, the document keeps the form that it had. */
function withSchemaContract(document: OpenDocument, state: Studio): OpenDocument {
  const link = document.schema;
  const schema = link && schemaSnapshot(link, state);
  if (!link || (!schema && isLoading(state))) return document;
  const made = schema && schemaContract(schema, link.name, state.registry.byId(link.base));
  const contract = made ?? document.contract;
  const schemaProblem = whyUnreadable(link.name, schema);
  return contract === document.contract && schemaProblem === document.schemaProblem
    ? document
    : { ...document, contract, schemaProblem, problems: undefined, checkFailure: undefined };
}
