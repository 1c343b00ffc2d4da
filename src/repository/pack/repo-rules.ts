import { pathOf } from '../../contracts/pack/normalize-path.ts';
import { readRuleFile } from '../../contracts/rule-file/markdown/read.ts';
import { listOf, textOf, textsOf, type Value } from '../../core/document/value.ts';
import { count, shorten, withPrefix } from '../../core/text/format.ts';
import { loadsFor } from '../loading/loads-for.ts';
import type { Repository } from '../repository.ts';
import type { Proposal } from './proposal.ts';

interface Rule {
  readonly text: string;
  /** The heading and the lead-in above it, without which "Edit the lock file" may mean its opposite. */
  readonly context: readonly string[];
  readonly isItem: boolean;
}

/** What a rule file says about itself, such as the title and first line that `/init` writes. */
const aboutTheFile = /^(?:[\w-]+\.mdc?$|This file (?:provides|is)\b)/;
const importOnly = /^(?:@\S+\s*)+$/;
/** One person's own rules, which a pack should not pass on. */
const personal = /\.(?:local|override)\.md$/i;

const imperativeSentence =
  /(?:^|[.!:;] )[^\p{L}`]{0,8}(?:never|always|do not|don['’]t|avoid|prefer|make sure|ensure|important|critical)\b/iu;
const obligation = /\b(?:must|should(?: not| never| always|n['’]t))\b/iu;
const capitalizedOrder = /\b(?:NEVER|ALWAYS|DO NOT|DON['’]T)\b/;

/** True if the text outside code spans tells the reader to do something, or not to. */
function givesOrder(text: string): boolean {
  const words = text.replace(/`[^`]*`/g, '``');
  return [imperativeSentence, obligation, capitalizedOrder].some((pattern) => pattern.test(words));
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A block with all that is nested in it, on one line, which is all that an item of a Markdown pack can have. */
function wordsOf(block: Value): string {
  const code = textOf(block, 'code')
    .split('\n')
    .filter((line) => line.trim() !== '' && !/^\s*(?:```|~~~)/.test(line));
  if (code.length > 0) return code.map((line) => `\`${line.trim()}\``).join(' ');
  const own = ['item', 'paragraph', 'quote', 'table'].map((kind) => textOf(block, kind)).join('');
  return oneLine(own + withPrefix(' ', listOf(block, 'content').map(wordsOf).filter(Boolean).join('; ')));
}

function rulesIn(body: Value, headings: readonly string[]): Rule[] {
  const blocks = listOf(body, 'content');
  const rules: Rule[] = [];
  let leadIn: string[] = [];
  for (const [index, block] of blocks.entries()) {
    const text = wordsOf(block);
    if (text === '' || importOnly.test(text) || aboutTheFile.test(text)) continue;
    const [isItem, next] = [textOf(block, 'item') !== '', blocks[index + 1]];
    if (!isItem && /[:：]\**$/.test(text) && next !== undefined) leadIn = [text.replace(/[:：](\**)$/, '$1')];
    else {
      if (textOf(block, 'paragraph') !== '') leadIn = [];
      rules.push({ text, context: [...headings, ...leadIn], isItem });
    }
  }
  return [
    ...rules,
    ...listOf(body, 'sections').flatMap((section) =>
      rulesIn(section, [...headings, oneLine(textOf(section, 'heading'))]),
    ),
  ];
}

function rulesOfFile(text: string): Rule[] {
  const { value } = readRuleFile(text);
  const [top, ...others] = listOf(value, 'sections');
  // A heading that has every other under it is the file's title.
  const hasTitle = others.length === 0 && listOf(top, 'sections').length > 0;
  return hasTitle && top !== undefined
    ? [...rulesIn({ content: listOf(value, 'content') }, []), ...rulesIn(top, [])]
    : rulesIn(value, []);
}

/** The rules of the files that any agent loads when it works on one of the pack's files, or on the root if it has none. */
export async function proposeRepoRules(repository: Repository, pack: Value): Promise<Proposal[]> {
  const paths = [...new Set(listOf(pack, 'relevant_files').map(pathOf))];
  const appliesTo = new Map<string, Set<string>>();
  for (const path of paths.length > 0 ? paths : ['']) {
    const { agents } = await loadsFor(repository, { path }, () => 0);
    for (const { file, status } of agents.flatMap(({ files }) => files)) {
      const real = repository.realPath(file);
      if (status === 'loaded' && !personal.test(file) && /\.mdc?$|rules$/i.test(file))
        appliesTo.set(real, (appliesTo.get(real) ?? new Set<string>()).add(path));
    }
  }

  const seen = new Set(textsOf(pack, 'repo_rules').map(oneLine));
  const proposals: Proposal[] = [];
  for (const [file, targets] of appliesTo) {
    const rules = rulesOfFile((await repository.text(file)) ?? '');
    const hasItems = rules.some(({ isItem }) => isItem);
    const [first = ''] = targets;
    const scope =
      targets.size < paths.length
        ? `, which applies to ${first}${targets.size > 1 ? ` and ${count(targets.size - 1, 'other file')}` : ''}`
        : '';
    for (const { text, context, isItem } of rules) {
      const value = [...context.filter((words) => words !== '' && !aboutTheFile.test(words)), text].join(
        ': ',
      );
      if (seen.has(value) || seen.has(text)) continue;
      seen.add(value);
      // Beside a list of rules, prose that gives no order mostly describes the project.
      proposals.push({
        id: `repo_rules ${value}`,
        field: 'repo_rules',
        value,
        label: shorten(value, 160),
        reason: `From ${file}${scope}`,
        recommended: isItem || !hasItems || givesOrder(value),
      });
    }
  }
  return proposals;
}
