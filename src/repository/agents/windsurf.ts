import type { Agent } from './agent.ts';

export const windsurf: Agent = {
  id: 'windsurf',
  name: 'Windsurf',
  evidence: { basis: 'second-hand', date: '2026-12-25' },
  loads: {
    'windsurf-rule': {
      scopeKey: 'globs',
      headerParser: 'line-by-line',
      needsHeader: true,
      limit: { size: 12_000, unit: 'characters', enforced: true },
    },
    windsurfrules: { limit: { size: 12_000, unit: 'characters', enforced: true } },
    'agents-md': {},
  },
  lookups: [
    { kind: 'windsurf-rule', pattern: '.devin/rules/**/*.md', reach: 'path' },
    {
      kind: 'windsurf-rule',
      pattern: '.windsurf/rules/**/*.md',
      reach: 'path',
      unless: ['.devin/rules/**/*.md'],
    },
    { kind: 'windsurfrules', pattern: '.windsurfrules', reach: 'root' },
    { kind: 'agents-md', pattern: 'AGENTS.md', reach: 'path' },
  ],
  markerPaths: ['.windsurf', '.devin/rules', '.windsurfrules'],
};
