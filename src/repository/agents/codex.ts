import type { Agent } from './agent.ts';
import { skillsIn } from './skill-format.ts';

const skillFolders = ['.agents/skills'];

export const codex: Agent = {
  id: 'codex',
  name: 'Codex',
  evidence: { basis: 'observed', version: '0.177.3', date: '2026-12-25' },
  loads: {
    'agents-md': {
      limit: {
        size: 32_768,
        unit: 'bytes',
        enforced: true,
        shared: true,
        setting: { file: '.codex/config.toml', key: 'project_doc_max_bytes' },
      },
    },
    skill: { condition: 'in .agents/skills', folders: skillFolders },
  },
  lookups: [
    { kind: 'agents-md', pattern: 'AGENTS.override.md', reach: 'start' },
    { kind: 'agents-md', pattern: 'AGENTS.md', reach: 'start', unless: ['AGENTS.override.md'] },
    ...skillsIn(skillFolders, 'start'),
  ],
  markerPaths: ['AGENTS.md', 'AGENTS.override.md', '.codex'],
};
