import { decodeFormat1 } from '../../import/generated-text.ts';
import { importRuleFile } from '../../import/import.ts';
import { markdownFile } from '../file.ts';
import { readStamp } from '../stamp.ts';

// Format 1 escaped text that export now writes as it is. Those escapes are not edits.

function isFormat1(file: string): boolean {
  return readStamp(file)?.settings.get('format') === '1';
}

/** In a skill: the backslash before an argument, and the space after a "!" that ends a code span. */
const skillEscape = /\\(?=\$(?:\d|ARGUMENTS))|(?<=`[^`\s]+!) (?=`)/g;

/** Returns the function that turns a block of this file into the text that was typed. */
export function decoderFor(file: string): (block: string) => string {
  if (!isFormat1(file)) return (block) => block;
  const isSkill = file.startsWith('---\nname:');
  return (block) => decodeFormat1(isSkill ? block.replace(skillEscape, '') : block);
}

/** Rewrites lines of tools and criteria as export writes them now, since a decoded ";" or quote would split an entry. */
export function withCurrentLists(file: string): string {
  if (!isFormat1(file)) return file;
  return file.replace(/^(\*\*[^*\n]+:\*\*) .*&#\d+;.*$/gm, (line, label: string) => {
    const alone = `<!-- Written by Contract Studio (format=1) -->\n\n## Phase 1: P\n\n### Step 1.1: S\n\n${line}\n\n- R\n`;
    const { ruleset } = importRuleFile(alone, 'AGENTS.md');
    const [written] = markdownFile(ruleset, 'released', { kind: 'agents-md', path: 'AGENTS.md' }).files;
    return written?.text.split('\n').find((one) => one.startsWith(label)) ?? line;
  });
}
