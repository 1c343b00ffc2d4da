/** True for Markdown that is meant as a pack: it has the title, or two of the sections that a pack must have. */
export function isPack(markdown: string): boolean {
  const sections = new Set(
    markdown.match(/^## +(?:task|goal|constraints|relevant_files|expected_output)(?=\s*$)/gm),
  );
  return sections.size >= 2 || /^# Context Pack\s*$/im.test(markdown.slice(0, 2000));
}
