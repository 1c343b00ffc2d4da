import { textOf, type Value } from '../../../../core/document/value.ts';
import { toLf } from '../../../../core/file/line-ends.ts';
import { quote } from '../../../../core/text/format.ts';
import { findHeader } from '../../../rule-file/markdown/front-matter.ts';
import { withLeadInsApart } from '../../import/lead-ins.ts';
import { labels, severityLabel } from '../labels.ts';
import { readStamp } from '../stamp.ts';
import type { ExportedFile, ExportStyle, Target } from '../target.ts';
import { targets } from '../targets/index.ts';
import { toolNamesOf } from '../tool-names.ts';
import { partsUnder, nameMembers } from '../../structure.ts';
import { blocksOf, keyOf, unwrapped } from './blocks.ts';
import { carryBlocks } from './carry.ts';
import { withCurrentLists } from './format-1.ts';
import { carryHeader, changedKeys } from './header.ts';
import { pairBlocks } from './pairing.ts';

/** An edit that has no place in the ruleset. */
export interface LeftOut {
  /** In the edited file. Absent for what was removed from it. */
  readonly line?: number;
  readonly message: string;
  readonly text?: string;
}

export interface HandEdits {
  /** The ruleset with every edit that can be carried back. */
  readonly withEdits: Value;
  readonly leftOut: readonly LeftOut[];
}

interface Export extends ExportedFile {
  readonly target: Target;
  readonly style: ExportStyle;
}

function filesOf(ruleset: Value, target: Target, style: ExportStyle): readonly ExportedFile[] {
  return target.write(ruleset, { tools: toolNamesOf(ruleset), style }).files;
}

function baseName(path: string): string | undefined {
  return path.split(/[\\/]/).at(-1);
}

/** Of all the files that the ruleset exports, the one that the edited file is closest to. */
function closestExport(ruleset: Value, name: string, text: string): Export | undefined {
  const styles: ExportStyle[] = readStamp(text) ? ['released'] : ['plain', 'released'];
  const mayBeSubagent = findHeader(text) !== undefined && /^name:/m.test(text);
  const all = targets
    .filter(({ mapsTools }) => mayBeSubagent || !mapsTools)
    .flatMap((target) =>
      styles.flatMap((style) => filesOf(ruleset, target, style).map((file) => ({ ...file, target, style }))),
    );
  const named = all.filter(({ path }) => baseName(path) === baseName(name));
  const lines = new Set(text.split('\n'));
  const scored = (named.length > 0 ? named : all).map((file) => {
    const own = new Set(file.text.split('\n'));
    return { file, distance: own.size + lines.size - 2 * [...own].filter((line) => lines.has(line)).length };
  });
  return scored.toSorted((a, b) => a.distance - b.distance)[0]?.file;
}

/** True if a file has this ruleset's stamp or, without a stamp, at least half of its headings and rules. */
export function looksExported(ruleset: Value, text: string): boolean {
  const stamp = readStamp(text);
  if (stamp) return stamp.settings.get('profile') === textOf(ruleset, 'profile');
  const parts = partsUnder(ruleset);
  const sample = parts.filter((_, index) => index % Math.ceil(parts.length / 100) === 0);
  const words = unwrapped(text);
  const headings = text
    .split('\n')
    .filter((line) => line.startsWith('#'))
    .map(unwrapped);
  const found = sample.filter(({ kind, value }) => {
    const name = unwrapped(textOf(value, nameMembers[kind]));
    return (
      name !== '' &&
      (kind === 'rule' ? words.includes(name) : headings.some((line) => line.endsWith(` ${name}`)))
    );
  });
  return found.length > 0 && 2 * found.length >= sample.length;
}

/** Export adds or drops these labels by its own rules, so they are no difference. */
function keyWithoutLabel(text: string): string {
  return keyOf(text).replace(severityLabel, '').replace(`**${labels.notes}:** `, '');
}

/** The plain style has this sentence only while the ruleset is a process, so keeping it is no edit. */
function withoutStaleOrder(edited: string, exported: string): string {
  return edited.replace(/^Work through the (?:phases|steps) in order\.$/m, (line) =>
    exported.includes(line) ? line : '',
  );
}

/** How a file still differs from the export of the ruleset that has its edits. */
function remainingEdits(exported: string, edited: string): LeftOut[] {
  const blocks = blocksOf(withoutStaleOrder(edited, exported), keyWithoutLabel);
  const fresh = blocksOf(exported, keyWithoutLabel);
  const ids = new Set(fresh.map(({ id }) => id));
  const { originalOf, moved, removed } = pairBlocks(fresh, blocks);
  const inHeader = changedKeys(exported, edited).map((key) => ({
    line: 1,
    message: key === '' ? 'The header cannot be read' : `The header’s ${quote(key)} was changed`,
  }));
  const inBody = blocks.flatMap((block): LeftOut | [] => {
    const old = originalOf.get(block);
    const message = !old ? 'Added' : old.key !== block.key ? 'Changed' : moved.has(block) && 'Moved';
    if (message) return { line: block.line, message, text: block.text };
    return old?.id && block.id && !ids.has(block.id)
      ? {
          line: block.line,
          message: `The id ${quote(old.id)} was changed. Rename it in the ruleset`,
          text: block.text,
        }
      : [];
  });
  return [...inHeader, ...inBody, ...removed.map(({ text }) => ({ message: 'Removed', text }))];
}

/**
 * Compares a file with a fresh export of the ruleset, and carries only the differences over, so all that the file
 * never held stays. The result is exported again, and whatever still differs is reported.
 */
export function handEditsIn(ruleset: Value, name: string, file: string): HandEdits {
  const text = withCurrentLists(toLf(file).replace(/^\ufeff/, ''));
  const stamp = readStamp(file);
  const fresh = stamp?.intact ? undefined : closestExport(ruleset, name, text);
  if (!fresh || fresh.text === text) return { withEdits: ruleset, leftOut: [] };
  const { target, style, path } = fresh;
  if (target.mapsTools) {
    const message =
      'A subagent repeats text from several parts of the ruleset, so its edits are not carried back';
    const edits = remainingEdits(fresh.text, text);
    return { withEdits: ruleset, leftOut: edits.length > 0 ? [{ message }, ...edits] : [] };
  }

  const write = (value: Value): string => filesOf(value, target, style)[0]?.text ?? '';
  const withHeader = carryHeader(ruleset, text, path, write);
  const exported = write(withHeader);
  const { text: edited, sourceLine } = withLeadInsApart(text);
  const withEdits = carryBlocks(
    withHeader,
    blocksOf(withLeadInsApart(exported).text),
    blocksOf(withoutStaleOrder(edited, exported)),
  );
  const leftOut = remainingEdits(withLeadInsApart(write(withEdits)).text, edited).map((edit) =>
    edit.line === undefined ? edit : Object.assign(edit, { line: sourceLine(edit.line) }),
  );
  return { withEdits, leftOut };
}
