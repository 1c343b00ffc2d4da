import { anyOf } from '../../../core/text/any-of.ts';
import type { Context } from './passages.ts';

/** Matches any of the patterns as whole words, in any case. */
function phrases(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(String.raw`(?<![\w-])${anyOf(...patterns)}(?![\w-])`, 'i');
}

const example = phrases(
  /e\.?g\.?|examples?|for instance|such as|like|say|imagine|suppose|hypothetical/,
  /(?<!follow the )pattern|naming|named|name (?:it|them|files?)|becomes?|maps? to/,
  /z\. ?B\.|Beispiel\w*|ejemplos?|exempl[eo]s?|например/,
);
const absent = phrases(
  /no longer|removed|deleted|renamed|moved|former(?:ly)?|previously|used to|old|legacy|deprecated|obsolete|replaced/,
  /(?:not|n[’']t|never) (?:yet )?(?:exist|have|present|committed|tracked|checked in)/,
  /doesn[’']t (?:exist|have)|there(?: is| are|[’']s) no|not yet|planned|future|todo/,
  /(?:if|when|where|unless) (?:\S+ ){0,4}(?:exists?|present|available|missing|absent|any|has|have)/,
  /optional(?:ly)?|or (?:similar|equivalent)/,
);
const elsewhere = phrases(
  /upstream|(?:an)?other (?:repo\w*|projects?|branch)|users?[’']s?|branch(?:es)?/,
  /(?:that|separate|sibling|external|private|target|their|consumer|downstream) (?:repo\w*|projects?|apps?)/,
);
const rejected =
  /(?:\b(?:not|no|never|avoid|instead of|rather than|don[’']t)(?: (?:use|run|call|an?|in|under))*|❌)[\s*_:`]*$/i;
const produced = phrases(
  /(?:re-?)?creat(?:e|es|ed|ing)|(?:re|auto-?)?generat(?:e|es|ed|ing)|writes?|written|outputs?|sav(?:e|es|ed)|produc(?:e|es|ed)|emit(?:s|ted)?/,
  /scaffold\w*|(?:git-?)?ignored|untracked|temporary|scratch|cached?|download(?:s|ed)?|cop(?:y|ied|ies)|new|artifacts?/,
);
/** Chinese, Japanese and Korean have no word boundaries to match. These mean "example", "create", "save" and "removed". */
const cjkNotExpected =
  /例如|比如|[示範范]例|例えば|例[:：]|예[:시]|[创創新]建|作成|生成|생성|保存|[输輸]出|出力|[删刪移削]除|[废廢][弃棄]/;
/** The rest of a list that is left open, the other half of a mapping, or a row of figures from a report. */
const sampleEnding = /\betc\b|^`?\s*(?:→|->)\s*`|^`?\s*\|\s*[\d.]+%?\s*\|/;
const sampleBeginning = /`\s*(?:→|->)\s*`$|\binstead\W*$/;
const sampleHeading =
  /\b(?:examples?|templates?|samples?|changelog|history|migrat\w+ from|deprecated|removed|roadmap)\b/i;

/** True if the words around a name say that it is only an illustration. */
export function isExample({ before, after, leadIn, headings }: Context): boolean {
  return (
    headings.some((heading) => sampleHeading.test(heading)) ||
    sampleBeginning.test(before) ||
    sampleEnding.test(after) ||
    [before, leadIn].some((words) => example.test(words))
  );
}

/** True if the words around a name say that it is gone, is optional, or belongs to another project. */
export function isSaidToBeAbsent({ before, after, leadIn }: Context): boolean {
  return (
    rejected.test(before) ||
    [before, leadIn].some((words) => cjkNotExpected.test(words)) ||
    [before, after, leadIn].some((words) => absent.test(words) || elsewhere.test(words))
  );
}

function hasWords(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** True if the words around a path say that someone or something is to make it, or if its content follows. */
export function isToBeCreated({ before, after, leadIn, precedesCode, isHeading }: Context): boolean {
  // In a list of steps such as "To create a tool:", a step that has its own verb speaks for itself.
  const isOwnStep =
    /^\W*(?:edit|update|modify|register|define|open|read|see|check|run|import|export)\b/i.test(before);
  return (
    produced.test(before) ||
    (!isOwnStep && produced.test(leadIn)) ||
    /generated|ignored|created|\bnew\b|\boutput\b/i.test(after) ||
    (precedesCode && (isHeading || !hasWords(before + after)))
  );
}

const placing = phrases(/put|placed?|add|go(?:es)?|belongs?|stored?|keep|should|must/);

/** True if the sentence says where things are to go. Git keeps no empty folder, so the place may not exist yet. */
export function isDestination({ before }: Context): boolean {
  return placing.test(before);
}

/** True for the second command of "`a` or `b`", which is there for projects that lack the first. */
export function isAlternative({ before }: Context): boolean {
  return /`\W*\bor\s*`?$/.test(before);
}

const placeholderWord = anyOf(
  /foo|bar|baz|qux|xx+|xyz|abc|yyyy\w*|\d{12,}|nnn+/,
  /my|your|some|something|whatever|example|sample|dummy|placeholder|description/,
  /[a-z]*name|new(?!s)[a-z]*|my(?!sql|py)[a-z]+/,
);
const placeholderSyntax = /path\/to|[[\]@]/;
const genericName = /(?:^|\/)(?:[a-z]|file\d?|feature|module|component|thing)(?:\.\w+)*(?:\/|$)/;
const placeholder = new RegExp(
  `(?:^|[/_.:-])${placeholderWord}(?=$|[/_.:-])|${anyOf(placeholderSyntax, genericName)}`,
  'i',
);
const camelPlaceholder =
  /(?:^|\/)(?:[Mm]y|[Yy]our|[Ss]ome|[Nn]ew|[Ee]xample)[A-Z]|Foo|Xxx|[a-z]Name\b|(?:^|[/_:-])[XN](?:$|[/_.-])|\/[A-Z_]{3,}\//;

/** True for a name such as `foo_tools.go`, `src/MyWidget.tsx` or `test:name`. */
export function isPlaceholder(name: string): boolean {
  return placeholder.test(name) || camelPlaceholder.test(name);
}
