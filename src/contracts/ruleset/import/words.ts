import type { RuleSeverity } from '../structure.ts';

// What the words of a rule file suggest. English is known best; Japanese and Chinese by their commonest markers.

/** A pattern for any of some words, given with commas between them. */
function anyOf(words: string): string {
  return `(?:${words.trim().split(/,\s+/).join('|')})`;
}

const hedges = anyOf(`
  prefer(?:ably|red|ring)?, favou?r, should, consider, ideally, try to, recommended, optional(?:ly)?,
  (?:where|when|whenever|if) (?:possible|practical|appropriate)
`);

const severityWords: readonly (readonly [RuleSeverity, RegExp])[] = [
  [
    'critical',
    /\b(?:NEVER|MUST NOT|DO NOT|DON'T|CRITICAL|FORBIDDEN|NON-NEGOTIABLE)\b|\b[Uu]nder no circumstances\b|絶対|厳禁|禁止|严禁|绝不/,
  ],
  ['required', /\b(?:MUST|ALWAYS|REQUIRED|IMPORTANT)\b|必ず|必須|必须/],
  ['required', /^\W*(?:never|always|do not|don't)\b|\bmust\b/i],
  ['recommended', new RegExp(`\\b${hedges}\\b|推奨|なるべく|できるだけ|建议|尽量|优先`, 'i')],
];

/** The severity that a text's own words suggest, and those words. Code does not count. */
export function suggestedSeverity(
  text: string,
): { readonly severity: RuleSeverity; readonly by: string } | undefined {
  const prose = text.replace(/`[^`]*`/g, '');
  for (const [severity, pattern] of severityWords) {
    // A hedge in a later sentence does not soften the order before it.
    const by = pattern.exec(severity === 'recommended' ? firstSentence(prose)[0] : prose)?.[0];
    if (by !== undefined) return { severity, by: by.replace(/^\W+(?=\w)/, '') };
  }
  return undefined;
}

const commands = anyOf(`
  add, ask, avoid, be, build, call, check, choose, commit, confirm, create, document, ensure, find, fix,
  follow, format, include, install, keep, limit, look, make, name, place, put, read, refer, remember,
  remove, report, review, run, search, see, start, stop, test, treat, try, update, use, verify, write
`);
const commanding = new RegExp(
  `^(?:[^.\\n]{0,90}[,:]\\**\\s)?\\W*(?:please |only |also |just )?${commands}\\b`,
  'i',
);

/** True for prose that tells the agent what to do, as against describing something. */
export function instructs(text: string): boolean {
  return (
    suggestedSeverity(text) !== undefined ||
    commanding.test(text) ||
    /(?:ください|すること|しない)。?$|请|不要/.test(text)
  );
}

const commonWords = new RegExp(`\\b${anyOf('the, and, of, with, when, you, this, that, are, not')}\\b`, 'i');

/** True for text that has common English words. Code does not count. */
export function looksEnglish(text: string): boolean {
  const prose = text.replace(/`[^`]*`/g, '');
  return commonWords.test(prose) || commanding.test(prose);
}

const everywhere = anyOf(`
  general, generic, global, core, golden, ground, basic, universal, absolute, hard, critical, important,
  key
`);
const precepts = anyOf(`
  rules?, principles?, guidelines?, instructions?, guidance, reminders?, constraints?, notes?, practices
`);
const generalAlone = anyOf(`
  general, always, never, important, critical, rules, principles, guiding principles, philosophy,
  communication, constraints, boundaries, at all times, do, don['’]?ts?
`);

/** A heading over what holds at all times, and is about no part of the work. */
export function isGeneral(title: string): boolean {
  const english = new RegExp(`\\b${everywhere}\\b.*\\b${precepts}\\b|^\\W*${generalAlone}\\W*$`, 'i');
  return english.test(title) || /基本(?:方針|原則|ルール)|通用|基本原则|核心原则/.test(title);
}

const introductions = anyOf(`
  overview, introduction, about, purpose, summary, description, context, role, persona, layout, structure,
  architecture, tech stack
`);

/** A heading over a description of the project, which tells the agent nothing to do. */
export function isIntroduction(title: string): boolean {
  const english = new RegExp(`^\\W*(?:(?:project|repository|repo|codebase) )?${introductions}\\W*$`, 'i');
  return english.test(title) || /^(?:プロジェクト|项目)?(?:概要|概述|構成|架构|结构)$/.test(title);
}

/** A heading under which numbers count rules, and not steps. */
export function numbersRules(title: string): boolean {
  return (
    /\b(?:rules?|principles?|guidelines?|conventions?|standards?|practices|requirements|tips|notes|style)\b|ルール|規約|规则|规范/i.test(
      title,
    ) && !/\b(?:workflow|process|steps|procedure)\b/i.test(title)
  );
}

const ordinal =
  /^[^\p{L}\p{N}`]*(?:(phase|stage|フェーズ|阶段)|step|ステップ|步骤)?\s*\d+(?:\.\d+)*(?:\s*[:：.)、—–-]\s*|\s+)(?=\S)/iu;

export function isPhaseHeading(title: string): boolean {
  return /^\W*(?:phase|stage|フェーズ|阶段)\s*\d/i.test(title);
}

/** A heading without its emphasis and its number, since the graph does the numbering. */
export function plainTitle(title: string): string {
  const bare = title.replace(/^(\*\*|__)(.+)\1$/, '$2').trim();
  const numbered = /^\d+ /.test(bare) ? bare : bare.replace(ordinal, '');
  return numbered.replace(/[:：]$/, '').trim() || bare;
}

export function onOneLine(text: string): string {
  return text.replace(/[ \t]*\n[ \t]*/g, ' ').trim();
}

/** The first sentence and the rest. A stop in code, or after an abbreviation, does not end one. */
export function firstSentence(text: string): readonly [first: string, rest: string] {
  const masked = text.replace(/`[^`]*`|\*\*[^*]*\*\*(?! )|\([^()]*\)|\b(?:e\.g|i\.e|etc|vs)\./g, (span) =>
    '_'.repeat(span.length),
  );
  const end = /[.!?]\**(?= +[^a-z ])|[。！？](?=.)/.exec(masked);
  const split = end ? end.index + end[0].length : text.length;
  return [text.slice(0, split), text.slice(split).trim()];
}

/** A line such as "Example:" or "**Bad**:", which only labels what follows it. */
export function labelsExample(text: string): boolean {
  return /^\W*(?:(?:for )?examples?|e\.g\.|good|bad|correct|wrong|例)(?:\s*\([^)]*\))?\W*$/i.test(text);
}
