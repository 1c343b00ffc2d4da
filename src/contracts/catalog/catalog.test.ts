import { describe, expect, test } from 'vitest';
import { NeedsChoice } from '../../core/document/edit.ts';
import { locationAt, rootLocation } from '../../core/schema/location.ts';
import { applyChanges } from '../../core/document/apply-changes.ts';
import { nodeAt } from '../../core/document/tree.ts';
import { altered, diagnose, edited, example, problems, snapshotOf } from '../../testing/documents.ts';
import { formatConfidence, outcomeOf } from './outcome.ts';
import { blankNote, orderNote, requestFor, resolveArguments } from './request.ts';
import { catalog } from './index.ts';
import { retyped } from './parameter-edits.ts';
import { describeExpectedValue, firstDefault, parameterOf } from './parameters.ts';

const forum = example('forum.catalog.yaml');
const changed = (id, change) =>
  altered('forum.catalog.yaml', (document) => change(document.decisions[id], document));
const board = (change) => changed('pick_board', change);
const standing = (declared) => board((d) => (d.parameters.standing = declared));
const asking = (words) => board((d) => (d.criteria.help = { examples: [words] }));
const at = '/decisions/pick_board';

test.each([
  [
    'catalog/reserved-parameter',
    'error',
    `${at}/parameters/instructions`,
    board((d) => (d.parameters.instructions = 'string')),
  ],
  ['catalog/enum-without-values', 'error', `${at}/parameters/standing`, standing('enum')],
  [
    'catalog/stray-values',
    'error',
    `${at}/parameters/standing/values`,
    standing({ type: 'string', values: ['a'] }),
  ],
  [
    'catalog/default-misfit',
    'error',
    `${at}/parameters/standing/default`,
    standing({ type: 'number', default: '12' }),
  ],
  [
    'catalog/default-misfit',
    'error',
    `${at}/parameters/standing/default`,
    standing({ type: 'string', default: null }),
  ],
  [
    'catalog/default-misfit',
    'error',
    `${at}/parameters/standing/default`,
    standing({ type: 'enum', values: ['a'], default: 'old' }),
  ],
  ['catalog/bad-reference', 'error', `${at}/criteria/help/examples/0`, asking('${params.topic}')],
  ['catalog/bad-reference', 'error', `${at}/criteria/help/examples/0`, asking('${ params.standing }')],
  ['catalog/bad-reference', 'error', `${at}/criteria/help/examples/0`, asking('${params.standing.since}')],
  ['catalog/bad-reference', 'error', `${at}/criteria/help/examples/0`, asking('\\${env.HOME}')],
  ['catalog/newer-loader', 'error', `${at}/shadow`, board((d) => (d.shadow = 'fm-local'))],
  [
    'catalog/newer-loader',
    'error',
    '/defaults/maker',
    board((_d, all) => (all.defaults.maker = ['typesafe', 'fm-local'])),
  ],
  ['catalog/merge-key', 'error', `${at}/<<`, board((d) => (d['<<'] = {}))],
  [
    'catalog/caller-text-dropped',
    'warning',
    `${at}/instructions`,
    board((d) => (d.instructions = ['Choose.'])),
  ],
  [
    'catalog/schema-url',
    'warning',
    '/$schema',
    board((_d, all) => (all.$schema = 'https://example.com/s.json')),
  ],
  [
    'catalog/too-many-answers',
    'warning',
    '/decisions/rate_tone/criteria',
    changed('rate_tone', (d) => (d.criteria = 'abcdefghijk'.split(''))),
  ],
  [
    'catalog/idle-floor',
    'warning',
    '/decisions/is_spam/minConfidence',
    changed('is_spam', (d) => (d.minConfidence = 0.5)),
  ],
  ['catalog/unknown-maker', 'info', `${at}/maker`, board((d) => (d.maker = 'typesaf'))],
])('%s is one %s at %s, and each of its fixes mends it (%#)', async (code, severity, path, document) => {
  expect((await problems(catalog, document)).map((found) => found.slice(0, 2))).toEqual([[code, path]]);
  const [found] = await diagnose(catalog, document);
  expect(found.severity).toBe(severity);
  for (const { changes } of found.fixes)
    expect(await problems(catalog, edited(document, ...changes))).toEqual([]);
});

test('every bad reference in a text is marked where it stands, and keys and descriptions are not scanned', async () => {
  const document = board((d) =>
    Object.assign(d, {
      description: '${a}',
      instructions: '${b} ${params.c} ${params.instructions} ${}',
      criteria: { ...d.criteria, '${d}': null },
    }),
  );
  const { text } = snapshotOf(document);
  expect((await diagnose(catalog, document)).map(({ range }) => text.slice(range.from, range.to))).toEqual([
    '${b}',
    '${params.c}',
  ]);
});

test('a catalog held as JSON is warned of', async () => {
  expect((await problems(catalog, snapshotOf(forum))).map(([code]) => code)).toEqual([
    'catalog/held-as-json',
  ]);
});

describe('related edits', () => {
  const related = (edit, before, after) =>
    catalog.related(edit, rootLocation(catalog.shape, before()), rootLocation(catalog.shape, after()));
  const after = (document, ...edits) =>
    applyChanges(snapshotOf(document), edits, related).snapshot.parsed.node.value;
  const level = (index) => ['decisions', 'rate_tone', 'criteria', index];

  test.each([
    [{ op: 'move', from: level(1), path: level(3) }, 2],
    [{ op: 'move', from: level(2), path: level(0) }, 2],
    [{ op: 'move', from: level(0), path: level(3) }, 0],
    [{ op: 'remove', path: level(0) }, 0],
    [{ op: 'remove', path: level(2) }, 1],
    [{ op: 'insert', path: level(1), value: 'New' }, 2],
    [{ op: 'copy', from: level(1), path: level(2) }, 1],
  ])('after %j the fallback is still on its level', (edit, fallback) => {
    const tone = after(forum, edit).decisions.rate_tone;
    expect([tone.fallback, tone.criteria[fallback]]).toEqual([fallback, 'Curt, but about the topic']);
  });

  test('removing the fallback itself asks', () => {
    expect(() => after(forum, { op: 'remove', path: level(1) })).toThrow(NeedsChoice);
  });

  test('renaming a parameter follows into every template', () => {
    const { instructions, criteria } = after(asking('${params.standing}!'), {
      op: 'rename',
      path: ['decisions', 'pick_board', 'parameters', 'standing'],
      name: 'rank',
    }).decisions.pick_board;
    expect([instructions.includes('a ${params.rank} member'), criteria.help]).toEqual([
      true,
      { examples: ['${params.rank}!'] },
    ]);
  });

  test.each([
    ['number', 'string', 'string'],
    ['string', 'enum', { type: 'enum', values: [] }],
    [{ type: 'string', default: '12' }, 'number', { type: 'number', default: 12 }],
    [{ type: 'enum', values: ['a'], default: 'a' }, 'boolean', 'boolean'],
    [{ type: 'boolean', default: false }, 'enum', { type: 'enum', values: ['false'], default: 'false' }],
  ])('the parameter %j made %s is %j', (declared, type, wanted) => {
    const document = standing(declared);
    const location = locationAt(rootLocation(catalog.shape, document), [
      'decisions',
      'pick_board',
      'parameters',
      'standing',
    ]);
    expect(
      after(
        document,
        ...retyped(location, nodeAt(snapshotOf(document).parsed.node, location.path), type, true),
      ).decisions.pick_board.parameters.standing,
    ).toEqual(wanted);
  });
});

describe('asking', () => {
  const parameters = {
    n: 'number',
    extra: { type: 'json', default: null },
    data: 'json',
    unused: { type: 'boolean', default: false },
  };
  const decision = {
    type: 'choice',
    parameters,
    instructions: '${params.n}|${params.extra}|${params.data}|${params.instructions}',
    criteria: { '${params.n}': ['is ${params.n}'], b: null },
  };
  const resolve = (typed) => resolveArguments(decision, new Map(Object.entries(typed)));

  test('fills templates in one pass, leaves labels alone, and sends unused parameters as state', () => {
    const { values } = resolve({ n: '2', data: '{ "a": [1] }', instructions: '${params.n} $&' });
    expect(requestFor({ defaults: { model: 'm' }, decisions: { d: decision } }, 'd', values)).toEqual({
      model: 'm',
      state: { n: 2, data: { a: [1] }, unused: false },
      questions: {
        d: {
          type: 'choice',
          instructions: '2||{"a":[1]}|${params.n} $&',
          criteria: { '${params.n}': ['is 2'], b: null },
        },
      },
    });
  });

  test('names unknown, mistyped and missing parameters', () => {
    expect(resolve({ n: 'two', other: '1' }).errors.map(({ name }) => name)).toEqual(['other', 'n', 'data']);
  });

  test('with no parameters, model or instructions asks the caller’s text, and notes when that is blank', () => {
    const bare = { type: 'noul', description: 'Spam?' };
    const { values } = resolveArguments(bare, new Map());
    expect(requestFor({ decisions: { d: bare } }, 'd', values)).toEqual({
      state: null,
      questions: { d: { type: 'noul', instructions: '' } },
    });
    expect(blankNote(bare, values)).toContain('Spam?');
  });
});

test.each([
  ['pick_board', { answer: 'help', confidence: 0.75 }, 'help', undefined],
  ['pick_board', { answer: 'help', confidence: 0.74 }, 'general', 'low-confidence'],
  ['rate_tone', { answer: 1.4, confidence: 1 }, 1.4, undefined],
  ['rate_tone', { failure: 'timeout' }, 1, 'timeout'],
  ['is_spam', { probability: 0.1 }, false, undefined],
  ['is_spam', { probability: 0.89 }, false, 'low-confidence'],
  ['is_spam', { probability: 0.9 }, true, undefined],
])('%s with the reply %j gives %j (%s)', (id, reply, value, reason) => {
  const outcome = outcomeOf(forum, forum.decisions[id], reply);
  expect([outcome.value, outcome.reason]).toEqual([value, reason]);
});

test('a confidence is not rounded, so a no at 0.33 is under a floor of 0.67', () => {
  const reasonAt = (probability) =>
    outcomeOf({}, { type: 'noul', minConfidence: 0.67, fallback: true }, { probability }).reason;
  expect([0.32, 0.33, 0.67].map(reasonAt)).toEqual([undefined, 'low-confidence', undefined]);
});

test.each([
  [1 - 0.33, 0.67, '0.6699999999999999'],
  [1 - 0.07, 0.8, '0.93'],
  [0.7496, 0.75, '0.7496'],
  [0.754, 0.753, '0.754'],
])('a confidence of %d beside a floor of %d is shown as %s', (confidence, floor, text) => {
  expect(formatConfidence(confidence, floor)).toBe(text);
});

test('there is a note when the loader sends labels in another order than the file’s', () => {
  const noteFor = (criteria) =>
    orderNote(snapshotOf(`{ "type": "choice", "criteria": { ${criteria} } }`).parsed.node);
  expect(noteFor('"none": null, "5": null, "3": null')).toContain('3, 5, none');
  expect(noteFor('"3": null, "none": null')).toBeUndefined();
});

test('a parameter of the type "constructor" is one of an unknown type', () => {
  const parameter = parameterOf('p', 'constructor');
  expect([describeExpectedValue(parameter), firstDefault(parameter)]).toEqual(['of its type', '']);
});
