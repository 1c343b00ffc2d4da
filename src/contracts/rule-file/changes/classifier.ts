import type { Delta } from '../../../core/diff/compare.ts';
import {
  changedLocation,
  type ChangeClassification,
  type ChangeClassifier,
} from '../../../core/diff/describe.ts';
import { childLocation, lineage, type SchemaLocation } from '../../../core/schema/location.ts';
import { maxQuotedLength, quote, shorten } from '../../../core/text/format.ts';
import { verbatimNouns } from '../value.ts';
import { classifyHeaderChange } from './header.ts';
import { matching } from './matching.ts';
import { partAt, type Part } from './parts.ts';

const nouns: Readonly<Record<Part['key'], string>> = {
  heading: 'section',
  item: 'rule',
  ...verbatimNouns,
};

/** Such as `section "Testing"`. */
function nameOf({ key, text }: Part): string {
  const words = key === 'code' ? text.replace(/^ *(?:```|~~~).*$/gm, '') : text;
  return key === 'divider' ? 'a divider' : `${nouns[key]} "${shorten(words, 70)}"`;
}

/** The preposition and the heading of the section that a location is in. Empty outside any section. */
function inSection(preposition: string, { parent }: SchemaLocation): string {
  const section = (parent ? lineage(parent) : []).map(partAt).findLast((part) => part?.key === 'heading');
  return section ? ` ${preposition} ${quote(section.text)}` : '';
}

/** Where a part is among its neighbours. */
function beside({ parent, path }: SchemaLocation): string {
  const index = Number(path.at(-1));
  const neighbour = parent && partAt(childLocation(parent, index > 0 ? index - 1 : 1));
  return neighbour ? ` ${index > 0 ? 'after' : 'before'} ${nameOf(neighbour)}` : '';
}

function destination({ before, after }: Delta): string {
  const owner = after.parent?.parent && partAt(after.parent.parent);
  const former = before.parent?.parent && partAt(before.parent.parent);
  const [from, to] = [inSection('from', before), inSection('to', after)];
  const staysInSection = inSection('from', after) === from;
  if (owner?.key === 'item') return ` under ${nameOf(owner)}${staysInSection ? '' : inSection('in', after)}`;
  if (former?.key === 'item' && staysInSection) return ` out of ${nameOf(former)}`;
  return `${from}${to || ' to the top level'}`;
}

function describeEdit({ before, after }: Delta): string | undefined {
  const [old, now] = [before, after].map(({ parent }) => parent && partAt(parent));
  if (!old || !now || !after.parent) return undefined;
  if (now.key === 'heading') return `Renamed section ${quote(old.text)} to ${quote(now.text)}`;
  const where = inSection('in', after.parent);
  // Longer texts are shown beside the message.
  return Math.max(old.text.length, now.text.length) > maxQuotedLength
    ? `Changed ${nameOf(now)}${where}`
    : `Changed ${nouns[now.key]} ${quote(old.text)} to ${quote(now.text)}${where}`;
}

function describeChange(delta: Delta): string | undefined {
  const { kind, before, after } = delta;
  if (kind === 'changed') return describeEdit(delta);
  const part = partAt(changedLocation(delta));
  if (!part) return undefined;
  if (kind === 'added') return `Added ${nameOf(part)}${inSection('to', after)}`;
  if (kind === 'removed') return `Removed ${nameOf(part)}${inSection('from', before)}`;
  if (kind === 'moved') return `Moved ${nameOf(part)}${destination(delta)}`;
  return `Moved ${nameOf(part)}${beside(after)}${part.key === 'heading' ? '' : inSection('in', after)}`;
}

function classify(delta: Delta): ChangeClassification {
  return delta.after.path[0] === 'frontMatter'
    ? classifyHeaderChange(delta)
    : { message: describeChange(delta) };
}

export const classifyChange: ChangeClassifier = Object.assign(classify, { matching });
