import type { Agent } from './agent.ts';
import { skillsIn } from './skill-format.ts';

const skillFolders = ['.claude/skills', '.agents/skills'];

export const opencode: Agent = {
  id: 'opencode',
  name: 'opencode',
  evidence: { basis: 'observed', version: '1.19.5', date: '2026-12-25' },
  loads: {
    'agents-md': {},
    'claude-md': { condition: 'if there is no AGENTS.md' },
    skill: { folders: skillFolders },
  },
  lookups: [
    { kind: 'agents-md', pattern: 'AGENTS.md', reach: 'path' },
    { kind: 'claude-md', pattern: 'CLAUDE.md', reach: 'path', unless: ['AGENTS.md'] },
    ...skillsIn(skillFolders, 'start'),
  ],
  fileSetting: {
    files: ['opencode.json', 'opencode.jsonc'],
    keys: ['instructions'],
    kind: 'agents-md',
    holds: 'globs',
  },
  markerPaths: ['opencode.json', 'opencode.jsonc', '.opencode'],
};
