import { createFinding, infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Finding } from '../../../core/contract/diagnostic.ts';
import { count, formatInteger, quote } from '../../../core/text/format.ts';
import { lineEndAt, positionFinder } from '../../../core/text/lines.ts';
import type { Limit } from '../../../repository/agents/agent.ts';
import { findingOn, type Subject } from './subject.ts';

export const sizeCodes = {
  pastLimit: warningCode(
    'rule-file/past-limit',
    'An agent stops reading before the end: Codex by default at 32,768 bytes, Windsurf at 12,000 characters. The message says what is lost.',
  ),
  long: infoCode(
    'rule-file/long',
    'The file has more lines than its agent’s vendor advises: 200 for CLAUDE.md, 500 for a skill or a Cursor rule.',
  ),
};

const maxNamedSections = 5;
const byteOrderMarkBytes = 3;

function utf8Length(character: string): number {
  if (character.length > 1) return 4;
  const code = character.charCodeAt(0);
  return code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
}

/** The size of the file as it is stored, and the offset of the first character past the limit, if there is one. */
export function measure(
  { text, stored }: Pick<Subject, 'text' | 'stored'>,
  { size, unit }: Limit,
): { total: number; cut: number | undefined } {
  let total = unit === 'bytes' && stored?.byteOrderMark ? byteOrderMarkBytes : 0;
  let [offset, cut]: [number, number | undefined] = [0, undefined];
  for (const character of text) {
    if (unit === 'lines') total += offset === 0 || text[offset - 1] === '\n' ? 1 : 0;
    else if (character === '\n' && stored?.isCrlf) total += 2;
    else total += unit === 'bytes' ? utf8Length(character) : 1;
    if (total > size && character.trim() !== '') cut ??= offset;
    offset += character.length;
  }
  return { total, cut };
}

function describeLoss({ text, parts }: Subject, cut: number): string {
  const past = parts.filter(({ to }) => to > cut);
  const items = past.filter(({ kind }) => kind === 'item').length;
  const headings = past.filter(({ kind }) => kind === 'heading').map(({ value }) => quote(value));
  const more = headings.length - maxNamedSections;
  const named =
    headings.slice(0, maxNamedSections).join(', ') + (more > 0 ? ` and ${formatInteger(more)} more` : '');
  const contents = [
    ...(items > 0 ? [count(items, 'rule')] : []),
    ...(headings.length > 0 ? [`the ${headings.length > 1 ? 'sections' : 'section'} ${named}`] : []),
  ].join(' and ');
  const line = formatInteger(positionFinder(text)(cut).line);
  return `The text from line ${line} on is lost${contents && `, with ${contents}`}.`;
}

/** Returns a sentence, with a space before it, on the setting that changes a limit. Empty if there is none. */
export function describeSetting({ setting, isConfigured }: Limit): string {
  if (!setting) return '';
  const where = `${setting.key} in ${setting.file}`;
  return isConfigured
    ? ` The limit is set by ${where}.`
    : ` This is the default limit, which ${where} can raise.`;
}

export function sizeLimits(subject: Subject): Finding[] {
  return subject.readers.flatMap(({ agent, limit }) => {
    if (!limit) return [];
    const { total, cut } = measure(subject, limit);
    if (cut === undefined) return [];
    const range = { from: cut, to: lineEndAt(subject.text, cut) };
    const [has, most] = [`This file has ${formatInteger(total)} ${limit.unit}`, formatInteger(limit.size)];
    if (!limit.enforced) {
      const message = `${has}, and at most ${most} are advised for ${agent.name}. All of it is still read.`;
      return createFinding(sizeCodes.long, { message, path: [], range: { from: 0, to: 0 } });
    }
    const sharing = limit.shared ? ' Files in the folders above count towards the same limit.' : '';
    const message = `${has}, and ${agent.name} stops reading at ${most}. ${describeLoss(subject, cut)}${describeSetting(limit)}${sharing}`;
    return findingOn(subject, sizeCodes.pastLimit, range, message);
  });
}
