import * as fc from 'fast-check';

const keys = ['a', 'b', 'id', 'true', '2', '"q k"', "'s'", '__proto__', 'yes'];
const inline = [
  'plain',
  'two words',
  '"dou\\u00e9ble"',
  "'it''s'",
  '1.0',
  '0x1F',
  '9007199254740993',
  'true',
  '~',
  '""',
  '日本語',
  '[a, b]',
  '[]',
  '{}',
  '{ x: 1, y: [p, "q"] }',
  '{k: v}',
];

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...inline, '', '|', '>', '>-', 'folded', 'rows'),
    tie('map'),
    tie('list'),
  ),
  entry: fc.record({ value: tie('shape'), above: fc.boolean(), beside: fc.boolean(), blank: fc.boolean() }),
  map: fc.uniqueArray(fc.tuple(fc.constantFrom(...keys), tie('entry')), {
    minLength: 1,
    maxLength: 3,
    selector: ([key]) => key,
  }),
  list: fc.array(fc.tuple(fc.constant('-'), tie('entry')), { minLength: 1, maxLength: 3 }),
}));

/** YAML as people write it. Every comment is different, so that a test can tell which went missing. */
export const oddYaml = fc
  .tuple(
    shape.filter(Array.isArray),
    fc.constantFrom(2, 4),
    fc.boolean(),
    fc.constantFrom('', '# head\n', '---\n'),
    fc.constantFrom('\n', '', '\n# foot\n'),
  )
  .map(([root, unit, flushLists, head, foot]) => {
    let serial = 0;
    const comment = () => `# c${(serial += 1)};`;
    const block = (entries, column) =>
      entries.flatMap(([key, { value, above, beside, blank }], index) => {
        const [pad, inner] = [' '.repeat(column), ' '.repeat(column + (key === '-' ? 2 : unit))];
        const lead = pad + (key === '-' ? key : `${key}:`);
        const before = [...(blank && index > 0 ? [''] : []), ...(above ? [pad + comment()] : [])];
        const note = beside ? `  ${comment()}` : '';
        if (value === 'folded') return [...before, `${lead} over two`, `${inner}lines${note}`];
        if (value === 'rows')
          return [...before, `${lead} [`, `${inner}p,${note}`, `${inner}q ${comment()}`, `${inner}]`];
        if (typeof value === 'string')
          return [
            ...before,
            `${lead} ${value}`.trimEnd() + note,
            ...(/^[|>]/.test(value) ? [`${inner}first line`, `${inner}second # kept`] : []),
          ];
        const lines = block(value, key !== '-' && value[0][0] === '-' && flushLists ? column : inner.length);
        const compact = key === '-' && !beside && !lines[0].includes('# c');
        return compact
          ? [...before, `${lead} ${lines[0].trimStart()}`, ...lines.slice(1)]
          : [...before, lead + note, ...lines];
      });
    return head + block(root, 0).join('\n') + foot;
  });
