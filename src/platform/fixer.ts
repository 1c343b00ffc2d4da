import type { FixPlan, FixRequest } from '../core/contract/fixes/safe-fixes.ts';
import { spawnWorker } from './spawn.ts';

/** Uses a worker of its own, so that a long run holds up neither the page nor a check. Undefined if it fails. */
export async function planFixesInWorker(request: FixRequest): Promise<FixPlan | undefined> {
  const worker = spawnWorker();
  try {
    return await new Promise((resolve) => {
      worker.addEventListener('message', ({ data }: MessageEvent<FixPlan | undefined>) => resolve(data));
      worker.addEventListener('error', () => resolve(undefined));
      worker.postMessage(request, []);
    });
  } finally {
    worker.terminate();
  }
}
