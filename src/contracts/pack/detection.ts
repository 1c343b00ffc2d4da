import type { Detection, OwnSyntax } from '../../core/contract/contract.ts';

/** True for Markdown that is meant as a pack: it has the title, or two of the sections that a pack must have. */
function isPack(text: string): boolean {
  const sections = new Set(
    text.match(/^## +(?:task|goal|constraints|relevant_files|expected_output)(?=\s*$)/gm),
  );
  return sections.size >= 2 || /^# Context Pack\s*$/im.test(text.slice(0, 2000));
}

/** A page that explains packs shows one in a code block. A block that is the whole text is the document itself. */
function withoutExamples(text: string): string {
  if (/^\s*(?:```|~~~)/.test(text)) return text;
  return text.replace(/^(`{3,}|~{3,}).*\n[^]*?(?:^\1.*|$(?![^]))/gm, '');
}

export const detection: Detection = {
  yamlKeys: ['version', 'task'],
  mainKey: 'task',
  signature: ({ countKeys }) =>
    countKeys('task', 'goal', 'constraints', 'expected_output') === 4 ||
    (countKeys('relevant_files', 'relevant_snippets', 'repo_rules', 'observed_errors') > 0 &&
      countKeys('task', 'goal', 'constraints', 'relevant_files', 'expected_output') >= 3),
};

export const markdown: OwnSyntax = {
  load: async () => (await import('./markdown/syntax.ts')).markdown,
  recognizes: isPack,
  unrecognizedMessage:
    'This Markdown is not a context pack. If it is a rule file, "import" makes a ruleset of it.',
  skim(text) {
    const prose = withoutExamples(text);
    return {
      names: Array.from(prose.matchAll(/^## (.*)/gm), ([, name = '']) => name.trim()),
      hasTitle: /^\s*# Context Pack[ \t]*$/im.test(prose),
    };
  },
  marker: /^## +(?:task|goal|relevant_files)\s*$/m,
};
