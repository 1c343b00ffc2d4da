import { anyOf } from '../../../core/text/any-of.ts';
import { longestMatch, type Line } from './line.ts';
import type { Mention } from './material.ts';
import { isFileInProse, mentionOf } from './paths.ts';

const word = /[^\s`"'“”‘’<>|*,;、，。：（）「」\u3040-\u30ff]+/g;
const blobUrl = /https?:\/\/[^/]+\/\S*?\/blob\/[^/]+\/([^?#)]+)(?:\?[^#]*)?(#L\d+(?:C\d+)?(?:-L?\d+)?)?/;
const lineSuffix = /(?::|#L)(\d{1,9})(?:C\d+)?(?:[-–]L?(\d{1,9})|:\d+)?$/;
const lineAfter = /^[`"'*)]*,? \(?(?:(?:at|on|around) )?lines? (\d{1,9})(?:(?:[-–]| to )(\d{1,9}))?/;
const lineBefore = /\blines? (\d{1,9})(?:(?:[-–]| to )(\d{1,9}))? (?:of|in) [`"'*]*$/i;

/** Takes off the punctuation of a sentence or a link. Brackets inside stay, as in `app/(shop)/[id]/page.tsx`. */
function locationIn(written: string): string {
  const [, path, anchor = ''] = blobUrl.exec(written) ?? [];
  if (path !== undefined) return `https://host/${path}`.replace(/[.:!]+$/, '') + anchor;
  const target = written.replace(/^.*\]\(/, '');
  if (/^\W?[a-z]+:\/\//.test(target)) return '';
  return target.replace(/^[([{@](?![^/]*[)\]]\/)/, '').replace(/::.*|[)\]}.:!?]+$/, '');
}

/** The files that a line of prose names. */
export function mentionsInProse(text: string): Mention[] {
  return Array.from(text.matchAll(word)).flatMap(({ 0: written, index }) => {
    if (written.length > longestMatch || !/\.|file|[A-Z]{6}/.test(written)) return [];
    const location = locationIn(written);
    const suffix = lineSuffix.exec(location);
    const end = index + written.length;
    const [, first, last] =
      suffix ??
      lineAfter.exec(text.slice(end, end + 40)) ??
      lineBefore.exec(text.slice(Math.max(0, index - 40), index)) ??
      [];
    const mention = mentionOf('prose', location.slice(0, suffix?.index), 'Named in the text', first, last);
    const isCode = /[=${}]|\w\(|.@.*\.(?:com|org)$/.test(mention?.path.replace(/\/\$/g, '/') ?? '');
    return mention && !isCode && !/^[A-Z]+$/.test(mention.path) && isFileInProse(mention.path)
      ? [mention]
      : [];
  });
}

/** Takes out the comments that start in prose. One in a code example is a part of the example. */
function withoutComments(lines: readonly Line[]): Line[] {
  const lastEnd = lines.findLastIndex(({ text }) => text.includes('-->'));
  let isOpen = false;
  return lines.map((line, index) => {
    if (!isOpen && (line.role !== 'prose' || index > lastEnd)) return line;
    const text = line.text
      .split(/((?<!`)<!--|-->)/)
      .filter((part) => {
        const isComment = isOpen || part === '<!--';
        isOpen = isComment && part !== '-->';
        return !isComment;
      })
      .join('');
    return { ...line, text };
  });
}

/** What an issue form adds: its ticked boxes and its empty answers. */
const formText =
  /^(?:[-*] \[[xX]\] I(?: have|'ve|'m using| confirm| searched| checked| agree| read)\b|_No response_$)/;
const foldTag = /<\/?(?:details|summary)\b[^<>]*>/g;

/** The labels under which issue templates ask for the problem. */
const descriptionLabels = anyOf(
  /(?:please )?describe (?:the|your) (?:bug|issue|problem|feature|request)/,
  /(?:(?:bug|issue|problem|feature) )?(?:description|summary)/,
  /(?:the )?problem|(?:current|actual) behaviou?r/,
  /what happened|what went wrong|what is the (?:bug|issue|problem)/,
  /is your feature request related to a problem\? please describe/,
);
const descriptionLabel = new RegExp(`^${descriptionLabels}$`, 'i');
const markedLabel = /^(?:#{1,6} |\*\*[^*]+\*\*:?\s*$)/;

function isDescriptionLabel(text: string): boolean {
  return text.length < 100 && descriptionLabel.test(text.replace(/^[^a-z]+|[^a-z]+$/gi, ''));
}

/** A task's start is the pack's title. So an issue that starts with a template's label starts with its description instead. */
function descriptionFirst(lines: readonly string[]): readonly string[] {
  const [first = '', ...rest] = lines;
  const [, label = '', sameLine = ''] = /^([^:]{1,80}:\**) +(\S.*)/.exec(first) ?? [];
  if (isDescriptionLabel(label)) return [sameLine, ...rest];
  const at = lines.findIndex(
    (text, index) => (index === 0 || markedLabel.test(text)) && isDescriptionLabel(text),
  );
  // An issue's own title is plain, or a heading above the template's, or has nothing under it.
  const mark = /^(?:#{2,6} |\*\*)/.exec(first)?.[0];
  const startsWithLabel =
    mark !== undefined &&
    lines[at]?.startsWith(mark) === true &&
    lines.slice(1, at).some((text) => text.trim() !== '');
  if (at !== 0 && !startsWithLabel) return lines;
  const next = lines.findIndex((text, index) => index > at && markedLabel.test(text));
  const end = next < 0 ? lines.length : next;
  const description = lines.slice(at + 1, end);
  if (description.every((text) => text.trim() === '')) return at === 0 ? ['', ...lines.slice(end)] : lines;
  return [...description, '', ...lines.slice(0, at), ...lines.slice(end)];
}

/**
 * What the author wrote, with their code and commands. Headings become labels, because a pack in Markdown would read them as
 * its own sections, and a label with nothing under it goes.
 */
export function proseOf(lines: readonly Line[], strays: ReadonlySet<Line>): string {
  if (!lines.some(({ role, text }) => role === 'prose' && text !== '')) return '';
  const kept = lines.map((line): Line => {
    const { role, text } = line;
    if (role === 'command') return { role, text: text.startsWith('> ') ? '' : text };
    if (role === 'code' || strays.has(line)) return { role, text: /^#+ /.test(text) ? ` ${text}` : text };
    return { role, text: role === 'prose' && !formText.test(text) ? text.replace(foldTag, '') : '' };
  });
  const written = withoutComments(kept).map(({ text }) => text);
  const filled = descriptionFirst(
    written.filter((text, index) => text.trim() !== '' || (written[index - 1] ?? '').trim() !== ''),
  );
  return filled
    .flatMap((text, index) => {
      const [, title] = /^#{1,6} +(.*)/.exec(text) ?? [];
      if (title === undefined) return text;
      if (index === 0 && /^##? /.test(text)) return title;
      const next = filled[index + 1] || filled[index + 2];
      return !next || /^#{1,6} /.test(next) ? [] : /[:?.!]$/.test(title) ? title : `${title}:`;
    })
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
