import * as fc from 'fast-check';

/** Each shape takes a function that gives a sentence which stands nowhere else in the file. */
const shapes = [
  (s) => `# ${s()}`,
  (s) => `## ${s()}`,
  (s) => `### ${s()}`,
  (s) => `###### ${s()}`,
  (s) => `${s()}\n---`,
  (s) => `## Phase 2: ${s()}`,
  (s) => `### Step 2.1 ${s()}`,
  () => '## General rules',
  () => '## Overview',
  () => '## Never',
  (s) => `**${s()}**`,
  (s) => `**${s()}:**`,
  (s) => `${s()}.`,
  (s) => `${s()}. ${s()}.\n${s()}. ${s()} ${s()} ${s()}. ${s()}. ${s()}. ${s()}. ${s()}.`,
  (s) => `Use ${s()}:`,
  (s) => `NEVER ${s()}.`,
  () => 'Example:',
  (s) => `- ${s()}\n- Prefer ${s()}\n  ${s()}`,
  (s) => `* [ ] ${s()}\n* [x] ${s()}`,
  (s) => `- ${s()}\n  - ${s()}\n    - ${s()}`,
  (s) => `- ${s()}\n\n  \`\`\`sh\n  # ${s()}\n  \`\`\``,
  (s) => `- \`\`\`\n  ${s()}\n  \`\`\`\n-\n- - ${s()}`,
  (s) => `1. ${s()}\n2. ${s()}. ${s()}\n   a. ${s()}\n   b. ${s()}`,
  (s) => `1. **${s()}**: ${s()}\n2. ${s()}\n   - ${s()}\n   - ${s()}`,
  (s) => `1. ${s()}:\n   - ${s()}\n2. **${s()}**\n   1. ${s()}\n   2. ${s()}`,
  (s) => `\`\`\`md\n---\nname: ${s()}\n---\n# ${s()}\n\`\`\``,
  (s) => `    ${s()}`,
  (s) => `| ${s()} | ${s()} |\n| --- | --- |\n| ${s()} | ${s()} |`,
  (s) => `> ${s()}\n> - ${s()}`,
  (s) => `<!-- ${s()} -->`,
  (s) => `<details>\n${s()}\n</details>`,
  (s) => `必ず${s()}してください。${s()}。`,
  () => '***',
];

/** A rule file, and the sentences in it. */
export const oddRuleFile = fc
  .tuple(fc.boolean(), fc.array(fc.constantFrom(...shapes), { minLength: 1, maxLength: 14 }))
  .map(([withHeader, chosen]) => {
    const sentences = [];
    const sentence = () => sentences[sentences.push(`Knead x${sentences.length}x well`) - 1];
    const header = withHeader ? `---\ndescription: ${sentence()}\nglobs: *.ts,${sentence()}\n---\n` : '';
    const blocks = chosen.map((shape) => shape(sentence));
    return { text: `${header}${blocks.join('\n\n')}\n\n${sentence()}.\n`, sentences };
  });

/** Text that would be structure, an import, a substitution or a command if it were written as it is. */
export const hostileText = fc
  .array(
    fc.constantFrom(
      'word',
      ' ',
      '\n',
      '\n\n',
      '# ',
      '- ',
      '1. ',
      '> ',
      '---',
      '```',
      '~~~',
      '`',
      '**Note:** ',
      '**Critical:** ',
      'Evidence: ',
      '<!-- ',
      ' -->',
      '<!-- id: x -->',
      '@secrets.md',
      ' @~/key',
      '$1',
      '\\$2',
      '$ARGUMENTS',
      '!`date`',
      '```!',
      '&#35;',
      '; ',
      ': ',
      '"',
      '#',
      '日本語',
      '<b>',
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((pieces) => pieces.join(''))
  .filter((text) => text.trim() !== '');
