import * as fc from 'fast-check';

/** Fixed, so that a failure is the same failure on every machine. */
export const seeded = (numRuns = 300) => ({ seed: 20_260_101, numRuns });

export const names = fc.constantFrom(
  'a',
  'b',
  'id',
  '2',
  '1',
  '',
  '__proto__',
  'constructor',
  'a/b',
  'é "q"',
);

export const words = fc.oneof(
  fc.constantFrom(
    '',
    'plain',
    'Café',
    '日本語',
    '😀',
    '😁',
    'a\nb',
    'tab\t',
    'q"q',
    'back\\slash',
    '\ud800',
    ',]}',
  ),
  fc.string({ unit: 'binary', maxLength: 5 }),
);

const escapeAll = (text) =>
  `"${text
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('')}"`;

const spelt = (text) =>
  text.chain((value) =>
    fc.constantFrom(JSON.stringify(value), escapeAll(value)).map((source) => ({ value, source })),
  );

const scalars = fc.oneof(
  fc.constantFrom(
    '0',
    '1.0',
    '-0',
    '1e3',
    '2.50E-2',
    '9007199254740993',
    '12345678901234567890',
    'true',
    'false',
    'null',
  ),
  spelt(words).map(({ source }) => source),
);

const space = fc.constantFrom('', '', ' ', '\t', '\n', '\n  ', '\n\t\t', '\n\n    ');

const enclose = (open, close, entries) =>
  fc
    .tuple(entries, fc.array(space, { minLength: 12, maxLength: 12 }))
    .map(
      ([items, gaps]) =>
        open + (items.map((item, at) => gaps[at] + item + gaps[at + 5]).join(',') || gaps[11]) + close,
    );

const { container } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalars, tie('container')),
  container: fc.oneof(
    enclose('[', ']', fc.array(tie('value'), { maxLength: 4 })),
    enclose(
      '{',
      '}',
      fc
        .uniqueArray(fc.tuple(spelt(names), space, tie('value')), {
          maxLength: 4,
          selector: ([name]) => name.value,
        })
        .map((members) => members.map(([name, gap, value]) => [name.source, ':', gap, value].join(''))),
    ),
  ),
}));

/** Valid JSON with LF line ends, laid out tidily or in any way at all. */
export const oddJson = fc.oneof(
  fc.tuple(space, container, space).map((parts) => parts.join('')),
  fc
    .tuple(container, fc.constantFrom(0, 2, 4, '\t'))
    .map(([text, indent]) => JSON.stringify(JSON.parse(text), undefined, indent)),
);

export const values = fc
  .oneof(scalars, container)
  .map((text) => JSON.parse(JSON.stringify(JSON.parse(text))));
