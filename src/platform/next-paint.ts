/** Resolves once the page has painted what it is rendering now. */
export function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)));
    // A hidden page gets no frames.
    setTimeout(resolve, 500);
  });
}
