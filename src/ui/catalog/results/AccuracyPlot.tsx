import { useMemo, type ReactNode } from 'react';
import type { Evidence } from '../../../contracts/catalog/results/evidence.ts';
import { accuracyAt, accuracyCurve, countsAt } from '../../../contracts/catalog/results/figures.ts';
import { percent } from '../../../core/text/format.ts';
import { along, Axes, UnitSquare, type Tick } from './Axes.tsx';
import { intervalText } from './interval-text.ts';

interface Props {
  readonly evidence: Evidence;
  readonly floor: number;
  readonly floorBefore: number;
}

const coverageTicks: readonly Tick[] = [0, 0.25, 0.5, 0.75, 1].map((at) => ({ at, label: percent(at) }));

/** The axis starts at the last multiple of 20% below the whole band, so that no part of the interval is cut off. */
function shapesOf(evidence: Evidence): { bottom: number; line: string; band: string } {
  const curve = accuracyCurve(evidence);
  const bottom = Math.floor(Math.min(0.8, ...curve.map(({ low }) => low)) * 5) / 5;
  const points = (key: 'rate' | 'low' | 'high'): string[] =>
    curve.map((point) => `${point.coverage} ${(point[key] - bottom) / (1 - bottom)}`);
  return {
    bottom,
    line: `M${points('rate').join('L')}`,
    band: `M${[...points('high'), ...points('low').toReversed()].join('L')}z`,
  };
}

/** For evidence with at least one answer that can be judged. */
export function AccuracyPlot({ evidence, floor, floorBefore }: Props): ReactNode {
  const { bottom, line, band } = useMemo(() => shapesOf(evidence), [evidence]);
  const marker = (at: number, className: string, radius: number): ReactNode => {
    const rate = accuracyAt(evidence, at)?.rate;
    return (
      rate !== undefined && (
        <circle
          className={className}
          cx={along(countsAt(evidence, at).coverage)}
          cy={along((1 - rate) / (1 - bottom))}
          r={radius}
        />
      )
    );
  };
  const accuracy = accuracyAt(evidence, floor);
  const here = accuracy ? `${percent(accuracy.rate)} (${intervalText(accuracy)})` : 'unknown';
  return (
    <figure className="plot">
      <figcaption>
        <strong>Accuracy against coverage</strong>
        <span className="legend-key" data-series="floor">
          This floor
        </span>
        <span className="legend-key" data-series="interval">
          95% interval
        </span>
      </figcaption>
      <svg
        width="100%"
        height={104}
        role="img"
        aria-label={`This floor accepts ${percent(countsAt(evidence, floor).coverage)}, and the accuracy is ${here}.`}
      >
        <Axes
          x={coverageTicks}
          y={[0, 0.5, 1].map((at) => ({ at, label: percent(bottom + at * (1 - bottom)) }))}
        />
        <UnitSquare>
          <path data-series="interval" d={band} />
          <path className="plot-line" d={line} />
        </UnitSquare>
        {marker(floorBefore, 'plot-before-marker', 3.5)}
        {marker(floor, 'plot-floor-marker', 5.5)}
      </svg>
    </figure>
  );
}
