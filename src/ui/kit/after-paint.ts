/** Returns a function that schedules `job` for the frame after the next. Calls made before then are merged. */
export function afterPaint(job: () => void): () => void {
  let waiting = false;
  const run = (): void => {
    waiting = false;
    job();
  };
  return () => {
    if (!waiting) requestAnimationFrame(() => requestAnimationFrame(run));
    waiting = true;
  };
}
