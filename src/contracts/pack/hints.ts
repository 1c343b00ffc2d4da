import type { Hint, Hints } from '../../core/schema/schema.ts';

const lines: Hint = {
  input: 'token',
  goesWhenEmpty: true,
  placeholder: 'lines',
  half: true,
  expects: 'a first and a last line, such as "10-40"',
};

export const hints: Hints = {
  '#': {
    name: ['task'],
    first: [
      'task',
      'goal',
      'constraints',
      'discovery',
      'relevant_files',
      'relevant_snippets',
      'repo_rules',
      'observed_errors',
      'test_commands',
      'previous_attempts',
      'expected_output',
      'budget',
    ],
  },
  '#/properties/version': { half: true },
  '#/properties/capability': {
    input: 'token',
    half: true,
    expects: 'lower-case letters, digits and hyphens, starting with a letter',
  },
  '#/properties/produced_by': { input: 'line', half: true },
  '#/properties/budget': { starter: { max_tokens: 8000 } },
  '#/properties/discovery/properties/note': {
    goesWhenEmpty: true,
    placeholder: 'What was searched, or is missing',
  },
  '#/properties/test_commands': { remark: 'only the first is run' },
  '#/properties/observed_errors/items': { input: 'code' },
  '#/properties/test_commands/items': { input: 'token' },

  '#/$defs/file': { name: ['path'] },
  '#/$defs/file/properties/path': { input: 'token', half: true },
  '#/$defs/file/properties/reason': { input: 'line', goesWhenEmpty: true, placeholder: 'Why it matters' },
  '#/$defs/file/properties/lines': lines,

  '#/$defs/attempt/properties/outcome': { goesWhenEmpty: true },

  '#/$defs/snippet': { name: ['path'] },
  '#/$defs/snippet/properties/path': { input: 'token', placeholder: 'path', half: true },
  '#/$defs/snippet/properties/lines': lines,
  '#/$defs/snippet/properties/language': {
    input: 'token',
    goesWhenEmpty: true,
    placeholder: 'language',
    half: true,
  },
  '#/$defs/snippet/properties/content': { input: 'code', placeholder: 'Paste the code here' },
};
