import type { Hints } from '../../core/schema/schema.ts';

const rule = { id: 'rule.new', summary: 'New rule', severity: 'required' };
const step = { id: 'step.new', title: 'New step', rules: [rule] };
const phase = { id: 'phase.new', label: 'New phase', steps: [step] };

export const hints: Hints = {
  '#': {
    name: ['label', 'profile'],
    first: ['label', 'description', 'profile', 'version', 'contractVersion', 'globalPrinciples', 'phases'],
  },
  '#/properties/label': { input: 'line' },
  '#/properties/profile': { input: 'token', half: true },
  '#/properties/version': { input: 'token', half: true },
  '#/properties/contractVersion': { input: 'token' },
  '#/properties/globalPrinciples': { page: true },

  '#/$defs/phase': { page: true, name: ['label', 'id'], first: ['label', 'id', 'trigger'], starter: phase },
  '#/$defs/phase/properties/label': { input: 'line', half: true },
  '#/$defs/phase/properties/id': { input: 'token', half: true },

  '#/$defs/step': {
    page: true,
    name: ['title', 'id'],
    first: ['title', 'id', 'intent', 'description', 'allowedTools', 'blockedTools', 'rules', 'subSteps'],
    starter: step,
  },
  '#/$defs/step/properties/title': { input: 'line', half: true },
  '#/$defs/step/properties/id': { input: 'token', half: true },
  '#/$defs/step/properties/allowedTools': { input: 'chips', tone: 'good', half: true },
  '#/$defs/step/properties/blockedTools': { input: 'chips', tone: 'bad', half: true },

  '#/$defs/rule': {
    name: ['summary', 'id'],
    badge: 'severity',
    first: ['summary', 'severity', 'id'],
    starter: rule,
  },
  '#/$defs/rule/properties/id': { input: 'token' },
  '#/$defs/rule/properties/appliesDuring': { input: 'chips' },
  '#/$defs/rule/properties/toolHints': { input: 'chips' },

  '#/$defs/reference': { name: ['label', 'url', 'file'], starter: { label: 'New reference' } },
  '#/$defs/reference/properties/label': { input: 'line' },
  '#/$defs/reference/properties/url': {
    input: 'token',
    expects: 'a full address without spaces, such as "https://example.com/page"',
  },
  '#/$defs/reference/properties/file': { input: 'token', half: true },
  '#/$defs/reference/properties/line': { half: true },
};
