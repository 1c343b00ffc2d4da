import { createFinding } from '../../../contract/codes.ts';
import type { Finding } from '../../../contract/diagnostic.ts';
import type { Value } from '../../../document/value.ts';
import { messageOf } from '../../../text/format.ts';
import type { SpellingAt } from '../../fixes.ts';
import type { SchemaLocation } from '../../location.ts';
import { unusableSchema } from '../../unusable.ts';
import { compileSchema, type CompiledSchema } from './compile.ts';
import { findingsOf } from './findings.ts';
import { UnusableSchema } from './unusable.ts';

/** Two ways to stop a pattern that never ends. Validation is synchronous, so it cannot stop itself. */
export interface TimeLimits {
  /** Calls `run`, and throws if that takes too long for a document of this size. */
  readonly runWithTimeout?: <T>(run: () => T, document: Value | undefined) => T;
  /**
   * For a worker that is stopped from outside. Receives the message to show if the next step never ends, and
   * undefined when validation is over.
   */
  readonly onStep?: (timeoutMessage: string | undefined) => void;
}

/** Returns the findings of the base contract's schema, if there is one, together with those of the user's. */
export type ValidateDocument = (
  root: SchemaLocation,
  spellingAt: SpellingAt,
  baseFindings: readonly Finding[],
) => Finding[];

/** A worker posts a message for each step, and a flood of them would block the page. */
const maxSteps = 2000;

const unknownStep =
  'It takes too long on this document. Look for a pattern with nested repeats, such as (a+)+.';

export function createValidator(
  schema: Value,
  name: string,
  { runWithTimeout = (run) => run(), onStep }: TimeLimits,
): ValidateDocument {
  const unusable = (cause: string): string => `The schema ${name} cannot be used. ${cause}`;
  let compiled: CompiledSchema | undefined;
  let step = unknownStep;
  let steps = 0;

  function onPattern(pattern: string, pointer: string): void {
    const next = `The pattern ${JSON.stringify(pattern)} at ${pointer} takes too long on this document.`;
    if (next === step) return;
    step = next;
    steps += 1;
    if (steps <= maxSteps) onStep?.(unusable(steps < maxSteps ? step : unknownStep));
  }

  return (root, spellingAt, baseFindings) => {
    const failure = (cause: string): Finding[] => [
      createFinding(unusableSchema, { message: unusable(cause), path: [] }),
    ];
    const run = (): Finding[] => {
      try {
        compiled ??= compileSchema(schema, onPattern);
        // Compiling always ends, however long a large schema takes on a slow machine.
        onStep?.(unusable(step));
        return findingsOf(compiled, root, spellingAt, baseFindings);
      } catch (error) {
        return failure(
          error instanceof UnusableSchema ? error.message : `Validation failed: ${messageOf(error)}.`,
        );
      }
    };
    [step, steps] = [unknownStep, 0];
    try {
      return runWithTimeout(run, root.value);
    } catch {
      return failure(step);
    } finally {
      onStep?.(undefined);
    }
  };
}
