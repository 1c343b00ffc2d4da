import type { SchemaLocation } from '../schema/location.ts';
import { labelOf, lineage, locationAt, isField } from '../schema/location.ts';
import type { Parsed, Syntax } from './syntax.ts';

export interface Conversion {
  readonly text: string;
  /** One sentence for each thing that the conversion loses. */
  readonly losses: readonly string[];
}

/** Describes a location by titles, keys and indexes only, since a value might be a secret. */
function describeLocation(location: SchemaLocation): string {
  const steps = lineage(location)
    .slice(1)
    .map((step) => {
      const segment = step.path.at(-1);
      if (typeof segment === 'number') return `#${segment + 1}`;
      return isField(step) ? labelOf(step) : JSON.stringify(segment);
    });
  return steps.join(' › ') || 'The document';
}

/** Writes a document in another syntax. `root` is its schema location, used to name what is lost. */
export function convert(from: Syntax, parsed: Parsed, root: SchemaLocation, to: Syntax): Conversion {
  if (from === to) return { text: parsed.text, losses: [] };
  const unrepresentable = to
    .unrepresentable(parsed.node)
    .map(({ path, reason }) => `${describeLocation(locationAt(root, path))}: ${reason}`);
  return { text: to.print(parsed.node), losses: [...from.besidesValue(parsed), ...unrepresentable] };
}
