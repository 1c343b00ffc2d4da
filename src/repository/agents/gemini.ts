import type { Agent } from './agent.ts';
import { skillsIn } from './skill-format.ts';

const skillFolders = ['.agents/skills'];

export const gemini: Agent = {
  id: 'gemini',
  name: 'Gemini CLI',
  evidence: { basis: 'observed', version: '0.72.0', date: '2026-12-25' },
  loads: {
    'gemini-md': { imports: { alsoFrom: 'tilde-fences', maxDepth: 5, placement: 'inline' } },
    skill: { condition: 'in .agents/skills', folders: skillFolders },
  },
  lookups: [{ kind: 'gemini-md', pattern: 'GEMINI.md', reach: 'path' }, ...skillsIn(skillFolders, 'start')],
  fileSetting: {
    files: ['.gemini/settings.json'],
    keys: ['context', 'fileName'],
    kind: 'gemini-md',
    holds: 'names',
  },
  markerPaths: ['GEMINI.md', '.gemini/settings.json'],
};
