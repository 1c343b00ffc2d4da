import { useEffect, useMemo, useState } from 'react';
import { linesOf } from '../../../contracts/pack/ranges.ts';
import { matcher } from '../../../core/schema/search.ts';
import { baseName } from '../../../core/syntax/file-names.ts';
import { count } from '../../../core/text/format.ts';
import { textAt, type Attached } from './code-files.ts';

export interface Hit {
  readonly path: string;
  /** For a match in the text: the number of the line, and the start of its text. */
  readonly line?: number;
  readonly excerpt?: string;
}

export interface FileSearch {
  readonly hits: readonly Hit[];
  readonly searching: boolean;
  /** Says which matches are left out. Empty if none are. */
  readonly limitNote: string;
}

const maxHits = 100;
const minTextQueryLength = 3;
/** The pause in typing, in milliseconds, before the files' contents are searched. */
const typingPause = 200;

/** Files whose path matches, at once, and then those whose text does, as they are found. */
export function useFileSearch(attached: Attached, query: string): FileSearch {
  const { files } = attached;
  const wanted = query.trim().toLowerCase();
  const byPath = useMemo(() => {
    const matches = matcher(wanted);
    const inName = (path: string): number => Number(matches(baseName(path)));
    return [...files]
      .filter(matches)
      .toSorted((a, b) => inName(b) - inName(a))
      .map((path) => ({ path }));
  }, [files, wanted]);

  const [inText, setInText] = useState<{ wanted: string; hits: readonly Hit[]; done: boolean }>();
  useEffect(() => {
    const request = new AbortController();
    const search = async (): Promise<void> => {
      const hits: Hit[] = [];
      for (const path of attached.files) {
        const text = await textAt(attached, path).catch(() => '');
        if (request.signal.aborted) return;
        const lines = text.toLowerCase().includes(wanted) ? linesOf(text) : [];
        const index = lines.findIndex((line) => line.toLowerCase().includes(wanted));
        if (index < 0) continue;
        hits.push({ path, line: index + 1, excerpt: lines[index]?.trim().slice(0, 120) });
        setInText({ wanted, hits: [...hits], done: false });
        if (hits.length > maxHits) break;
      }
      setInText({ wanted, hits, done: true });
    };
    const timer =
      wanted.length >= minTextQueryLength ? setTimeout(() => void search(), typingPause) : undefined;
    return () => {
      request.abort();
      clearTimeout(timer);
    };
  }, [attached, wanted]);

  const current = inText?.wanted === wanted ? inText : undefined;
  const byText = current?.hits ?? [];
  const limits = [
    byPath.length > maxHits && `${maxHits} of ${count(byPath.length, wanted ? 'matching path' : 'file')}`,
    byText.length > maxHits && `the first ${maxHits} matches in text`,
  ].filter(Boolean);
  return {
    hits: [...byPath.slice(0, maxHits), ...byText.slice(0, maxHits)],
    limitNote: limits.length > 0 ? `Showing ${limits.join(' and ')}. Type to narrow the list.` : '',
    searching: wanted.length >= minTextQueryLength && !current?.done,
  };
}
