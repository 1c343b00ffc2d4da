import { useMemo, type ReactNode } from 'react';
import { tally, type Diagnostic, type Tally } from '../../../core/contract/diagnostic.ts';
import { isWithin, parentOf, type Path } from '../../../core/document/path.ts';
import { withoutSubject } from '../../../core/schema/subject.ts';
import { count } from '../../../core/text/format.ts';
import { useDocument } from '../../kit/use-studio.ts';
import { FixButtons } from '../../problems/FixButtons.tsx';
import { memoByIdentity } from '../layout/memo.ts';
import type { Card, Item, Row } from '../model.ts';
import type { CardBox } from '../scene.ts';

const maxShown = 3;

/** The paths under an item that other items show. */
function innerPaths(item: Item): readonly Path[] {
  if (item.kind === 'row') return item.rowGap ? [parentOf(item.rowGap)] : [];
  return (item.kind === 'card' ? [...item.rows, ...item.cards] : item.cards).map(({ path }) => path);
}

function problemsOutside(list: readonly Diagnostic[], item: Item, inner: readonly Path[]): Diagnostic[] {
  return list.filter(({ path }) => isWithin(path, item.path) && !inner.some((one) => isWithin(path, one)));
}

/** Returns the problems of an item that belong to none of its rows or cards, or none unless they are `wanted`. */
export function useOwnProblems(item: Item, wanted: boolean): readonly Diagnostic[] {
  const list = useDocument(({ problems }) =>
    wanted && problems?.under.has(item.key) ? problems.list : undefined,
  );
  return useMemo(() => (list ? problemsOutside(list, item, innerPaths(item)) : []), [list, item]);
}

/**
 * Leaves out the rows nested in a row, and the cards that a card spreads out, which have marks of their own.
 * Cached, because a selector must return the same object.
 */
const ownTally = memoByIdentity((item: Card | Row, list: readonly Diagnostic[]): Tally | undefined => {
  const inner = item.kind === 'row' ? innerPaths(item) : item.cards.map(({ path }) => path);
  const own = problemsOutside(list, item, inner);
  return own.length > 0 ? tally(own) : undefined;
});

export function useRowProblems(row: Row): Tally | undefined {
  return useDocument(({ problems }) => {
    const counts = problems?.under.get(row.key);
    return problems && counts && row.rowGap?.at(-1) ? ownTally(row, problems.list) : counts;
  });
}

/** Returns the problems that a card's badge counts. Returns undefined if all are tips that its rows and cards already show. */
export function useCardProblems({ item, face, collapsed }: CardBox): Tally | undefined {
  return useDocument(({ problems }) => {
    const counts = problems?.under.get(item.key);
    if (!problems || !counts) return undefined;
    if (item.kind === 'card' && item.spread && !collapsed) return ownTally(item, problems.list);
    if (counts.error + counts.warning > 0) return counts;
    const drawn = [
      ...face.rows.map((row) => row.item).filter(({ depth }) => depth === 0),
      ...(collapsed ? [] : item.cards),
    ];
    const shown = drawn.reduce((sum, { key }) => sum + (problems.under.get(key)?.info ?? 0), 0);
    return shown < counts.info ? counts : undefined;
  });
}

/** What is wrong with an item, and the fixes, under its text. */
export function Problems({ list }: { readonly list: readonly Diagnostic[] }): ReactNode {
  return (
    <>
      {list.slice(0, maxShown).map((problem, index) => (
        <div key={index} className="graph-problem" data-tone={problem.severity} role="note" data-no-drag>
          {withoutSubject(problem.message)}
          <FixButtons diagnostic={problem} focus="canvas" />
        </div>
      ))}
      {list.length > maxShown && (
        <div className="graph-problem" data-tone="plain">
          {count(list.length - maxShown, 'more problem')} in Problems.
        </div>
      )}
    </>
  );
}
