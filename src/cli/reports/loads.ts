import stringWidth from 'string-width';
import { count, formatInteger } from '../../core/text/format.ts';
import { describeEvidence } from '../../repository/agents/evidence.ts';
import type { AgentLoads, FileLoad, LoadQuery } from '../../repository/loading/loads.ts';

/** A longer path pushes only its own row to the right. */
const maxAlignedWidth = 48;

export function loadsAsJson(loads: readonly AgentLoads[]): unknown {
  return {
    agents: loads.map(({ agent, tokens, files }) => ({
      agent: agent.id,
      tokens,
      files: files.map((load) => ({
        file: load.file,
        loaded: load.status === 'loaded',
        reason: load.reason,
        tokens: load.tokens,
      })),
    })),
  };
}

/** When only one agent is printed, every file that it knows of is listed, with the full reason. */
function agentLines({ agent, tokens, files }: AgentLoads, isOnlyAgent: boolean): string[] {
  const known = files.filter(({ status }) => status !== 'not-read');
  const shown = known.filter(({ status, surprising }) => isOnlyAgent || status === 'loaded' || surprising);
  const width = Math.max(
    0,
    ...shown.map(({ file }) => stringWidth(file)).filter((one) => one <= maxAlignedWidth),
  );
  const row = (load: FileLoad): string => {
    const { order, file, label, reason, importedBy } = load;
    const why = isOnlyAgent || load.surprising || importedBy !== undefined ? reason : label;
    const size = order === undefined ? '' : formatInteger(load.tokens);
    const padding = ' '.repeat(Math.max(0, width - stringWidth(file)));
    return `${(order === undefined ? '-' : `${order}.`).padStart(4)} ${file}${padding} ${size.padStart(7)}  ${why}`;
  };
  const total = files.some(({ status }) => status === 'loaded') ? count(tokens, 'token') : 'reads nothing';
  const others = known.length - shown.length;
  return [
    `${agent.name}: ${total} (${describeEvidence(agent.evidence)})`,
    ...shown.map(row),
    ...(others > 0 ? [`     ${count(others, 'other file')} not loaded; --agent ${agent.id} says why`] : []),
  ];
}

export function loadsAsLines(loads: readonly AgentLoads[], { path, start }: LoadQuery): string[] {
  return [
    `Working on ${path || 'the root'}, started in ${start || 'the root'}.`,
    ...loads.flatMap((one) => ['', ...agentLines(one, loads.length === 1)]),
  ];
}
