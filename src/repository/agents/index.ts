import type { Agent, FileKindId, Loading } from './agent.ts';
import { claude } from './claude.ts';
import { cline } from './cline.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';
import { windsurf } from './windsurf.ts';

export const agents: readonly Agent[] = [claude, codex, copilot, gemini, opencode, cursor, cline, windsurf];

/** The header keys in which some agent looks for a rule's globs. */
export const scopeKeys: readonly string[] = [
  ...new Set(agents.flatMap(({ loads }) => Object.values(loads).flatMap(({ scopeKey }) => scopeKey ?? []))),
];

export interface Reader extends Loading {
  readonly agent: Agent;
}

/** The agents that load a kind of file, and how each treats it. */
export function readersOf(kind: FileKindId): Reader[] {
  return agents.flatMap((agent) => {
    const loading = agent.loads[kind];
    return loading ? [{ ...loading, agent }] : [];
  });
}
