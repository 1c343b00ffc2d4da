import type { ToolNames } from '../../contracts/ruleset/agents/target.ts';
import { childLocation } from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import { isObject } from '../../core/document/value.ts';
import { locationIn, type OpenDocument } from '../document.ts';
import { dispatch } from '../dispatch.ts';

/** Stores an agent's names for tools in the ruleset, so that the command line exports the same files. */
export function saveToolNames(open: OpenDocument, names: ToolNames): void {
  const stored = locationIn(open, ['metadata', 'toolNames']);
  const entries = [...names].map(([tool, own]) => [tool, own.join(', ')] as const);
  dispatch({
    changes: isObject(stored.value)
      ? entries.map(([tool, own]) => put(childLocation(stored, tool), own))
      : [put(stored, Object.fromEntries(entries))],
  });
}
