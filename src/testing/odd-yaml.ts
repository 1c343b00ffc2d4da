import * as fc from 'fast-check';

const keys = ['a', 'b', 'id', 'true', '2', '"q k"', "'s'", '__proto__', 'yes'];
const inline = [
  'plain',
  'two words',
  '"dou\\u00e9ble"',
  "'it''s # no comment'",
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

const notes = { above: fc.boolean(), beside: fc.boolean(), apart: fc.nat(4).map((roll) => roll === 0) };
const uniqueKeys = (value) =>
  fc.uniqueArray(fc.tuple(fc.constantFrom(...keys), value), {
    minLength: 1,
    maxLength: 3,
    selector: ([key]) => key,
  });
const items = (value) => fc.array(fc.tuple(fc.constant('-'), value), { minLength: 1, maxLength: 3 });

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...inline, '', '|', '>', '>-', 'folded', 'below'),
    tie('map'),
    tie('list'),
    tie('flow'),
  ),
  entry: fc.record({ value: tie('shape'), ...notes, blank: fc.boolean() }),
  map: uniqueKeys(tie('entry')),
  list: items(tie('entry')),
  row: fc.record({ value: fc.constantFrom(...inline), ...notes }),
  flow: fc.record({
    rows: fc.oneof(items(tie('row')), uniqueKeys(tie('row'))),
    lastComma: fc.boolean(),
    hugs: fc.constantFrom('', '', 'start', 'end'),
  }),
}));

/**
 * YAML as people write it, with what each comment describes. Every comment is different. Its `location` is "above" or
 * "beside" the entry at `path`, "within" that entry's lines, or "apart" inside the list or map at `path`.
 */
export const commentedYaml = fc
  .tuple(
    shape.filter(Array.isArray),
    fc.constantFrom(2, 4),
    fc.boolean(),
    fc.constantFrom('', '# head\n', '---\n'),
    fc.constantFrom('\n', '', '\n# foot\n'),
  )
  .map(([root, unit, flushLists, head, foot]) => {
    const comments = [];
    const comment = (path, location) => {
      // Above a file's first entry, a comment is about the file.
      const headsFile = location === 'above' && path.length === 1 && path[0] === segmentOf(root[0][0], 0);
      const text = `# c${comments.length};`;
      comments.push(headsFile ? { text, path: [], location: 'apart' } : { text, path, location });
      return text;
    };
    const linesAbove = ({ apart, above }, pad, path) => [
      ...(apart ? [pad + comment(path.slice(0, -1), 'apart'), ''] : []),
      ...(above ? [pad + comment(path, 'above')] : []),
    ];

    function flow({ rows, lastComma, hugs }, pad, holder, note) {
      const [open, close] = rows[0][0] === '-' ? '[]' : '{}';
      const lines = rows.flatMap(([key, row], index) => {
        const [path, isLast] = [[...holder, segmentOf(key, index)], index === rows.length - 1];
        const words = `${key === '-' ? '' : `${key}: `}${row.value}${isLast && !lastComma ? '' : ','}`;
        const end = isLast && hugs === 'end' ? close : row.beside ? ` ${comment(path, 'beside')}` : '';
        if (index === 0 && hugs === 'start') return open + words + end;
        return [...linesAbove(row, pad, path), pad + words + end];
      });
      return [
        ...(hugs === 'start' ? [] : [open + note()]),
        ...lines,
        ...(hugs === 'end' ? [] : [pad + close]),
      ];
    }

    const block = (entries, column, holder) =>
      entries.flatMap(([key, entry], index) => {
        const { value, beside, blank } = entry;
        const path = [...holder, segmentOf(key, index)];
        const [pad, inner] = [' '.repeat(column), ' '.repeat(column + (key === '-' ? 2 : unit))];
        const lead = pad + (key === '-' ? key : `${key}:`);
        const before = [...(blank && index > 0 ? [''] : []), ...linesAbove(entry, pad, path)];
        const note = (location = 'beside') => (beside ? `  ${comment(path, location)}` : '');
        if (value === 'folded') return [...before, `${lead} over two`, `${inner}lines${note()}`];
        if (value === 'below')
          return [...before, lead, inner + comment(path, 'within'), `${inner}word${note('within')}`];
        if (typeof value === 'string')
          return [
            ...before,
            `${lead} ${value}`.trimEnd() + note(),
            ...(/^[|>]/.test(value) ? [`${inner}first line`, `${inner}second # kept`] : []),
          ];
        if (value.rows) {
          const [first, ...rest] = flow(value, inner, path, () => note('within'));
          return [...before, `${lead} ${first}`, ...rest];
        }
        const isFlush = key !== '-' && value[0][0] === '-' && flushLists;
        const lines = block(value, isFlush ? column : inner.length, path);
        const compact = key === '-' && !beside && !lines[0].includes('# c');
        return compact
          ? [...before, `${lead} ${lines[0].trimStart()}`, ...lines.slice(1)]
          : [...before, lead + note(), ...lines];
      });
    return { text: head + block(root, 0, []).join('\n') + foot, comments };
  });

function segmentOf(key, index) {
  return key === '-' ? index : key.replaceAll(/["']/g, '');
}

export const oddYaml = commentedYaml.map(({ text }) => text);
