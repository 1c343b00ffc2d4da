import type { ValueObject } from '../../core/value.ts';
import { fileMembers } from './markdown/members.ts';
import { otherMarker } from './markdown/unread.ts';

/** A file for each line such as `src/a.ts:10-40`, as the pack's own Markdown, a search or a stack trace writes it. */
export function filesIn(text: string): ValueObject[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap(severalPaths)
    .flatMap((line): ValueObject[] => {
      const words = quotedIfSpaced(
        line
          .replace(otherMarker, '')
          .trim()
          .replace(
            /#L(\d+)(?:-L?(\d+))?(?=\s|$)/,
            (_link: string, first: string, last: string = first) => `:${first}-${last}`,
          )
          .replace(/^(\S+?:\d+):\d+:?(?=\s|$)/, '$1'),
      );
      if (words === '') return [];
      const members = fileMembers({ text: words, from: 0, to: words.length, fenced: false });
      return [Object.fromEntries(members.map(({ name, value }) => [name, value]))];
    });
}

/** "docs/My Notes.md" is one path, and not a path with a reason. */
function quotedIfSpaced(words: string): string {
  const isOnePath =
    /^[^`]+\.\w{1,8}(?::\d+(?:-\d+)?)?$/.test(words) &&
    !/\.\w{1,8}(?::[\d-]+)?:?\s|\s(?:—|--?)\s/.test(words);
  return isOnePath ? `\`${words}\`` : words;
}

/** A line that holds nothing but paths, with spaces or commas between them, counts as a line for each. */
function severalPaths(line: string): string[] {
  const parts = line.trim().split(/,?\s+/);
  return parts.every((part) => /^[^`]+\.\w{1,8}(?::\d+(?:-\d+)?)?$/.test(part)) ? parts : [line];
}
