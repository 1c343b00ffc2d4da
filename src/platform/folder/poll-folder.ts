import { mapConcurrently } from '../../core/collections/map-concurrently.ts';
import { syntaxByName } from '../../core/syntax/file-names.ts';
import type { Folder, Listing } from '../../repository/folder.ts';
import { changedPaths } from '../../repository/listing-changes.ts';
import { ruleFileKind } from '../../repository/rule-files.ts';

export interface TimedListing {
  readonly listing: Listing;
  readonly startedAt: number;
  readonly endedAt: number;
}

export interface PolledFolder {
  /** Each file that has been read, with its stamp at the first reading. */
  readonly firstStamps: ReadonlyMap<string, string>;
  readonly fileAt: (path: string) => Promise<File | undefined>;
  readonly list: Folder['list'];
  /** The last listing that ended, whoever asked for it. */
  readonly lastListing: () => TimedListing | undefined;
}

/** In milliseconds. */
export const pollInterval = 1500;
/** How many documents other than rule files are checked in one poll. They take turns. */
const documentsPerPoll = 100;
/** The pause after a listing is this many times as long as the listing took, so a large folder is listed seldom. */
const restFactor = 30;

/** Changes when a file does, and is known without reading it. */
export function stampOf(file: File | undefined): string {
  return file ? `${file.lastModified} ${file.size}` : 'missing';
}

/**
 * Watches a folder by polling. While the page is visible, it polls the rule files and documents that have been read.
 * When the window gets the focus, as after an edit in another program, it polls all that was read and lists again.
 */
export function pollFolder(
  { firstStamps, fileAt, list, lastListing }: PolledFolder,
  onChange: (paths: readonly string[]) => void,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const stamps = new Map<string, string>();
  let turn = 0;
  let [isPolling, wantsEverything] = [false, false];

  const report = (paths: readonly string[]): void => {
    if (paths.length > 0 && !signal.aborted) onChange(paths);
  };

  const changedAmong = async (paths: readonly string[]): Promise<string[]> => {
    const changed = await mapConcurrently(paths, async (path) => {
      const before = stamps.get(path) ?? firstStamps.get(path);
      const stamp = await fileAt(path).then(stampOf, () => 'unreadable');
      stamps.set(path, stamp);
      return stamp === before ? [] : [path];
    });
    return changed.flat();
  };

  const dueFiles = (): string[] => {
    const paths = [...firstStamps.keys()];
    const documents = paths.filter((path) => !ruleFileKind(path) && syntaxByName(path));
    const turns = Math.ceil(documents.length / documentsPerPoll);
    turn += 1;
    return [
      ...paths.filter(ruleFileKind),
      ...documents.filter((_path, index) => (index + turn) % turns === 0),
    ];
  };

  const relist = async (evenIfRecent: boolean): Promise<void> => {
    const before = lastListing();
    // The first listing is still under way, or the user has stopped it.
    if (!before) return;
    const { listing, startedAt, endedAt } = before;
    if (!evenIfRecent && Date.now() < endedAt + restFactor * (endedAt - startedAt)) return;
    // A folder that has gone, or may no longer be read, is tried again later.
    const after = await list({ signal }).catch(() => undefined);
    if (after) report(changedPaths(listing, after));
  };

  const poll = async (): Promise<void> => {
    if (isPolling) return;
    isPolling = true;
    try {
      do {
        const isThorough = wantsEverything;
        wantsEverything = false;
        report(await changedAmong(isThorough ? [...firstStamps.keys()] : dueFiles()));
        await relist(isThorough);
      } while (wantsEverything && !signal.aborted);
    } finally {
      isPolling = false;
    }
  };

  const timer = setInterval(() => {
    if (!document.hidden) void poll();
  }, pollInterval);
  signal.addEventListener('abort', () => clearInterval(timer));
  const onFocus = (): void => {
    wantsEverything = true;
    void poll();
  };
  addEventListener('focus', onFocus, { signal });
}
