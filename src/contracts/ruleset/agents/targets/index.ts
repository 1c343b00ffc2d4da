import type { Target } from '../target.ts';
import { agentsMd } from './agents-md.ts';
import { claudeMd } from './claude-md.ts';
import { claudeSubagents } from './claude-subagents.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import { skill } from './skill.ts';

export const targets: readonly Target[] = [
  agentsMd,
  claudeMd,
  claudeSubagents,
  skill,
  cursor,
  copilot,
  gemini,
];
