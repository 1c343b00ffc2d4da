import type { Contract } from '../core/contract/contract.ts';
import { hasConventionalName, isCompound, topLevelNames } from '../core/contract/detection.ts';
import {
  childLocation,
  fits,
  itemLocations,
  rootLocation,
  type SchemaLocation,
} from '../core/schema/location.ts';
import { anything } from '../core/schema/shape.ts';
import { meantKey } from '../core/schema/unknown-keys.ts';
import { currentTree, type Snapshot } from '../core/document/snapshot.ts';
import { isObject } from '../core/document/value.ts';

/**
 * How sure it is that a document is of the contract detected for it. A folder run reports a `likely` document and
 * passes over a `guess`. Only a `certain` one is fixed automatically.
 */
export type Confidence = 'certain' | 'likely' | 'guess';

interface Evidence {
  /** How many of these keys are at the top level. */
  readonly countKeys: (...keys: readonly string[]) => number;
  /** Whether a key that matches the pattern is at any depth, even in a text that does not parse. */
  readonly mentions: (key: string, value?: string) => boolean;
}

/** For each contract, combinations of keys that other formats seldom have. */
const signatures: Readonly<Record<string, (evidence: Evidence) => boolean>> = {
  ruleset: ({ countKeys, mentions }) =>
    countKeys('globalPrinciples', 'phases') === 2 ||
    countKeys('contractVersion', 'profile', 'globalPrinciples', 'phases') >= 3 ||
    (mentions('rules|globalPrinciples') &&
      mentions('summary') &&
      mentions('severity', 'critical|required|recommended') &&
      mentions('steps|contractVersion')),
  pack: ({ countKeys }) =>
    countKeys('task', 'goal', 'constraints', 'expected_output') === 4 ||
    (countKeys('relevant_files', 'relevant_snippets', 'repo_rules', 'observed_errors') > 0 &&
      countKeys('task', 'goal', 'constraints', 'relevant_files', 'expected_output') >= 3),
  catalog: ({ countKeys, mentions }) =>
    countKeys('decisions') === 1 &&
    (mentions('type', 'noul') ||
      mentions('\\$schema', '\\S*decision-catalog') ||
      [
        mentions('type', 'choice|score|bool(?:ean)?|yes.?no'),
        mentions('instructions|question'),
        mentions('criteria'),
        mentions('fallback|minConfidence'),
      ].filter(Boolean).length >= 2),
};

const packTitle = /^\s*# Context Pack[ \t]*$/im;

/** True for a guess that may well be a badly broken document: it has most of the required keys, or a pack's title. */
export function isBorderline({ shape }: Contract, snapshot: Snapshot): boolean {
  if (snapshot.syntax.id === 'markdown') return packTitle.test(withoutExamples(snapshot.text));
  const names = topLevelNames(snapshot);
  const required = shape.schema.required ?? [];
  return required.filter((name) => names.includes(name)).length > required.length / 2;
}

export function confidenceIn(contract: Contract, snapshot: Snapshot, fileName: string): Confidence {
  const isMarkdown = snapshot.syntax.id === 'markdown';
  const text = isMarkdown ? withoutExamples(snapshot.text) : snapshot.text;
  const root = rootLocation(contract.shape, currentTree(snapshot)?.node.value);
  const written = isMarkdown ? sectionNames(text) : topLevelNames(snapshot);
  const names = new Set(written.map((name) => meantKey(root, name) ?? name));
  const evidence: Evidence = {
    countKeys: (...keys) => keys.filter((key) => names.has(key)).length,
    mentions: (key, value) =>
      new RegExp(
        `(?<![\\w-])(?:${key})["'’”]?\\s*:${value === undefined ? '' : `\\s*["'‘“]?(?:${value})\\b`}`,
        'i',
      ).test(text),
  };
  const { properties, schema } = contract.shape;
  const required = schema.required ?? [];
  const known = [...names].filter((name) => properties.has(name));
  const { matched, mistyped, unknown } =
    isMarkdown || root.value === undefined
      ? { matched: known.length, mistyped: 0, unknown: names.size - known.length }
      : compareWithSchema(root);
  const [declared, foreign] = [matched + mistyped, mistyped + unknown];
  // A translation file or a data set can have any few keys, but they are lost among its own.
  const hasSignature = signatures[contract.id]?.(evidence) === true;
  if (hasSignature && declared > 2 * unknown) return 'certain';

  const hasMostKeys = evidence.countKeys(...required) > required.length / 2;
  // Any format has a version.
  const telling = known.filter((name) => name !== 'version');
  const hasTellingKeys =
    telling.length >= 2 &&
    (telling.some(isCompound) ||
      (foreign === 0 && telling.filter((name) => required.includes(name)).length >= 2));
  const resembles =
    (hasSignature && declared > unknown) || ((hasMostKeys || hasTellingKeys) && matched > 2 * foreign);
  const labelled =
    hasConventionalName(contract, fileName) ||
    (isMarkdown && packTitle.test(text) && (known.length > 0 || names.size === 0));
  if (resembles && labelled) return 'certain';
  return resembles || labelled ? 'likely' : 'guess';
}

/** A page that explains packs shows one in a code block. A block that is the whole text is the document itself. */
function withoutExamples(markdown: string): string {
  if (/^\s*(?:```|~~~)/.test(markdown)) return markdown;
  return markdown.replace(/^(`{3,}|~{3,}).*\n[^]*?(?:^\1.*|$(?![^]))/gm, '');
}

function sectionNames(markdown: string): string[] {
  return Array.from(markdown.matchAll(/^## (.*)/gm), ([, name = '']) => name.trim());
}

/** Counts the distinct keys at any depth: declared with that kind of value, declared with another, and not declared. */
function compareWithSchema(root: SchemaLocation): Record<'matched' | 'mistyped' | 'unknown', number> {
  const [matched, mistyped, unknown] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const visit = (location: SchemaLocation): void => {
    const { value, shape } = location;
    const members = isObject(value) ? Object.keys(value).map((name) => childLocation(location, name)) : [];
    for (const child of [...members, ...itemLocations(location)]) {
      const name = String(child.path.at(-1));
      if (child.declared === anything) {
        if (shape.properties.size > 0 && meantKey(location, name) === undefined) unknown.add(name);
      } else if (fits(child)) {
        if (shape.properties.has(name)) matched.add(child.declared.pointer);
        visit(child);
      } else {
        mistyped.add(child.declared.pointer);
        // In a list written for a map, or the reverse, the entries still show whose they are.
        const { rest } = child.shape;
        if (rest && typeof child.value === 'object')
          for (const entry of Object.values(child.value ?? {}))
            if (isObject(entry)) visit(rootLocation(rest, entry));
      }
    }
  };
  visit(root);
  return { matched: matched.size, mistyped: mistyped.size, unknown: unknown.size };
}
