import type { Detection, OwnSyntax } from '../../core/contract/contract.ts';

/** True for Markdown that is meant as a pack: it has the title, or two of the sections that a pack must have. */
export function isPack(text: string): boolean {
  const sections = new Set(
    text.match(/^## +(?:task|goal|constraints|relevant_files|expected_output)(?=\s*$)/gm),
  );
  return sections.size >= 2 || /^# Context Pack\s*$/im.test(text.slice(0, 2000));
}

export const detection: Detection = { yamlKeys: ['version', 'task'], mainKey: 'task' };

export const markdown: OwnSyntax = {
  load: async () => (await import('./markdown/syntax.ts')).markdown,
  recognizes: isPack,
  marker: /^## +(?:task|goal|relevant_files)\s*$/m,
};
