import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { memberOf, textOf, type Value } from '../../../core/document/value.ts';
import { quote } from '../../../core/text/format.ts';
import type { FileKindId } from '../../../repository/agents/agent.ts';
import { agents } from '../../../repository/agents/index.ts';
import { accidentalImports, deliberateImports } from '../../rule-file/checks/imports.ts';
import { subjectOf } from '../../rule-file/checks/subject.ts';
import { readRuleFile } from '../../rule-file/markdown/read.ts';

// Text that an agent's program acts on before the model reads it: `@path` imports, and a skill's arguments and commands.

const maxNamed = 10;
const maxCommandLength = 200;

/** The kind of file that the ruleset was imported from. Empty if it was not imported. */
function sourceKindOf(root: Value): string {
  return textOf(memberOf(root, 'metadata'), 'sourceKind');
}

/** The name of the agent that follows `@path` in a kind of file, if any does. */
export function importerOf(kind: string): string | undefined {
  return agents.find(({ loads }) =>
    Object.entries(loads).some(([id, { imports }]) => id === kind && imports !== undefined),
  )?.name;
}

/** Returns one warning about all that was found, or none. */
function warningAbout(found: readonly string[], message: (list: string) => string): string[] {
  const distinct = [...new Set(found)];
  const rest = distinct.length > maxNamed ? ` and ${distinct.length - maxNamed} more` : '';
  return distinct.length > 0 ? [message(distinct.slice(0, maxNamed).map(quote).join(', ') + rest)] : [];
}

/** A code span, or a "!" before a backtick. Matching the spans tells `println!` from a command. */
const spanOrMark = /(?<!`)(`+)(?!`)[^\n]*?(?<!`)\1(?!`)|!(?=`)/g;

/** An agent does not parse Markdown, so a "!" after a space or a fence runs even from inside code. */
const markAnywhere = /(?<=^|\s)!(?=`)|!(?<=(?:```|~~~)[ \t]*!)/g;

/** The offset of each "!" that makes a skill run the code after it. */
function commandMarks(markdown: string): Set<number> {
  const marks = [...markdown.matchAll(spanOrMark), ...markdown.matchAll(markAnywhere)];
  return new Set(marks.filter(([found]) => found === '!').map(({ index }) => index));
}

function commandsIn(markdown: string): string[] {
  return [...commandMarks(markdown)].map(
    (offset) => /^!`*\s*([^`\n]*)/.exec(markdown.slice(offset, offset + maxCommandLength))?.[1] ?? '',
  );
}

/** A skill runs commands as it loads. They are deliberate only in a ruleset that was a skill already. */
export function withoutAccidentalCommands(root: Value, kind: FileKindId, markdown: string): string {
  if (kind !== 'skill' || sourceKindOf(root) === 'skill') return markdown;
  const marks = commandMarks(markdown);
  return markdown
    .replace(/!(?=`)/g, (mark: string, offset: number) => (marks.has(offset) ? '! ' : mark))
    .replace(/(```|~~~)[ \t]*!/g, '$1text !');
}

/** The files that links lead to by a relative path. */
function linkedFiles(node: Nodes): string[] {
  if ('url' in node) return /^(?:[a-z][\w+.-]*:|[#/]|$)/i.test(node.url) ? [] : [node.url.replace(/#.*/, '')];
  return 'children' in node ? node.children.flatMap(linkedFiles) : [];
}

function skillWarnings(root: Value, kind: FileKindId, markdown: string): string[] {
  const wasSkill = sourceKindOf(root) === 'skill';
  if (wasSkill === (kind === 'skill')) return [];
  const commands = commandsIn(markdown);
  const placeholders = markdown.match(/(?<!\\)\$(?:ARGUMENTS|\d+|\{CLAUDE_\w+\})/g) ?? [];
  if (wasSkill)
    return [
      ...warningAbout(
        placeholders,
        (list) => `Only a skill has its arguments filled in. Here the model reads ${list} as written.`,
      ),
      ...warningAbout(
        commands,
        (list) => `Only a skill runs commands as it loads. Here the model gets no output from ${list}.`,
      ),
      ...warningAbout(
        linkedFiles(fromMarkdown(markdown)),
        (list) =>
          `The skill linked to ${list} from its own folder. Export copies no files and changes no links.`,
      ),
    ];
  return [
    ...warningAbout(
      // A name that was typed into a ruleset is meant. In a file that was no skill, it was only text.
      placeholders.filter((found) => sourceKindOf(root) !== '' || /^\$\d/.test(found)),
      (list) =>
        `A skill replaces ${list} as it loads, in code too. If that is not meant, put a backslash before the "$".`,
    ),
    ...warningAbout(
      commands,
      (list) =>
        `A skill would run ${list} as it loads, so the "!" was set apart from the code. ` +
        `To run commands, set "sourceKind" to "skill" in the ruleset’s metadata.`,
    ),
  ];
}

function importWarnings(root: Value, kind: FileKindId, path: string, body: string): string[] {
  const sourceKind = sourceKindOf(root);
  const [before, now] = [importerOf(sourceKind), importerOf(kind)];
  if (!body.includes('@') || (before ?? now) === undefined) return [];
  const subject = subjectOf({ syntax: 'markdown', path, text: body, tree: readRuleFile(body) });
  const imports = deliberateImports(subject);
  if (now === undefined)
    return warningAbout(
      imports,
      (list) =>
        `${before} imported ${list} into the original file. Here that is only text, and loads nothing.`,
    );
  // A path typed into a ruleset is meant as an import, but one that leaves the repository or is hidden may hold secrets.
  const added = imports.filter((mention) => sourceKind !== '' || /^@(?:[~/]|\.[^/])|\/\.\.\//.test(mention));
  return [
    ...accidentalImports(subject).map(({ message }) => message),
    ...warningAbout(
      before === undefined ? added : [],
      (list) => `${now} will import ${list} into ${path}, and send the contents to the model.`,
    ),
  ];
}

/** Warns of text that an agent acts on by accident, and of text that worked in the imported file and no longer does. */
export function activeTextWarnings(root: Value, kind: FileKindId, path: string, body: string): string[] {
  return [...new Set(importWarnings(root, kind, path, body)), ...skillWarnings(root, kind, body)];
}
