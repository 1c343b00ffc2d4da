import type { Agent } from './agent.ts';

export const cursor: Agent = {
  id: 'cursor',
  name: 'Cursor',
  evidence: { basis: 'second-hand', date: '2026-12-25' },
  loads: {
    'cursor-rule': {
      scopeKey: 'globs',
      headerParser: 'line-by-line',
      needsHeader: true,
      limit: { size: 500, unit: 'lines', enforced: false },
    },
    cursorrules: {},
    'agents-md': {},
  },
  lookups: [
    { kind: 'cursor-rule', pattern: '.cursor/rules/**/*.mdc', reach: 'path' },
    { kind: 'cursorrules', pattern: '.cursorrules', reach: 'root' },
    { kind: 'agents-md', pattern: 'AGENTS.md', reach: 'path' },
  ],
  markerPaths: ['.cursor', '.cursorrules'],
};
