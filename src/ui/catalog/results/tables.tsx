import { memo, type ReactNode } from 'react';
import type { Evidence } from '../../../contracts/catalog/results/evidence.ts';
import { accuracyAt, countsAt } from '../../../contracts/catalog/results/figures.ts';
import { formatInteger, percent } from '../../../core/text/format.ts';
import { formatDecimal } from '../format-decimal.ts';
import { floorSteps } from './floor-steps.ts';
import { intervalText } from './interval-text.ts';

export function hasExpected({ right, wrong }: Evidence): boolean {
  return right.length + wrong.length > 0;
}

interface AtFloor {
  readonly evidence: Evidence;
  readonly floor: number;
}

function Headings({
  first,
  withAccuracy,
}: {
  readonly first: string;
  readonly withAccuracy: boolean;
}): ReactNode {
  return (
    <thead>
      <tr>
        {[first, 'Accepted', 'Fall back', ...(withAccuracy ? ['Accuracy'] : [])].map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function FigureCells({ evidence, floor }: AtFloor): ReactNode {
  const [{ accepted, fallbacks, coverage }, accuracy] = [
    countsAt(evidence, floor),
    accuracyAt(evidence, floor),
  ];
  return (
    <>
      <td>
        {formatInteger(accepted)} <small>{percent(coverage)}</small>
      </td>
      <td>
        {formatInteger(fallbacks)} <small>{percent(fallbacks / evidence.total)}</small>
      </td>
      {hasExpected(evidence) && (
        <td>
          {accuracy ? percent(accuracy.rate) : 'Unknown'}{' '}
          {accuracy && (
            <small>
              {intervalText(accuracy)}, of {formatInteger(accuracy.judged)}
            </small>
          )}
        </td>
      )}
    </>
  );
}

interface BeforeAfterProps extends AtFloor {
  readonly id: string;
  readonly floorBefore: number | undefined;
}

export function BeforeAndAfter({ id, evidence, floor, floorBefore }: BeforeAfterProps): ReactNode {
  return (
    <table className="table" aria-label={`${id} before and after`}>
      <Headings first="Floor" withAccuracy={hasExpected(evidence)} />
      <tbody>
        {floorBefore !== undefined && (
          <tr>
            <th scope="row">
              Before <small>{formatDecimal(floorBefore)}</small>
            </th>
            <FigureCells evidence={evidence} floor={floorBefore} />
          </tr>
        )}
        <tr data-changed={floor !== floorBefore}>
          <th scope="row">
            After <small>{formatDecimal(floor)}</small>
          </th>
          <FigureCells evidence={evidence} floor={floor} />
        </tr>
      </tbody>
    </table>
  );
}

/** The plots' figures. A floor that accepts the same results as the one below it is left out. */
export const EveryFloor = memo(function EveryFloor({
  id,
  evidence,
  floor,
}: AtFloor & { readonly id: string }): ReactNode {
  const accepted = floorSteps.map((step) => countsAt(evidence, step).accepted);
  const distinct = floorSteps.filter((_floor, step) => accepted[step] !== accepted[step - 1]);
  return (
    <table className="table every-floor" aria-label={`${id} at each floor`}>
      <Headings first="Floor" withAccuracy={hasExpected(evidence)} />
      <tbody>
        {[...new Set([...distinct, floor])]
          .toSorted((a, b) => a - b)
          .map((step) => (
            <tr key={step} data-current={step === floor} aria-current={step === floor}>
              <th scope="row">{formatDecimal(step)}</th>
              <FigureCells evidence={evidence} floor={step} />
            </tr>
          ))}
      </tbody>
    </table>
  );
});
