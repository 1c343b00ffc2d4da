/** A word in a text that is written the way an id is. It may or may not be the id of anything. */
export interface IdMention {
  readonly id: string;
  /** Its range in the text, with its backticks if it has any. */
  readonly start: number;
  readonly end: number;
  readonly isCode: boolean;
  /** Where the words that lead to it begin, such as "go back to". Absent if there are none. */
  readonly cueStart: number | undefined;
  /** True after words that rule it out as a destination, such as "never go to". */
  readonly isForbidden: boolean;
  /** Set if the text says which it means, as in "go to step review". */
  readonly kind: 'phase' | 'step' | undefined;
}

// Scripts that are written without spaces end a word, so an id in one of them needs backticks.
const letters = String.raw`(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+`;
const word = `${letters}(?:(?:[.:/-]|_+)${letters})*`;
const codeOrWord = new RegExp(`\`([^\`\\n]+)\`|${word}`, 'gu');
const wholeWord = new RegExp(`^${word}$`, 'u');

const cueVerb = 'go|return|skip|jump|loop|move|proceed|continue|restart|resume';
const cueWords = `(?:${cueVerb})(?: back| on| ahead| straight)? (?:to|at|from|with)|(?<![a-z] )back to|goto|repeat`;
const notInfinitiveOrNegated = String.raw`(?<!(?:\bto|\bcan|not|never|n['’]t) )`;
const arrow = '→|[-=]>';
/** The words directly before a destination, such as "go back to the step ". */
const cue = new RegExp(
  String.raw`(?:${notInfinitiveOrNegated}\b(?:${cueWords})|${arrow}) *(?:the )?(?:(?:phase|step) )?["“'‘*_]*$`,
  'i',
);
const negatedModal = "(?:do|must|should|shall|may|can)(?: ?not|n?['’]t)";
const negation = `never(?:,? ever,?)?|${negatedModal}|avoid|no need to|not (?:allowed|permitted) to|under no circumstances`;
const jump =
  'go|return|skip|jump|loop|mov(?:e|ing)|proceed|continu(?:e|ing)|restart|resum(?:e|ing)|repeat|goto|roll|fall|hand|skipping';
const adverbs = '(?: (?:ever|just|simply|back|on|over|ahead|forward|straight|directly|again))*';
const prohibition = new RegExp(
  String.raw`\b(?:${negation})${adverbs} (?:${jump})(?:ing)?${adverbs}(?<preposition> (?:to|at|from|with))? (?:the )?(?:(?:phase|step) )?["“'‘]*$`,
  'i',
);
const clauseEnd = /^["”'’*_]*(?: phase| step)?\s*(?:[.,;:!)]|$|(?:if|when|unless)\b)/;
const maxCueLength = 48;
const maxProhibitionLength = 80;

/** True if a text ends with words that lead to a destination, such as "go back to ". */
export function endsWithCue(text: string): boolean {
  return cue.test(text.slice(-maxCueLength));
}

/** True for an id that no one would write as an ordinary word: "step.fix", "run_tests", "runTests" or "S-003". */
function isDistinctive(id: string): boolean {
  return /\p{L}/u.test(id) && /[._:/]|-\d|^\p{Ll}{2,}\p{Lu}|^(?:phase|step)[-\d]/u.test(id);
}

/** True for an id that backticks alone do not mark as one, because `lint` or `0` is as likely a command or a value. */
function isSingleWord(id: string): boolean {
  return /^(?:[a-z]+|\d+)$/i.test(id) && !isDistinctive(id);
}

/**
 * Finds what may be ids in a text. An id that is also an ordinary word, such as "review", counts only where a clause
 * ends with "go to review" or the like, or in backticks after such words or beside "step" or "phase".
 */
export function idMentions(text: string): IdMention[] {
  return [...text.matchAll(codeOrWord)].flatMap(({ 0: written, 1: code, index: start }) => {
    const [id, end, isCode] = [code ?? written, start + written.length, code !== undefined];
    const after = text.slice(end, end + maxCueLength);
    const mayBeCued = isCode || (clauseEnd.test(after) && !/^(?:phase|step)$/i.test(id));
    if (!mayBeCued && !isDistinctive(id)) return [];
    const before = text.slice(Math.max(0, start - maxCueLength), start);
    const forbidding = prohibition.exec(
      text.slice(Math.max(0, start - maxProhibitionLength), start).replace(/[\s*_]+/g, ' '),
    );
    const lead = forbidding ? undefined : cue.exec(before)?.[0];
    const named = (/\b(phase|step) $/i.exec(before) ?? /^ (phase|step)\b/.exec(after))?.[1]?.toLowerCase();
    const kind = named === 'phase' || named === 'step' ? named : undefined;
    const isEvident = isCode ? kind !== undefined || !isSingleWord(id) : isDistinctive(id);
    if (!isEvident && lead === undefined && !forbidding?.groups?.['preposition']) return [];
    const cueStart = lead === undefined ? undefined : start - lead.length;
    return { id, start, end, isCode, cueStart, isForbidden: forbidding !== null, kind };
  });
}

/**
 * Writes an id so that `idMentions` finds it in the place of another mention, or else after "go to". With `isShared`,
 * a phase and a step have the id, so the text has to say which it means.
 */
export function writeId(id: string, kind: string, replaced?: IdMention, isShared: boolean = false): string {
  const isBare = replaced?.isCode !== true && wholeWord.test(id) && isDistinctive(id);
  const isUncued = replaced !== undefined && replaced.cueStart === undefined;
  const needsKind = replaced?.kind !== kind && (isShared || (isUncued && isSingleWord(id)));
  return (needsKind ? `${kind} ` : '') + (isBare ? id : `\`${id}\``);
}

/** Replaces mentions, which must be in the order of the text. */
export function replaceMentions<Mention extends IdMention>(
  text: string,
  mentions: readonly Mention[],
  replacement: (mention: Mention) => string,
): string {
  return mentions.reduceRight(
    (result, mention) => result.slice(0, mention.start) + replacement(mention) + result.slice(mention.end),
    text,
  );
}
