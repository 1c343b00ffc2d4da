import { useMemo, type ReactNode } from 'react';
import { heaviest, snippetNames, type Cost, type PackCost } from '../../../contracts/pack/cost.ts';
import { toPointer } from '../../../core/document/path.ts';
import { labelOf } from '../../../core/schema/location.ts';
import { count, formatInteger } from '../../../core/text/format.ts';
import { locationIn } from '../../../state/document.ts';
import { select } from '../../../state/dispatch.ts';
import { showPane } from '../../../state/store.ts';
import { defineViewState } from '../../../state/view-state.ts';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { useDocument, useSettledValue } from '../../kit/use-studio.ts';
import { useViewState } from '../../kit/use-view-state.ts';
import { fitCommand } from '../build/commands.tsx';

interface Props {
  readonly cost: PackCost | undefined;
  readonly budget: number | undefined;
}

/** How many sections get a colour of their own. */
const colouredCount = 3;

const tableOpen = defineViewState(false);

/** Where a pack's tokens go, against its budget. */
export function CostBar({ cost, budget }: Props): ReactNode {
  const { total = 0, sections = [], snippets = [] } = cost ?? {};
  const [isOpen, setOpen] = useViewState(tableOpen);
  const pack = useSettledValue();
  const names = useMemo(() => snippetNames(pack), [pack]);
  const scale = Math.max(total, budget ?? 0, 1);
  const over = cost && budget !== undefined && total > budget;
  const largest = sections.toSorted((a, b) => b.tokens - a.tokens).slice(0, colouredCount);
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
      <details
        className="cost-table"
        data-keyed={budget !== undefined && cost !== undefined}
        open={isOpen}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>
          {largest.map((part, series) => (
            <span key={toPointer(part.path)} className="legend-key" data-series={series}>
              <Name part={part} names={names} /> {percent(part.tokens, total)}{' '}
            </span>
          ))}
          <span className="legend-key" data-series={colouredCount}>
            {cost ? `The rest ${percent(rest, total)}` : 'By section'}
          </span>
        </summary>
        <ul aria-label="Tokens by section">
          {sections
            .flatMap((section) => [section, ...(section.path[0] === 'relevant_snippets' ? snippets : [])])
            .map((part) => (
              <li key={toPointer(part.path)} data-inner={part.path.length > 1}>
                <Link part={part} names={names} /> <span>{formatInteger(part.tokens)}</span>
              </li>
            ))}
        </ul>
      </details>
      {over && (
        <div className="field-problem over-budget" data-tone="warning" role="group" aria-label="Over budget">
          <strong>{count(total - budget, 'token')} over.</strong> Heaviest:{' '}
          {heaviest(cost).map((part) => (
            <span key={toPointer(part.path)}>
              <Link part={part} names={names} /> ({formatInteger(part.tokens)}){' '}
            </span>
          ))}
          <CommandButton command={fitCommand} className="button small" />
        </div>
      )}
    </>
  );
}

interface PartProps {
  readonly part: Cost;
  /** The name of each snippet. */
  readonly names: readonly string[];
}

function Name({ part: { path }, names }: PartProps): ReactNode {
  return useDocument((open) => (path.length > 1 ? names[Number(path[1])] : labelOf(locationIn(open, path))));
}

function Link({ part, names }: PartProps): ReactNode {
  const go = (): void => {
    showPane('form');
    select({ path: part.path, origin: 'preview', focus: 'form' });
  };
  return (
    <button type="button" className="link clip" onClick={go}>
      <Name part={part} names={names} />
    </button>
  );
}
