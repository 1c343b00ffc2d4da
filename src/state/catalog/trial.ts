import type { Failure } from '../../contracts/catalog/outcome.ts';
import type { Answer } from '../../contracts/catalog/decisions.ts';
import { callerText, parametersOf, type Parameter } from '../../contracts/catalog/parameters.ts';
import { childOf, type TreeNode } from '../../core/document/tree.ts';
import { defineViewState, type ViewState } from '../view-state.ts';

/** What has been entered in Try it for one decision. */
export interface Trial {
  /** By the key of the parameter's node, which survives a rename. Undefined is a box that the user emptied. */
  readonly inputs: ReadonlyMap<number, string | undefined>;
  readonly callerText: string;
  readonly event: 'answers' | Failure;
  readonly label: Answer | undefined;
  readonly level: number;
  readonly confidence: number;
  /** The probability of yes. */
  readonly probability: number;
}

const sampleText = 'Sample text';

export const newTrial: Trial = {
  inputs: new Map(),
  callerText: sampleText,
  event: 'answers',
  label: undefined,
  level: 0,
  confidence: 0.9,
  probability: 0.9,
};

/** By the key of the decision's node. */
export const trials: ViewState<ReadonlyMap<number, Trial>> = defineViewState<ReadonlyMap<number, Trial>>(
  new Map(),
);

/** The key of the decision that was last tried. */
export const triedDecision: ViewState<number | undefined> = defineViewState<number | undefined>(undefined);

/** One parameter's input. */
export interface TrialInput {
  readonly key: number;
  readonly parameter: Parameter;
  /** The allowed values, for an enum or a boolean. */
  readonly options: readonly string[] | undefined;
  /** Undefined when the parameter is not passed. */
  readonly text: string | undefined;
}

/** What a required parameter starts with. One with a default starts without a value, which shows the default. */
function sampleFor({ name, type, values, default: preset }: Parameter): string | undefined {
  if (preset !== undefined) return undefined;
  if (type === 'enum') return values[0];
  if (type === 'number') return '1';
  if (type === 'boolean') return 'true';
  return type === 'json' ? '{}' : `sample ${name}`;
}

function optionsOf({ type, values }: Parameter): string[] | undefined {
  if (type === 'enum') return [...new Set(values)];
  return type === 'boolean' ? ['true', 'false'] : undefined;
}

/** An input that its control could not show, such as an enum value that has been removed, starts afresh. */
export function inputsOf(decision: TreeNode, { inputs }: Trial): TrialInput[] {
  return parametersOf(decision.value).map((parameter) => {
    const key = childOf(childOf(decision, 'parameters'), parameter.name)?.key ?? 0;
    const options = optionsOf(parameter);
    const canShow = (typed: string): boolean =>
      options?.includes(typed) ?? (typed !== '' || parameter.type === 'string');
    const text = inputs.get(key);
    const isKept = text === undefined ? inputs.has(key) : canShow(text);
    return { key, parameter, options, text: isKept ? text : sampleFor(parameter) };
  });
}

/** Sets what is passed for a parameter, or with undefined stops passing it. */
export function withInput(trial: Trial, key: number, text: string | undefined): Trial {
  return { ...trial, inputs: new Map(trial.inputs).set(key, text) };
}

/** The text of each argument by name. `spellNumber` turns a typed number, such as `.5`, into JSON. */
export function argumentsOf(
  inputs: readonly TrialInput[],
  trial: Trial,
  spellNumber: (typed: string) => string | undefined,
): Map<string, string> {
  const passed = inputs.flatMap(({ parameter: { name, type }, text }) =>
    text === undefined ? [] : [[name, type === 'number' ? (spellNumber(text) ?? text) : text] as const],
  );
  return new Map([...passed, [callerText, trial.callerText]]);
}
