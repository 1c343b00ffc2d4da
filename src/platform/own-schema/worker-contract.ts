import type { Contract, SchemaSource } from '../../core/contract/contract.ts';
import { contractFromSchema } from '../../core/contract/from-schema.ts';
import type { Registry } from '../../core/contract/registry.ts';
import type { ValidationStep } from '../check-messages.ts';

/** Makes the page's contract again in a worker. It reports each step, so that the page can stop one that hangs. */
export function workerContract(registry: Registry, { name, schema, base }: SchemaSource): Contract {
  return contractFromSchema(schema, {
    name,
    base: registry.byId(base),
    onStep: (timeoutMessage) => postMessage({ timeoutMessage } satisfies ValidationStep),
  });
}
