/** A floor moves in hundredths. */
export const stepCount = 100;

/** Every floor that the slider stops at, from 0 to 1. */
export const floorSteps: readonly number[] = Array.from(
  { length: stepCount + 1 },
  (_, step) => step / stepCount,
);

function floorAtStep(step: number): number {
  return Math.min(stepCount, Math.max(0, step)) / stepCount;
}

export function nearestFloor(fraction: number): number {
  return floorAtStep(Math.round(fraction * stepCount));
}

const stepsByKey: ReadonlyMap<string, number> = new Map([
  ['ArrowRight', 1],
  ['ArrowUp', 1],
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
  ['PageUp', 10],
  ['PageDown', -10],
  ['End', stepCount],
  ['Home', -stepCount],
]);

/** Returns undefined if the key does not move a slider. From between two steps, an arrow goes to the next one. */
export function floorAfterKey(floor: number, key: string): number | undefined {
  const steps = stepsByKey.get(key);
  if (steps === undefined) return undefined;
  const from =
    steps > 0
      ? floorSteps.findLastIndex((step) => step <= floor)
      : floorSteps.findIndex((step) => step >= floor);
  return floorAtStep(from + steps);
}
