/** Gives a function that runs `job` for the frame after the next, however often it is called before then. */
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
