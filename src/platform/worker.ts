import { contracts, lazyContracts } from '../contracts/index.ts';
import type { FixRequest } from '../core/contract/fixes/safe-fixes.ts';
import { Registry } from '../core/contract/registry.ts';
import { jsonSchemaContract } from '../state/own-schema/schema-contract.ts';
import { check } from './check-job.ts';
import type { CheckRequest } from './check-messages.ts';
import { countEach } from './count-job.ts';
import { fixSafely } from './fix-job.ts';
import type { ImportRequest } from './import-job.ts';

/** A bare port carries the calls about a repository, and `packPort` those that build a pack. */
type Request =
  | CheckRequest
  | FixRequest
  | ImportRequest
  | readonly string[]
  | MessagePort
  | { readonly packPort: MessagePort };

const loadingRegistry = new Registry(contracts).with(jsonSchemaContract).withLoaded(lazyContracts);

// Each job has a worker of its own, but they share one script, so that the site holds their common code once.
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if (data instanceof MessagePort) {
    import('./repository-worker/job.ts').then(
      ({ serveRepository }) => serveRepository(loadingRegistry, data),
      reportError,
    );
    return;
  }
  if ('packPort' in data) {
    import('./pack-worker/job.ts').then(
      ({ servePacks }) => servePacks(loadingRegistry, data.packPort),
      reportError,
    );
    return;
  }
  if ('ruleFile' in data) {
    import('./import-job.ts').then(({ runImport }) => postMessage(runImport(data)), reportError);
    return;
  }
  const job = loadingRegistry.then<unknown>((registry) => {
    if ('update' in data) return check(registry, data);
    return 'text' in data ? fixSafely(registry, data) : countEach(data);
  });
  void job.then((reply) => postMessage(reply));
});
