import { Refusal } from '../../../core/document/edit.ts';
import { isObject, memberOf, textOf, type Value, type ValueObject } from '../../../core/document/value.ts';
import { defaultFormat } from '../../../core/syntax/yaml/layout.ts';
import { inlineText } from '../../../core/syntax/yaml/scalars.ts';
import type { FileKindId } from '../../../repository/agents/agent.ts';
import { kindTitles, likelyKind } from '../../rule-file/kinds.ts';
import { editKeys } from '../../rule-file/markdown/front-matter-keys.ts';
import { readKeys } from '../../rule-file/markdown/front-matter.ts';

/** What a ruleset's metadata says of the rule file that it was made from. */
export interface Source {
  readonly kind: FileKindId;
  /** Absent if the file had no header. A header that cannot be read as keys is its text. */
  readonly header: Value | undefined;
  /** The header as it was written, or the empty string. `header` wins where they differ. */
  readonly lines: string;
}

function isKind(name: string): name is FileKindId {
  return Object.hasOwn(kindTitles, name);
}

export function sourceOf(root: Value): Source | undefined {
  const metadata = memberOf(root, 'metadata');
  const [kind, header] = [textOf(metadata, 'sourceKind'), memberOf(metadata, 'frontMatter')];
  if (!isKind(kind) && !isObject(header)) return undefined;
  return {
    kind: isKind(kind) ? kind : likelyKind('', header),
    header,
    lines: textOf(metadata, 'frontMatterText'),
  };
}

/** The source, if its header belongs in a file of this kind. */
export function sourceOfKind(root: Value, kind: FileKindId): Source | undefined {
  const source = sourceOf(root);
  // Outside its folder, a file with only a name and a description may be either a skill or a subagent.
  const mayBeEither =
    source?.kind === 'plain' && ['name', 'description'].every((key) => textOf(source.header, key) !== '');
  return source?.kind === kind || (mayBeEither && (kind === 'skill' || kind === 'subagent'))
    ? source
    : undefined;
}

export function keysOf(source: Source | undefined): ValueObject {
  return isObject(source?.header) ? source.header : {};
}

export function withoutKeys(keys: ValueObject, ...names: readonly string[]): ValueObject {
  return Object.fromEntries(Object.entries(keys).filter(([name]) => !names.includes(name)));
}

function yamlText(text: string): string {
  if (/[\p{Cc}\u2028\u2029]/u.test(text)) return JSON.stringify(text);
  // YAML 1.1 readers, which are common, would take these for booleans.
  return inlineText(text, /^(?:y|n|yes|no|on|off)$/i.test(text) ? '"' : '', false, defaultFormat);
}

function keyLine([name, value]: readonly [string, Value]): string {
  const key = /^[\w-]+$/.test(name) ? name : JSON.stringify(name);
  if (value === null) return `${key}:\n`;
  // Cursor takes the rest of this line as it stands, so quotes would become part of the patterns.
  if (name === 'globs' && typeof value === 'string' && /^.+$/.test(value)) return `${key}: ${value}\n`;
  if (typeof value === 'string') return `${key}: ${yamlText(value)}\n`;
  if (Array.isArray(value) && value.length > 0)
    return `${key}:\n${value.map((item) => `  - ${JSON.stringify(item)}\n`).join('')}`;
  return `${key}: ${JSON.stringify(value)}\n`;
}

/** The lines between a header's two "---". Keys that `written` already has right keep their text and comments. */
export function headerLines(header: Value, written: string = ''): string {
  if (typeof header === 'string') return `${header}\n`;
  if (!isObject(header)) return '';
  if (written.endsWith('\n') && !/^---\s*$/m.test(written) && readKeys(written)) {
    try {
      return editKeys(written, { op: 'set', path: [], value: header });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return Object.entries(header).map(keyLine).join('');
}

/** A file's front matter and the blank line after it, or the empty string if it has no keys. */
export function frontMatter(header: Value | undefined, written?: string): string {
  const lines = header === undefined ? '' : headerLines(header, written);
  return lines === '' ? '' : `---\n${lines}---\n\n`;
}
