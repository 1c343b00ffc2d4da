import type { Delta } from '../../../core/diff/compare.ts';
import { changedLocation, type ChangeClassification } from '../../../core/diff/describe.ts';
import { isList, isObject, memberOf, textOf, type Value } from '../../../core/document/value.ts';
import { lineage, type SchemaLocation } from '../../../core/schema/location.ts';
import { capitalise, describe, maxQuotedLength, shorten } from '../../../core/text/format.ts';
import { scopeChange } from './scope.ts';

/** The keys that name an agent's tools, and whether a tool gains or loses rights by being in them. */
const toolKeys: Readonly<Record<string, 'grants' | 'denies'>> = {
  tools: 'grants',
  'allowed-tools': 'grants',
  disallowedTools: 'denies',
  'disallowed-tools': 'denies',
};

/** From a list, or from a text such as `Read, Bash(git add:*)`. */
function toolsIn(value: Value | undefined): string[] {
  if (isList(value)) return value.flatMap(toolsIn);
  return typeof value === 'string' ? (value.match(/[^\s,()]+(?:\([^()]*\))?/g) ?? []) : [];
}

function headerAt(location: SchemaLocation): Value | undefined {
  return lineage(location)[1]?.value;
}

/** A key with nothing after it is as good as none. */
function toolsAt(location: SchemaLocation, key: string): Value | undefined {
  return memberOf(headerAt(location), key) ?? undefined;
}

/** Whether the change lets the agent use a tool that it could not use, or had to ask for. */
function loosensKey({ kind, before, after }: Delta, key: string): boolean {
  const [old, now] = [toolsAt(before, key), toolsAt(after, key)];
  // A subagent without the key has every tool.
  if (key === 'tools' && (old === undefined || now === undefined)) return old !== undefined;
  const [had, has] = [toolsIn(old), toolsIn(now)];
  // Of a list's changes, each is judged by its own entry.
  const isEntry = after.path.length > 2;
  if (toolKeys[key] === 'grants')
    return kind !== 'removed' && (isEntry ? toolsIn(after.value) : has).some((tool) => !had.includes(tool));
  return kind !== 'added' && (isEntry ? toolsIn(before.value) : had).some((tool) => !has.includes(tool));
}

/** From the strictest to the most permissive. `dontAsk` denies what `default` asks about. */
const permissionModes = ['plan', 'dontAsk', 'default', 'acceptEdits', 'auto', 'bypassPermissions'];

/** A missing or unknown mode counts as `default`. */
function permissionLevelAt(location: SchemaLocation): number {
  const mode = textOf(headerAt(location), 'permissionMode');
  return permissionModes.indexOf(permissionModes.includes(mode) ? mode : 'default');
}

/** A list shows its entries, since they are the globs or tools that matter. */
function describeValue(value: Value): string {
  return isList(value)
    ? `[${shorten(value.map((entry) => describe(entry)).join(', '), 100)}]`
    : describe(value);
}

function describeHeaderChange(delta: Delta): string {
  const { kind, before, after } = delta;
  const { path, value = null } = changedLocation(delta);
  if (path.length === 1) {
    if (kind === 'changed') return 'Changed the header';
    const names = isObject(value) ? Object.keys(value).join(', ') : '';
    return `${capitalise(kind)} the header${names && ` (${shorten(names, 70)})`}`;
  }
  if (kind === 'renamed')
    return `Renamed ${String(before.path.at(-1))} to ${String(after.path.at(-1))} in the header`;
  const keys = path.slice(1).filter((segment) => typeof segment === 'string');
  const key = keys.join('.');
  const isEntry = typeof path.at(-1) === 'number';
  const shown = value === null || isObject(value) ? key : `${key}: ${describeValue(value)}`;
  if (kind === 'added')
    return `Added ${isEntry ? `${describeValue(value)} to ${key} in` : `${shown} to`} the header`;
  if (kind === 'removed')
    return `Removed ${isEntry ? `${describeValue(value)} from ${key} in` : `${shown} from`} the header`;
  if (kind !== 'changed') return `Moved ${describeValue(value)} within ${key} in the header`;
  const old = before.value ?? null;
  if (old === null && !isEntry) return `Set ${key} to ${describeValue(value)} in the header`;
  if (value === null && !isEntry) return `Emptied ${key} in the header`;
  const isLong = [old, value].some((one) => typeof one === 'string' && one.length > maxQuotedLength);
  return `Changed ${key}${isLong ? '' : ` from ${describeValue(old)} to ${describeValue(value)}`} in the header`;
}

export function classifyHeaderChange(delta: Delta): ChangeClassification {
  const [, changed] = delta.after.path;
  const { before, after } = delta;
  const concerns = (key: string): boolean =>
    changed === undefined || changed === key || before.path[1] === key;
  const gainsRights =
    Object.keys(toolKeys).some((key) => concerns(key) && loosensKey(delta, key)) ||
    (concerns('permissionMode') && permissionLevelAt(after) > permissionLevelAt(before));
  const changedKeys = [before.path[1], changed].filter((key) => typeof key === 'string');
  const scope = scopeChange(headerAt(before), headerAt(after), changedKeys);
  // Of a list's changes, each is judged by its own entry.
  const losesGlob = scope?.lostGlobs.some((glob) => before.path.length <= 2 || glob === before.value);
  return {
    message: describeHeaderChange(delta) + (scope?.effect ? `, and now ${scope.effect}` : ''),
    loosens: scope?.isNarrower === true || losesGlob === true || gainsRights,
  };
}
