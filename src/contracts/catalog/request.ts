import type { TreeNode } from '../../core/document/tree.ts';
import {
  asText,
  isList,
  isObject,
  memberOf,
  textOf,
  type Value,
  type ValueObject,
} from '../../core/document/value.ts';
import { either, quote, shorten } from '../../core/text/format.ts';
import { answersInFileOrder, answersOf, decisionsOf, settingOf } from './decisions.ts';
import { callerText, expectation, fromTyped, parametersOf } from './parameters.ts';
import { reference, referenceTo } from './templates.ts';

/** The value of each parameter, the caller's text among them. */
export type Arguments = ReadonlyMap<string, Value>;

/** What the caller got wrong about one parameter. */
export interface CallerError {
  readonly name: string;
  readonly message: string;
}

/** A stretch of a filled template. `parameter` is set where a reference stood. */
export interface Stretch {
  readonly text: string;
  readonly parameter?: string;
}

/** Reads what was typed for each parameter, and fills in the defaults. */
export function resolveArguments(
  decision: Value | undefined,
  typed: ReadonlyMap<string, string>,
): { readonly values: Arguments; readonly errors: readonly CallerError[] } {
  const parameters = parametersOf(decision);
  const known = new Set([...parameters.map(({ name }) => name), callerText]);
  const errors = [...typed.keys()]
    .filter((name) => !known.has(name))
    .map((name) => ({
      name,
      message: `${quote(name)} is not a parameter. Use ${either([...known].map(quote))}.`,
    }));
  const values = new Map<string, Value>([[callerText, typed.get(callerText) ?? '']]);
  for (const parameter of parameters) {
    const { name } = parameter;
    const text = typed.get(name);
    const value = text === undefined ? parameter.default : fromTyped(parameter, text);
    if (value !== undefined) values.set(name, value);
    else
      errors.push({
        name,
        message:
          text === undefined
            ? `${quote(name)} is required, since it has no default.`
            : `${quote(name)} must be ${expectation(parameter)}, not ${quote(text)}.`,
      });
  }
  return { values, errors };
}

/** One pass, so that a reference inside a value stays as it is. One that has no value is left standing. */
export function stretchesOf(template: string, values: Arguments): Stretch[] {
  const end = template.lastIndexOf('}') + 1;
  const parts = template.slice(0, end).split(reference);
  const stretches = parts.map((part, index): Stretch => {
    if (index % 2 === 0) return { text: part };
    const parameter = part.replace(/^params\./, '');
    const value = part === parameter ? undefined : values.get(parameter);
    const text = value === undefined ? `\${${part}}` : asText(value ?? '');
    return { text, parameter };
  });
  return [...stretches, { text: template.slice(end) }].filter(
    ({ text, parameter }) => text !== '' || parameter !== undefined,
  );
}

function filled(wording: Value, values: Arguments): Value {
  if (typeof wording === 'string')
    return stretchesOf(wording, values)
      .map(({ text }) => text)
      .join('');
  if (isList(wording)) return wording.map((item) => filled(item, values));
  return isObject(wording)
    ? Object.fromEntries(Object.entries(wording).map(([name, member]) => [name, filled(member, values)]))
    : wording;
}

/** Without instructions of its own, a decision asks the caller's text. */
export function instructionsOf(decision: Value | undefined): Value {
  return memberOf(decision, 'instructions') ?? referenceTo(callerText);
}

/** Every declared parameter that is not null, whether or not a template mentions it. */
export function stateOf(values: Arguments): ValueObject | null {
  const members = [...values].filter(([name, value]) => name !== callerText && value !== null);
  return members.length > 0 ? Object.fromEntries(members) : null;
}

export function requestFor(root: Value | undefined, id: string, values: Arguments): ValueObject {
  const decision = memberOf(decisionsOf(root), id);
  const model = settingOf(root, decision, 'model').value;
  const criteria = memberOf(decision, 'criteria');
  const described = criteria !== undefined && Object.keys(criteria ?? {}).length > 0;
  const question = {
    type: textOf(decision, 'type'),
    instructions: filled(instructionsOf(decision), values),
    ...(described && { criteria: filled(criteria, values) }),
  };
  return { ...(model !== undefined && { model }), state: stateOf(values), questions: { [id]: question } };
}

/** What to say when the instructions come out blank. */
export function blankNote(decision: Value | undefined, values: Arguments): string | undefined {
  const instructions = filled(instructionsOf(decision), values);
  if (typeof instructions !== 'string' || instructions.trim() !== '') return undefined;
  const description = textOf(decision, 'description');
  return `The instructions are blank.${description && ` Newer loaders send the description instead: “${description}”`}`;
}

/** What to say when the loader sends a choice's labels in another order than the file has them. */
export function orderNote(decision: TreeNode | undefined): string | undefined {
  const [sent = [], written = []] = [answersOf(decision?.value), answersInFileOrder(decision)];
  if (sent.every((answer, index) => answer === written[index])) return undefined;
  return `The loader sends labels that are whole numbers first, in ascending order: ${shorten(sent.join(', '), 120)}.`;
}
