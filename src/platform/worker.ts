import { check } from './check-job.ts';
import type { CheckRequest } from './check-messages.ts';
import { countEach } from './count-job.ts';

// Checking and counting run in separate workers, but from one script, so that the site holds one tokenizer.
addEventListener('message', ({ data }: MessageEvent<CheckRequest | readonly string[]>) => {
  void ('update' in data ? check(data) : countEach(data)).then((reply) => postMessage(reply));
});
