import type { Agent } from './agent.ts';
import { skillsIn } from './skill-format.ts';

const skillFolders = ['.claude/skills'];

export const claude: Agent = {
  id: 'claude',
  name: 'Claude Code',
  evidence: { basis: 'observed', version: '2.1.358', date: '2026-12-25' },
  loads: {
    'claude-md': {
      imports: { alsoFrom: 'spans-in-items', maxDepth: 4, placement: 'after' },
      limit: { size: 200, unit: 'lines', enforced: false },
    },
    'agents-md': { condition: 'at the root, if there is no CLAUDE.md' },
    'claude-rule': { scopeKey: 'paths', globStyle: 'gitignore', ignoresExclusions: true },
    subagent: { blockingKey: 'disallowedTools' },
    skill: {
      condition: 'in .claude/skills',
      folders: skillFolders,
      blockingKey: 'disallowed-tools',
      manualKey: 'disable-model-invocation',
      limit: { size: 500, unit: 'lines', enforced: false },
    },
  },
  lookups: [
    { kind: 'claude-md', pattern: 'CLAUDE.md', reach: 'path' },
    { kind: 'claude-md', pattern: '.claude/CLAUDE.md', reach: 'path' },
    { kind: 'agents-md', pattern: 'AGENTS.md', reach: 'root', unless: ['CLAUDE.md', '.claude/CLAUDE.md'] },
    { kind: 'claude-rule', pattern: '.claude/rules/**/*.md', reach: 'path' },
    { kind: 'claude-md', pattern: 'CLAUDE.local.md', reach: 'path' },
    { kind: 'subagent', pattern: '.claude/agents/**/*.md', reach: 'start' },
    ...skillsIn(skillFolders, 'path'),
  ],
  markerPaths: ['CLAUDE.md', 'CLAUDE.local.md', '.claude'],
  stripsBlockComments: true,
  loadsOnce: 'same-file',
};

/** Claude Code's main tools. */
export const claudeTools: readonly string[] = [
  'Read',
  'Write',
  'Edit',
  'Bash',
  'Glob',
  'Grep',
  'WebFetch',
  'WebSearch',
  'Agent',
  'Skill',
  'NotebookEdit',
];

/** Each of these runs commands, so blocking one leaves the others. */
export const claudeCommandTools: readonly string[] = ['Bash', 'PowerShell', 'Monitor'];
