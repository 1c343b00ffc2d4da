import type { Fix } from '../diagnostic.ts';
import { spliceBetween } from '../splice.ts';
import { composeYaml } from './compose.ts';

const tabWidths = [2, 4, 8];

/** Indents with spaces, if the text is then YAML. Safe when every tab width that would do gives the same value. */
export function repairYaml(text: string): Fix | undefined {
  // Tabs after spaces may be the content of a block of text, so they are touched only when nothing else helps.
  for (const indent of [/^\t[ \t]*/gm, /^ *\t[ \t]*/gm].filter((pattern) => text.search(pattern) >= 0)) {
    const readings = tabWidths.flatMap((width) => {
      const spaced = text.replace(indent, (found) => found.replaceAll('\t', ' '.repeat(width)));
      const result = composeYaml(spaced);
      return 'root' in result
        ? { spaced, meaning: JSON.stringify(result.root.node.value).replace(/ +/g, '') }
        : [];
    });
    const [first] = readings;
    if (first)
      return {
        title: 'Indent with spaces',
        changes: [spliceBetween(text, first.spaced)],
        safe: readings.every(({ meaning }) => meaning === first.meaning),
      };
  }
  return undefined;
}
