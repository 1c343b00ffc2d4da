import type { SchemaLocation } from '../schema/location.ts';
import { labelOf, lineage, locationAt, isField } from '../schema/location.ts';
import type { Parsed, Syntax } from './syntax.ts';

export interface Conversion {
  readonly text: string;
  /** A sentence for each thing that the original says and the new text does not. */
  readonly losses: readonly string[];
}

/** Names a place by titles and numbers alone, since a value might be a secret. */
function whereIs(location: SchemaLocation): string {
  const steps = lineage(location)
    .slice(1)
    .map((step) => {
      const segment = step.path.at(-1);
      return typeof segment === 'number'
        ? `#${segment + 1}`
        : isField(step)
          ? labelOf(step)
          : JSON.stringify(segment);
    });
  return steps.join(' › ') || 'The document';
}

/** Writes a document in another syntax. `root` is its place in its schema, by which losses are named. */
export function convert(from: Syntax, parsed: Parsed, root: SchemaLocation, to: Syntax): Conversion {
  if (from === to) return { text: parsed.text, losses: [] };
  const unrepresentable = to
    .unrepresentable(parsed.node)
    .map(({ path, reason }) => `${whereIs(locationAt(root, path))}: ${reason}`);
  return { text: to.print(parsed.node), losses: [...from.besidesValue(parsed), ...unrepresentable] };
}
