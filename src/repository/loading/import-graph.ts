import { oncePer } from '../../core/collections/memo.ts';
import type { Agent, Imports } from '../agents/agent.ts';
import { agents } from '../agents/index.ts';
import type { Repository } from '../repository.ts';
import { candidatesOf } from './candidates.ts';
import { importsOf, type ResolvedImport } from './imports.ts';
import { subjectAt } from './subjects.ts';

export interface ImportEdge {
  readonly agent: Agent;
  readonly importer: string;
  readonly found: ResolvedImport;
  /** The last import on the way that is written in a rule file, which may be this one. */
  readonly origin: { readonly file: string; readonly import: ResolvedImport };
  /** True if the file exists, and no chain that the agent follows reaches it. */
  readonly isTooDeep: boolean;
}

interface Step {
  readonly file: string;
  readonly imports: Imports;
  readonly depth: number;
  readonly origin?: ImportEdge['origin'];
}

/** Searches breadth first, so that each file is reached by its shortest chain. */
async function edgesOf(repository: Repository, agent: Agent): Promise<ImportEdge[]> {
  const ruleFiles = new Set(repository.ruleFiles.map(({ path }) => path));
  const queue = (await candidatesOf(repository, agent)).flatMap(({ file, loading: { imports } }): Step[] =>
    imports ? [{ file, imports, depth: 0 }] : [],
  );
  const reached = new Set(queue.map(({ file }) => file));
  const edges: ImportEdge[] = [];
  for (const { file, imports, depth, origin: earlier } of queue) {
    const subject = await subjectAt(repository, file);
    const owner = [repository.realPath(file), file].find((path) => ruleFiles.has(path));
    for (const found of subject ? importsOf(repository, subject, imports) : []) {
      const origin = owner === undefined && earlier ? earlier : { file: owner ?? file, import: found };
      const isNew = found.state === 'found' && !reached.has(found.target);
      const isTooDeep = isNew && depth >= imports.maxDepth;
      edges.push({ agent, importer: owner ?? file, found, origin, isTooDeep });
      if (!isNew || isTooDeep) continue;
      reached.add(found.target);
      queue.push({ file: found.target, imports, depth: depth + 1, origin });
    }
  }
  return edges;
}

/** Every import that some agent comes to, wherever it works. */
export const importGraph = oncePer(async (repository: Repository): Promise<ImportEdge[]> =>
  (await Promise.all(agents.map((agent) => edgesOf(repository, agent)))).flat(),
);
