/** Runs a job once every earlier job of its queue has ended, and returns the job's own result or failure. */
export type Enqueue = <Result>(job: () => Result | Promise<Result>) => Promise<Result>;

export function createQueue(): Enqueue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const done = last.then(job);
    last = done.catch(() => undefined);
    return done;
  };
}
