import type { ReactNode } from 'react';
import { heaviest, snippetName, type Cost, type PackCost } from '../../../contracts/pack/cost.ts';
import { toPointer } from '../../../core/path.ts';
import { labelOf } from '../../../core/schema/place.ts';
import { count, figure } from '../../../core/wording.ts';
import { placeIn } from '../../../state/document.ts';
import { select } from '../../../state/editing.ts';
import { showPane } from '../../../state/store.ts';
import { useDocument } from '../../kit/use-studio.ts';

interface Props {
  readonly cost: PackCost | undefined;
  readonly budget: number | undefined;
}

/** The sections that get a colour of their own. */
const coloured = 3;

/** Where a pack's tokens go, against its budget. */
export function CostBar({ cost, budget }: Props): ReactNode {
  const { total = 0, sections = [], snippets = [] } = cost ?? {};
  const scale = Math.max(total, budget ?? 0, 1);
  const over = cost && budget !== undefined && total > budget;
  const largest = sections.toSorted((a, b) => b.tokens - a.tokens).slice(0, coloured);
  const rest = total - largest.reduce((sum, { tokens }) => sum + tokens, 0);
  const percent = (tokens: number, whole: number): string =>
    `${Math.round((100 * tokens) / Math.max(whole, 1))}%`;

  return (
    <>
      {/* With no budget there is nothing to fill, and a full bar would read as being at the limit. */}
      {budget !== undefined && (
        <div
          className="cost-bar"
          role="meter"
          aria-label="Tokens against the budget"
          aria-valuemax={scale}
          aria-valuenow={total}
          aria-valuetext={`${total} of ${budget}`}
        >
          {[...largest.map(({ tokens }) => tokens), rest].map((tokens, series) => (
            // oxlint-disable-next-line react/no-array-index-key -- a stripe is known by its rank
            <span key={series} data-series={series} style={{ width: `${(100 * tokens) / scale}%` }} />
          ))}
          {over && <i style={{ left: `${(100 * budget) / scale}%` }} />}
        </div>
      )}
      <details className="cost-table" data-keyed={budget !== undefined}>
        <summary>
          {largest.map((part, series) => (
            <span key={toPointer(part.path)} data-series={series}>
              <Name part={part} /> {percent(part.tokens, total)}{' '}
            </span>
          ))}
          <span data-series={coloured}>{cost ? `The rest ${percent(rest, total)}` : 'By section'}</span>
        </summary>
        <ul aria-label="Tokens by section">
          {sections
            .flatMap((section) => [section, ...(section.path[0] === 'relevant_snippets' ? snippets : [])])
            .map((part) => (
              <li key={toPointer(part.path)} data-inner={part.path.length > 1}>
                <Link part={part} /> <span>{figure(part.tokens)}</span>
              </li>
            ))}
        </ul>
      </details>
      {over && (
        <div className="field-problem over-budget" data-tone="warning" role="group" aria-label="Over budget">
          <strong>{count(total - budget, 'token')} over.</strong> Heaviest:{' '}
          {heaviest(cost).map((part) => (
            <span key={toPointer(part.path)}>
              <Link part={part} /> ({figure(part.tokens)}){' '}
            </span>
          ))}
        </div>
      )}
    </>
  );
}

function Name({ part: { path } }: { readonly part: Cost }): ReactNode {
  return useDocument((open) =>
    path.length > 1 ? snippetName(placeIn(open, path).value) : labelOf(placeIn(open, path)),
  );
}

function Link({ part }: { readonly part: Cost }): ReactNode {
  const go = (): void => {
    showPane('form');
    select({ path: part.path, origin: 'preview', focus: 'form' });
  };
  return (
    <button type="button" className="link clip" onClick={go}>
      <Name part={part} />
    </button>
  );
}
