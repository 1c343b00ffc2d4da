import type { Contract } from '../core/contract/contract.ts';
import { catalog } from './catalog/index.ts';
import { pack } from './pack/index.ts';
import { ruleset } from './ruleset/index.ts';

/** Every contract, in the order that menus show them. */
export const contracts: readonly Contract[] = [ruleset, pack, catalog];

export function contractById(id: string | undefined): Contract | undefined {
  return contracts.find((contract) => contract.id === id);
}
