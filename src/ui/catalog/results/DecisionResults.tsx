import { memo, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Setting } from '../../../contracts/catalog/decisions.ts';
import type { Evidence } from '../../../contracts/catalog/results/evidence.ts';
import { countsAt } from '../../../contracts/catalog/results/figures.ts';
import { notesAt } from '../../../contracts/catalog/results/notes.ts';
import { count, formatInteger } from '../../../core/text/format.ts';
import { setFloor } from '../../../state/catalog/results.ts';
import { useDocument, useReadOnly } from '../../kit/use-studio.ts';
import { AccuracyPlot } from './AccuracyPlot.tsx';
import { floorSteps } from './floor-steps.ts';
import { FloorSlider } from './FloorSlider.tsx';
import { Histogram } from './Histogram.tsx';
import { BeforeAndAfter, EveryFloor, hasExpected } from './tables.tsx';

interface Props {
  readonly id: string;
  readonly evidence: Evidence;
  /** Undefined if the catalog's is not valid. */
  readonly floor: number | undefined;
  /** Undefined if the catalog as opened had no such decision, or no valid floor for it. */
  readonly floorBefore: number | undefined;
  readonly origin: Setting['origin'];
}

const originNotes: Readonly<Record<Setting['origin'], string>> = {
  decision: 'its own floor',
  defaults: 'floor from Defaults',
  'built in': 'built-in floor',
};

export const DecisionResults = memo(function DecisionResults({ floor, origin, ...rest }: Props): ReactNode {
  const { id, evidence } = rest;
  const section = useRef<HTMLElement>(null);
  const isSelected = useDocument(({ selection: { path } }) => path[0] === 'decisions' && path[1] === id);
  useEffect(() => {
    if (isSelected) section.current?.scrollIntoView({ block: 'start' });
  }, [isSelected]);
  return (
    <section ref={section} className="results-section" aria-label={`Results of ${id}`}>
      <header>
        <h3>{id}</h3>
        <p>
          {count(evidence.total, 'result')} · {originNotes[origin]}
        </p>
      </header>
      {floor === undefined ? (
        <p>Its minimum confidence must be a number from 0 to 1. Fix it to see what is accepted.</p>
      ) : (
        <Figures {...rest} floor={floor} />
      )}
    </section>
  );
});

function binsOf(evidence: Evidence): number[] {
  const accepted = floorSteps.map((floor) => countsAt(evidence, floor).accepted);
  return accepted.map((amount, step) => amount - (accepted[step + 1] ?? 0));
}

function Figures({
  id,
  evidence,
  floor: written,
  floorBefore,
}: Omit<Props, 'origin'> & { readonly floor: number }): ReactNode {
  const [dragged, setDragged] = useState<number>();
  const [showsTable, setShowsTable] = useState(false);
  const bins = useMemo(() => binsOf(evidence), [evidence]);
  const floor = dragged ?? written;
  const { accepted, fallbacks } = countsAt(evidence, floor);
  const notes = notesAt(evidence, floor);
  const plotted = { floor, floorBefore: floorBefore ?? written };
  return (
    <>
      <div className="results-plots">
        <div>
          <figure className="plot">
            <figcaption>
              <strong>Confidence</strong>
              <span className="legend-key" data-series="fallback">
                Falls back
              </span>
              <span className="legend-key" data-series="accepted">
                Accepted
              </span>
            </figcaption>
            <FloorSlider
              label={`Floor of ${id}`}
              floor={floor}
              effect={`${formatInteger(accepted)} accepted, ${count(fallbacks, 'fallback')}`}
              disabled={useReadOnly()}
              onDrag={setDragged}
              onChange={(next, run) => setFloor(id, next, run)}
            >
              <Histogram bins={bins} {...plotted} />
            </FloorSlider>
          </figure>
          <BeforeAndAfter id={id} evidence={evidence} floor={floor} floorBefore={floorBefore} />
        </div>
        {hasExpected(evidence) && <AccuracyPlot evidence={evidence} {...plotted} />}
      </div>
      {notes.length > 0 && (
        <ul aria-label="Notes">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <details onToggle={({ currentTarget }) => setShowsTable(currentTarget.open)}>
        <summary>Table of every floor</summary>
        {showsTable && <EveryFloor id={id} evidence={evidence} floor={written} />}
      </details>
    </>
  );
}
