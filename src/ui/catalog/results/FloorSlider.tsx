import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { newRun } from '../../../state/dispatch.ts';
import { formatDecimal } from '../format-decimal.ts';
import { floorAfterKey, nearestFloor } from './floor-steps.ts';

interface Props {
  readonly label: string;
  readonly floor: number;
  /** What the floor does, which a screen reader says after its value. */
  readonly effect: string;
  readonly disabled: boolean;
  /** Called with the floor under the pointer during a drag, and with undefined when the drag ends. */
  readonly onDrag: (floor: number | undefined) => void;
  /** Keys that are pressed in a row share a `run`. */
  readonly onChange: (floor: number, run?: string) => void;
  /** The plot, whose width is the range from 0 to 1. */
  readonly children: ReactNode;
}

interface Drag {
  readonly startX: number;
  /** From the pointer to the line, as a fraction of the width, so that a handle taken by its edge does not jump. */
  readonly offset: number;
  readonly floor: number | undefined;
}

function fractionAt({ clientX, currentTarget }: PointerEvent): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return (clientX - left) / width;
}

/** A line over a plot. A drag changes nothing until it is released, and Escape cancels it. */
export function FloorSlider({
  label,
  floor,
  effect,
  disabled,
  onDrag,
  onChange,
  children,
}: Props): ReactNode {
  const handle = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag>(undefined);
  const run = useRef<string>(undefined);

  const follow = (event: PointerEvent): void => {
    if (!drag.current) return;
    const next = nearestFloor(fractionAt(event) + drag.current.offset);
    drag.current = { ...drag.current, floor: next };
    // React would render a pointer move after this frame, and the line would trail the pointer.
    flushSync(() => onDrag(next));
  };
  const endDrag = (): void => {
    drag.current = undefined;
    onDrag(undefined);
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (disabled || event.button !== 0) return;
    const isOnHandle = event.target instanceof Node && handle.current?.contains(event.target) === true;
    // A finger on the plot scrolls the pane.
    if (!isOnHandle && event.pointerType === 'touch') return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    handle.current?.focus({ preventScroll: true });
    drag.current = {
      startX: event.clientX,
      offset: isOnHandle ? floor - fractionAt(event) : 0,
      floor: undefined,
    };
    if (!isOnHandle) follow(event);
  };
  const onPointerMove = (event: PointerEvent): void => {
    // A click on the handle must not round a floor such as 0.755.
    if (drag.current?.floor !== undefined || event.clientX !== drag.current?.startX) follow(event);
  };
  const onPointerUp = (): void => {
    if (drag.current?.floor !== undefined) onChange(drag.current.floor);
    endDrag();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (drag.current) {
      event.stopPropagation();
      if (event.key === 'Escape') endDrag();
      return;
    }
    const next = floorAfterKey(floor, event.key);
    if (next === undefined || disabled || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onChange(next, (run.current ??= newRun()));
  };

  return (
    <div
      className="floor-track"
      data-disabled={disabled}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={endDrag}
    >
      {children}
      <div
        ref={handle}
        className="floor-handle"
        style={{ left: `${floor * 100}%` }}
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={1}
        aria-valuenow={floor}
        aria-valuetext={`${formatDecimal(floor)}: ${effect}`}
        aria-disabled={disabled}
        onKeyDown={onKeyDown}
        onBlur={() => (run.current = undefined)}
      >
        <span>{formatDecimal(floor)}</span>
      </div>
    </div>
  );
}
