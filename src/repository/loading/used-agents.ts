import type { Agent } from '../agents/agent.ts';
import { agents } from '../agents/index.ts';
import type { Repository } from '../repository.ts';

/** The agents that the repository has files for. */
export function usedAgents(repository: Repository): Agent[] {
  return agents.filter(({ markerPaths }) =>
    markerPaths.some((path) => repository.hasFile(path) || repository.hasFolder(path)),
  );
}
