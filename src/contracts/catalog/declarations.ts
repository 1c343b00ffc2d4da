// TypeScript declarations for the callers of a catalog. The user's names appear only as string literals, so none can
// collide with another or with a keyword.

import { Refusal } from '../../core/document/edit.ts';
import { isList, memberOf, textOf, type Value } from '../../core/document/value.ts';
import { quote, shorten } from '../../core/text/format.ts';
import { unicodeEscape } from '../../core/text/unicode-escape.ts';
import { answersOf, decisionsOf, typeOf, wordFor } from './decisions.ts';
import { callerText, parametersOf, parameterTypes, type Parameter } from './parameters.ts';

const header = '// Generated from a decision catalog by "contract-studio types". Do not edit.';

const helpers = `export type DecisionId = keyof Decisions;
export type DecisionParameters<Id extends DecisionId> = Decisions[Id]["parameters"];
export type DecisionAnswer<Id extends DecisionId> = Decisions[Id]["answer"];`;

/** Characters that end a line, or that hide or reorder the code around them in an editor. */
const invisible = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function literal(text: string): string {
  return unicodeEscape(JSON.stringify(text), invisible);
}

/** The text can neither close the comment nor begin a tag or a compiler directive. */
function docComment(texts: readonly string[]): string[] {
  const lines = texts
    .map((text) =>
      unicodeEscape(shorten(text, 500), invisible).replaceAll('*/', '*\\/').replaceAll('@', '\\@'),
    )
    .filter((line) => line !== '');
  if (lines.length < 2) return lines.map((line) => `/** ${line} */`);
  return ['/**', ...lines.map((line) => ` * ${line}`), ' */'];
}

function block(opening: string, lines: readonly string[], closing: string = '};'): string[] {
  return [`${opening} {`, ...lines.map((line) => `  ${line}`), closing];
}

function parameterType({ type, values }: Parameter): string {
  if (type === 'enum') return [...new Set(values)].map(literal).join(' | ');
  return type === 'json' ? 'string | number | boolean | object | null' : type;
}

function parameterLines(parameter: Parameter): string[] {
  const { name, description, default: value } = parameter;
  if (value === undefined)
    return [...docComment([description]), `${literal(name)}: ${parameterType(parameter)};`];
  // To the compiler, an object that omits "constructor" or "valueOf" still has the inherited one.
  const isInherited = name in Object.prototype && !name.startsWith('__');
  return [
    ...docComment([description, `Default: ${JSON.stringify(value)}`]),
    `${literal(name)}?: ${parameterType(parameter)}${isInherited ? ` | Object[${literal(name)}]` : ''};`,
  ];
}

function answerLines(decision: Value): string[] {
  const [type, criteria, answers = []] = [
    typeOf(decision),
    memberOf(decision, 'criteria'),
    answersOf(decision),
  ];
  const meanings = answers.flatMap((answer) => {
    const meaning = memberOf(criteria, isList(criteria) ? Number(answer) : String(answer)) ?? '';
    return meaning === '' ? [] : `- ${answer}: ${wordFor(meaning)}`;
  });
  const labels = answers.map((answer) => literal(String(answer))).join(' | ');
  return [
    ...docComment([
      `Falls back to ${JSON.stringify(memberOf(decision, 'fallback') ?? null)}.`,
      type === 'score' ? `The expected level, from 0 to ${answers.length - 1}. It need not be whole.` : '',
      ...meanings,
    ]),
    `answer: ${type === 'choice' ? labels : type === 'score' ? 'number' : 'boolean'};`,
  ];
}

function decisionLines([id, decision]: readonly [string, Value]): string[] {
  if (!answersOf(decision)?.length)
    throw new Refusal(`Correct the type or the criteria of ${quote(id)} first.`);
  const parameters = parametersOf(decision);
  const untyped = parameters.find(
    (parameter) => !parameterTypes.includes(parameter.type) || !parameterType(parameter),
  );
  if (untyped) throw new Refusal(`Correct the parameter ${quote(untyped.name)} of ${quote(id)} first.`);
  return [
    ...docComment([textOf(decision, 'description')]),
    ...block(`${literal(id)}:`, [
      ...block('parameters:', [
        ...docComment(["The caller's text."]),
        `${literal(callerText)}?: string;`,
        ...parameters.flatMap(parameterLines),
      ]),
      ...answerLines(decision),
    ]),
  ];
}

/** Returns the text of a `.d.ts` file. Throws a `Refusal` if an answer or a parameter has no valid type. */
export function declarationsFor(root: Value): string {
  const decisions = Object.entries(decisionsOf(root)).flatMap(decisionLines);
  return [header, '', ...block('export interface Decisions', decisions, '}'), '', helpers, ''].join('\n');
}
