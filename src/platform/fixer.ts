import type { FixPlan, FixRequest } from '../core/contract/fixes/safe-fixes.ts';
import { stepTimeout, type ValidationStep } from './check-messages.ts';
import { spawnWorker } from './spawn.ts';

/** Uses a worker of its own, so that a long run blocks neither the page nor a check. Resolves to undefined if it fails. */
export async function planFixesInWorker(request: FixRequest): Promise<FixPlan | undefined> {
  const worker = spawnWorker();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise((resolve) => {
      worker.addEventListener('message', ({ data }: MessageEvent<FixPlan | ValidationStep | undefined>) => {
        clearTimeout(watchdog);
        if (!data || 'changes' in data) resolve(data);
        else if (data.timeoutMessage) watchdog = setTimeout(() => resolve(undefined), stepTimeout);
      });
      worker.addEventListener('error', () => resolve(undefined));
      worker.postMessage(request, []);
    });
  } finally {
    worker.terminate();
  }
}
