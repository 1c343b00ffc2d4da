import type { Agent } from './agent.ts';

export const cline: Agent = {
  id: 'cline',
  name: 'Cline',
  evidence: { basis: 'documented', date: '2026-12-25' },
  loads: {
    'cline-rule': { scopeKey: 'paths', scopeMustBeList: true, globStyle: 'rooted', headerParser: 'strict' },
    'agents-md': {},
    cursorrules: {},
    windsurfrules: {},
  },
  lookups: [
    { kind: 'cline-rule', pattern: '.clinerules', reach: 'root' },
    { kind: 'cline-rule', pattern: '.clinerules/**/*.md', reach: 'root' },
    { kind: 'cursorrules', pattern: '.cursorrules', reach: 'root' },
    { kind: 'windsurfrules', pattern: '.windsurfrules', reach: 'root' },
    { kind: 'agents-md', pattern: 'AGENTS.md', reach: 'root' },
  ],
  markerPaths: ['.clinerules'],
};
