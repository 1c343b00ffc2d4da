import { asText, isList, memberOf, type Value } from '../../../core/document/value.ts';
import { allOf, either, quote, shorten } from '../../../core/text/format.ts';
import type { FileKindId } from '../../../repository/agents/agent.ts';
import { readersOf } from '../../../repository/agents/index.ts';
import { namesIn } from '../../rule-file/header-lists.ts';
import { isScopedByFolder, kindTitles, slashed } from '../../rule-file/kinds.ts';
import { loadingOf } from '../../rule-file/when-it-loads.ts';
import { keysOf, sourceOf, sourceOfKind } from './header.ts';
import { scopeKeyOf, scopeOf, scopeOfHeader, type Scope } from './scope.ts';

function describeScope({ loading, globs }: Scope): string {
  return {
    always: 'for every task',
    'on-match': `only for files that match ${either(globs.map((glob) => `"${glob}"`))}`,
    'by-description': 'when the agent finds its description relevant',
    manually: 'only when you ask for it',
    never: 'for no file',
  }[loading];
}

const targetsThatKeep: Readonly<Partial<Record<Scope['loading'], string>>> = {
  'on-match': 'The targets claude-rules, copilot-instructions, cursor, cline and windsurf keep that scope.',
  'by-description': 'The targets cursor, windsurf and skill keep that.',
  manually: 'The targets cursor, windsurf and skill keep that.',
};

/** The folder that a scope covers, if it is exactly one whole folder. */
function wholeFolderOf({ globs }: Scope): string | undefined {
  const folder = /^((?:\\.|[^\\*?[\]{}!])+)\/\*\*$/.exec(globs[0] ?? '')?.[1];
  return globs.length === 1 ? folder?.replace(/\\(.)/g, '$1') : undefined;
}

/** Compares when the ruleset is to be loaded with when the header that was written has it loaded. */
function scopeWarnings(
  root: Value,
  kind: FileKindId,
  header: Value | undefined,
  outFolder: string | undefined,
): string[] {
  const [wanted, written] = [scopeOf(root), scopeOfHeader(kind, header)];
  if (wanted.loading === written.loading) return [];
  if (written.loading === 'always' && wanted.globs.includes('**')) return [];
  const folder = isScopedByFolder(kind) ? wholeFolderOf(wanted) : undefined;
  if (folder !== undefined)
    return slashed(outFolder).endsWith(`/${folder}`)
      ? []
      : [
          `The ruleset applies ${describeScope(wanted)}. Put the exported file in the folder ${folder}: at the root, it is loaded for every task.`,
        ];
  // A ruleset that does not say when it applies leaves that to the target.
  if (wanted.loading === 'always' && (sourceOf(root)?.kind ?? 'plain') === 'plain') return [];
  // The other targets that load by description would drop a subagent's limits on tools.
  const advice =
    wanted.loading === 'by-description' && sourceOf(root)?.kind === 'subagent'
      ? 'The target claude-subagents keeps that.'
      : targetsThatKeep[wanted.loading];
  const actual = describeScope(written) + (wanted.loading === 'on-match' ? ', whatever the files' : '');
  return [
    `The ruleset applies ${describeScope(wanted)}, but the exported file is loaded ${actual}.${advice ? ` ${advice}` : ''}`,
  ];
}

/** Copilot CLI always loads path instructions that have no `applyTo`, and VS Code never does by itself. */
function unscopedCopilotWarnings(root: Value, kind: FileKindId, header: Value | undefined): string[] {
  const source = sourceOf(root);
  if (source?.kind !== 'copilot-scoped' || kind === source.kind || typeof source.header === 'string')
    return [];
  if (loadingOf(source.kind, source.header) || scopeOf(root).loading !== 'always') return [];
  return scopeOfHeader(kind, header).loading === 'always'
    ? [
        'The imported file has no "applyTo", so VS Code does not load it automatically. The exported file is loaded for every task.',
      ]
    : [];
}

function exclusionWarnings(kind: FileKindId, header: Value | undefined): string[] {
  const exclusions = scopeOfHeader(kind, header).globs.filter((glob) => glob.startsWith('!'));
  return readersOf(kind)
    .filter(({ ignoresExclusions }) => ignoresExclusions)
    .flatMap(({ agent }) =>
      exclusions.map(
        (glob) =>
          `In ${agent.name}, "${glob}" excludes nothing: the rule is loaded for any file that another pattern matches.`,
      ),
    );
}

/** What follows from dropping a header key. */
const effects: ReadonlyMap<string, string> = new Map([
  ['tools', 'The agent is no longer limited to those tools.'],
  ['disallowedTools', 'Those tools are no longer blocked.'],
  ['disallowed-tools', 'Those tools are no longer blocked.'],
  ['allowed-tools', 'Those tools are no longer approved in advance.'],
  ['model', 'The agent’s own model is used.'],
  ['permissionMode', 'The agent’s own permission mode is used.'],
  ['hooks', 'Those hooks no longer run.'],
  ['excludeAgent', 'That agent is no longer kept from reading it.'],
]);

/** Keys that only name a file, or that the scope stands for in any kind of file. */
const describingKeys = ['name', 'description', 'alwaysApply', 'disable-model-invocation'];

function describeKey(name: string, value: Value): string {
  const text = isList(value) && value.length > 0 ? namesIn(value, name).join(', ') : asText(value);
  return `"${name}: ${shorten(text, 200)}"`;
}

function droppedKeyWarnings(root: Value, kind: FileKindId, header: Value | undefined): string[] {
  const source = sourceOf(root);
  if (!source || sourceOfKind(root, kind)) return [];
  if (typeof source.header === 'string')
    return [
      `The imported header, ${quote(source.header)}, cannot be read as keys and is dropped, with any scope or tool limit in it.`,
    ];
  const scopeKeys = [scopeKeyOf(source.kind), source.kind === 'windsurf-rule' ? 'trigger' : undefined];
  const dropped = Object.entries(keysOf(source)).filter(
    ([name, value]) =>
      value !== null &&
      value !== '' &&
      !(name === 'model' && value === 'inherit') &&
      ![...describingKeys, ...scopeKeys].includes(name) &&
      (effects.has(name) ? memberOf(header, name) !== value : memberOf(header, name) === undefined),
  );
  const others = dropped.filter(([name]) => !effects.has(name)).map((entry) => describeKey(...entry));
  const origin = source.kind === 'plain' ? '' : ` (${kindTitles[source.kind]})`;
  return [
    ...dropped.flatMap(([name, value]) =>
      effects.has(name) ? `The header’s ${describeKey(name, value)} is dropped. ${effects.get(name)}` : [],
    ),
    ...(others.length > 0
      ? [
          `The header’s ${allOf(others)} ${others.length > 1 ? 'are' : 'is'} dropped. A header is written back only to its own kind of file${origin}.`,
        ]
      : []),
  ];
}

/** Says where a file with this header is loaded at other times than the ruleset, or lacks part of the kept header. */
export function headerWarnings(
  root: Value,
  kind: FileKindId,
  header: Value | undefined,
  outFolder: string | undefined,
): string[] {
  return [
    ...scopeWarnings(root, kind, header, outFolder),
    ...unscopedCopilotWarnings(root, kind, header),
    ...exclusionWarnings(kind, header),
    ...droppedKeyWarnings(root, kind, header),
  ];
}
