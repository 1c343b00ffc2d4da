import type { Agent } from './agent.ts';
import { skillsIn } from './skill-format.ts';

const skillFolders = ['.claude/skills', '.agents/skills'];

export const copilot: Agent = {
  id: 'copilot',
  name: 'Copilot CLI',
  evidence: { basis: 'observed', version: '1.0.102', date: '2026-12-25' },
  loads: {
    'copilot-instructions': {},
    'copilot-scoped': { scopeKey: 'applyTo' },
    'agents-md': {},
    'claude-md': { condition: 'unless it is in .claude' },
    'gemini-md': {},
    'claude-rule': { scopeKey: 'paths' },
    subagent: { ignoredKeys: ['disallowedTools'] },
    skill: { folders: skillFolders },
  },
  lookups: [
    { kind: 'copilot-instructions', pattern: '.github/copilot-instructions.md', reach: 'start' },
    { kind: 'agents-md', pattern: 'AGENTS.md', reach: 'path' },
    { kind: 'claude-md', pattern: 'CLAUDE.md', reach: 'path' },
    { kind: 'gemini-md', pattern: 'GEMINI.md', reach: 'path' },
    { kind: 'copilot-scoped', pattern: '.github/instructions/**/*.instructions.md', reach: 'start' },
    { kind: 'claude-rule', pattern: '.claude/rules/**/*.md', reach: 'start' },
    { kind: 'subagent', pattern: '.claude/agents/**/*.md', reach: 'start' },
    ...skillsIn(skillFolders, 'start'),
  ],
  markerPaths: ['.github/copilot-instructions.md', '.github/instructions'],
  // From the release notes of 0.0.394.
  loadsOnce: 'same-text',
};
