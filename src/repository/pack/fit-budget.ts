import { printItem, printPack } from '../../contracts/pack/markdown/print.ts';
import { pathOf } from '../../contracts/pack/normalize-path.ts';
import { bisect } from '../../core/collections/bisect.ts';
import { applyEdit } from '../../core/document/apply-edit.ts';
import type { Edit } from '../../core/document/edit.ts';
import type { Path } from '../../core/document/path.ts';
import { asText, listOf, textOf, textsOf, type Value } from '../../core/document/value.ts';
import { shorten, withPrefix } from '../../core/text/format.ts';
import type { CountTokens } from '../../core/text/token-count.ts';

/** A part of a pack to remove or to shorten. */
export interface Trim {
  readonly id: string;
  /** In the pack as it is before any trim. */
  readonly path: Path;
  /** The shorter text. Without it, the item is removed. */
  readonly replacement?: string;
  readonly label: string;
  readonly reason: string;
  /** The tokens of the text that is removed, counted on its own. The whole may shrink by a few more. */
  readonly saved: number;
}

export interface Fit {
  /** The least relevant first. */
  readonly trims: readonly Trim[];
  readonly before: number;
  readonly after: number;
  /** False if the pack is over the budget even with all the trims. */
  readonly fits: boolean;
}

const cutMark = '\n[… cut to fit the budget]';

/** The edits for any choice of trims, to be applied in order. */
export function trimEdits(trims: readonly Trim[]): Edit[] {
  return trims
    .toSorted((a, b) => Number(b.path[1] ?? 0) - Number(a.path[1] ?? 0))
    .map(({ path, replacement }) =>
      replacement === undefined ? { op: 'remove', path } : { op: 'set', path, value: replacement },
    );
}

export function withTrims(pack: Value, trims: readonly Trim[]): Value {
  return trimEdits(trims).reduce(applyEdit, pack);
}

/** Cuts whole lines, or words if there are few lines. An error keeps its end too, where Python puts the message. */
function shortened(text: string, tokens: number, keepsEnd: boolean, countTokens: CountTokens): string {
  const lines = text.split(/(?=\n)/);
  const areLinesShort = [lines[0], lines.at(-1)].every((line = '') => countTokens(line) < tokens / 3);
  const pieces = areLinesShort ? lines : text.split(/(?=\s)|(?<=。)/);
  const keeping = (kept: number): string => {
    const atEnd = keepsEnd ? Math.floor(kept / 2) : 0;
    const end = pieces
      .slice(pieces.length - atEnd)
      .join('')
      .replace(/^\n/, '');
    return (
      pieces
        .slice(0, kept - atEnd)
        .join('')
        .trimEnd() +
      cutMark +
      withPrefix('\n', end)
    );
  };
  const tooMany = bisect(Math.min(pieces.length, tokens), (kept) => countTokens(keeping(kept)) > tokens);
  return keeping(Math.max(1, tooMany - 1));
}

/** All that may be trimmed, the least relevant first. A pack lists its best files and errors first. */
function candidates(pack: Value, maxTokens: number, countTokens: CountTokens): Trim[] {
  const removals = (field: string, noun: string, reason: string): Trim[] =>
    listOf(pack, field).map((item, index) => {
      const name =
        typeof item === 'object'
          ? textOf(item, 'path') + withPrefix(':', textOf(item, 'lines'))
          : asText(item);
      const saved = countTokens(printItem(field, item));
      return {
        id: `${field} ${index}`,
        path: [field, index],
        label: `${noun} ${shorten(name, 80)}`,
        reason,
        saved,
      };
    });
  const shortening = (path: Path, text: string, share: number, label: string, reason: string): Trim[] => {
    const tokens = countTokens(text);
    if (tokens <= maxTokens * share) return [];
    const replacement = shortened(text, Math.floor(maxTokens * share), path[0] !== 'task', countTokens);
    const saved = tokens - countTokens(replacement);
    return saved > 0 ? [{ id: path.join(' '), path, replacement, label, reason, saved }] : [];
  };

  const files = listOf(pack, 'relevant_files').map(pathOf);
  const ranks = listOf(pack, 'relevant_snippets').map((snippet) => files.indexOf(pathOf(snippet)));
  const rankOf = ({ path }: Trim): number => ranks[Number(path[1])] ?? -1;
  const snippets = removals('relevant_snippets', 'Snippet', 'Its file is listed, and is sent whole');
  const listed = snippets.filter((trim) => rankOf(trim) >= 0).toSorted((a, b) => rankOf(a) - rankOf(b));
  const unlisted = snippets
    .filter((trim) => rankOf(trim) < 0)
    .map((trim) => ({ ...trim, reason: 'Its file is not listed' }));
  return [
    ...removals('test_commands', 'Test command', 'Only the first test command is run').slice(1).toReversed(),
    ...unlisted.toReversed(),
    ...listed.slice(1).toReversed(),
    ...removals('observed_errors', 'Error', 'The first error stays').slice(1).toReversed(),
    ...removals('repo_rules', 'Repo rule', 'It is not particular to this task').toReversed(),
    ...shortening(
      ['observed_errors', 0],
      textsOf(pack, 'observed_errors')[0] ?? '',
      1 / 4,
      'The middle of the first error',
      'It takes over a quarter of the budget',
    ),
    ...listed.slice(0, 1),
    ...shortening(
      ['task'],
      textOf(pack, 'task'),
      1 / 2,
      'The end of the task',
      'It takes over half of the budget',
    ),
    ...removals('relevant_files', 'File', 'The files above it come first').slice(1).toReversed(),
  ];
}

/** What to trim so that a pack takes at most `maxTokens`. The goal, constraints and attempts always stay. */
export function fitToBudget(pack: Value, maxTokens: number, countTokens: CountTokens): Fit {
  const tokensWith = (trims: readonly Trim[]): number => countTokens(printPack(withTrims(pack, trims)));
  const before = tokensWith([]);
  if (before <= maxTokens) return { trims: [], before, after: before, fits: true };

  const all = candidates(pack, maxTokens, countTokens);
  let trims = all.slice(
    0,
    bisect(all.length, (amount) => tokensWith(all.slice(0, amount)) <= maxTokens),
  );
  let after = tokensWith(trims);
  // One large trim can leave room for the small parts that went before it.
  for (const trim of trims.toReversed()) {
    if (after + trim.saved > maxTokens) continue;
    const fewer = trims.filter((other) => other !== trim);
    const tokens = tokensWith(fewer);
    if (tokens <= maxTokens) [trims, after] = [fewer, tokens];
  }
  return { trims, before, after, fits: after <= maxTokens };
}
