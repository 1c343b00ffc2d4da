import { listOf, textOf, textsOf, type Value } from '../../core/document/value.ts';

/** Mermaid reads quotes, brackets, tags and backticks even inside a label, so they are written as entity codes. */
function label(...lines: readonly string[]): string {
  const escaped = lines
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean)
    .map((line) =>
      line.replace(/[^\w ,.'/?!()+=\u0080-\uffff-]/g, (character) => `#${character.charCodeAt(0)};`),
    )
    // Its lexer takes any line with "direction LR" in it for that statement.
    .map((line) => line.replace(/(?<=direction) (?=TB|TD|BT|RL|LR)/g, '#32;'));
  return `"${escaped.join('<br>') || ' '}"`;
}

/** The flow as a Mermaid chart. Its node names are positions, since ids may be missing or repeated. */
export function printMermaid(root: Value): string {
  const principles = listOf(root, 'globalPrinciples').map((rule) => textOf(rule, 'summary'));
  const phases = listOf(root, 'phases');
  const lines = [
    ...(principles.length > 0 ? [`principles[${label('Global principles', ...principles)}]`] : []),
    ...phases.flatMap((phase, index) =>
      group(`p${index + 1}`, label(textOf(phase, 'label') || textOf(phase, 'id')), listOf(phase, 'steps')),
    ),
    ...(textOf(phases[0], 'trigger').trim() === ''
      ? []
      : ['start(["Start"])', arrow('start', 'p1', textOf(phases[0], 'trigger'))]),
    ...phases.flatMap((phase, index) =>
      index === 0 ? [] : arrow(`p${index}`, `p${index + 1}`, textOf(phase, 'trigger')),
    ),
  ];
  return `${['flowchart LR', ...indented(lines)].join('\n')}\n`;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function arrow(from: string, to: string, words: string): string {
  return `${from} -->${words.trim() && `|${label(words)}|`} ${to}`;
}

function group(name: string, title: string, steps: readonly Value[]): string[] {
  const nodes = steps.flatMap((step, index) => {
    const [id, heading] = [`${name}s${index + 1}`, textOf(step, 'title') || textOf(step, 'id')];
    const inner = listOf(step, 'subSteps');
    return inner.length > 0
      ? group(id, label(heading), inner)
      : `${id}[${label(heading, textOf(step, 'intent'))}]`;
  });
  const arrows = steps
    .slice(0, -1)
    .map((step, index) =>
      arrow(`${name}s${index + 1}`, `${name}s${index + 2}`, textsOf(step, 'exitCriteria').join('; ')),
    );
  return [`subgraph ${name}[${title}]`, ...indented(['direction TB', ...nodes, ...arrows]), 'end'];
}
