import type { Hint, Hints } from '../../core/schema/schema.ts';

const maker: Hint = {
  input: 'token',
  goesWhenEmpty: true,
  half: true,
  expects: 'lower-case letters, digits and hyphens, starting with a letter',
};
const model: Hint = { input: 'token', goesWhenEmpty: true, half: true };
const decision = { type: 'choice', criteria: { first: '', second: '' }, fallback: 'first' };

export const hints: Hints = {
  '#': { first: ['decisions', 'defaults'] },
  '#/properties/$schema': { input: 'token' },
  '#/properties/defaults': { page: true },
  '#/properties/defaults/properties/maker': maker,
  '#/properties/defaults/properties/model': model,
  '#/properties/defaults/properties/minConfidence': { half: true, goesWhenEmpty: true },
  '#/properties/decisions': { starter: { decision } },
  '#/properties/decisions/propertyNames': {
    expects: 'lower-case letters, digits, "_" and "-", starting with a letter',
  },

  '#/$defs/decision': {
    page: true,
    badge: 'type',
    first: ['type', 'description', 'instructions', 'criteria', 'fallback', 'parameters'],
    starter: decision,
  },
  '#/$defs/decision/properties/parameters/propertyNames': {
    expects: 'letters, digits and "_", starting with a lower-case letter',
  },
  '#/$defs/decision/properties/fallback/anyOf/0': { when: { type: 'choice' }, input: 'token' },
  '#/$defs/decision/properties/fallback/anyOf/1': { when: { type: 'score' } },
  '#/$defs/decision/properties/fallback/anyOf/2': { when: { type: 'noul' } },
  '#/$defs/decision/properties/type': { words: { noul: 'yes / no' } },
  '#/$defs/decision/properties/minConfidence': { half: true, goesWhenEmpty: true },
  '#/$defs/decision/properties/maker': maker,
  '#/$defs/decision/properties/model': model,

  '#/$defs/labels': { when: { type: 'choice' }, starter: decision.criteria },
  '#/$defs/levels': { when: { type: 'score' }, firstIndex: 0 },
  '#/$defs/outcomes': { when: { type: 'noul' } },
  '#/$defs/wording/anyOf/1': { action: 'Leave it undescribed' },
  '#/$defs/parameter/anyOf/0': { action: 'Keep only its type' },
  '#/$defs/parameter/anyOf/1': { action: 'Give it details' },
  '#/$defs/parameter/anyOf/1/properties/values': { input: 'chips' },
};
