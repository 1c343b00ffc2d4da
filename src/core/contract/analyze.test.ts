import { describe, expect, test } from 'vitest';
import { catalog } from '../../contracts/catalog/index.ts';
import { pack } from '../../contracts/pack/index.ts';
import { ruleset } from '../../contracts/ruleset/index.ts';
import { altered, diagnose, edited, problems, writtenRuleset } from '../../testing/documents.ts';
import { untypedContract } from './contract.ts';

const step = (document) => document.phases[0].steps[0];
const stepPath = '/phases/0/steps/0';
const rename = (object, from, to) => {
  object[to] = object[from];
  delete object[from];
};
const inRuleset = (change) => [ruleset, writtenRuleset(change)];
const inPack = (change) => [pack, altered('csv-export.pack.json', change)];
const inDecision = (id, change) => [
  catalog,
  altered('forum.catalog.yaml', (document) => change(document.decisions[id], document)),
];
const board = '/decisions/pick_board';

const mistakes = [
  [inRuleset((d) => delete d.phases), 'schema/missing', '/phases', '"phases" is missing.'],
  [
    inRuleset((d) => (d.phases = [])),
    'schema/too-few',
    '/phases',
    '"phases" needs at least 1 phase, and has none.',
  ],
  [inRuleset((d) => (d.version = 2)), 'schema/wrong-type', '/version', '"version" must be text, not 2.'],
  [inRuleset((d) => (d.label = null)), 'schema/wrong-type', '/label', '"label" must be text, not null.'],
  [
    inRuleset((d) => rename(step(d), 'title', 'titel')),
    'schema/unknown-key',
    `${stepPath}/titel`,
    'Step "my_step.do_task": "titel" is not a known key. Did you mean "title"?',
  ],
  [
    inRuleset((d) => (step(d).blocked_tools = ['bash'])),
    'schema/misspelt-key',
    `${stepPath}/blocked_tools`,
    'Step "Do the task": "blocked_tools" is not a known key, so it is ignored. Did you mean "blockedTools"?',
  ],
  [
    inRuleset((d) => (step(d).notes = 'Be quick.')),
    'schema/wrong-type',
    `${stepPath}/notes`,
    'Step "Do the task": "notes" must be a list of notes, not "Be quick.".',
  ],
  [
    inRuleset((d) => (step(d).allowedTools = ['a', 'b', 'a'])),
    'schema/repeated-item',
    `${stepPath}/allowedTools/2`,
    'Step "Do the task": "a" is in "allowedTools" twice.',
  ],
  [
    inRuleset((d) => (step(d).rules[0] = { id: 'r', summary: 'Go.', severity: 'Critical' })),
    'schema/not-allowed',
    `${stepPath}/rules/0/severity`,
    'Rule "Go.": "Critical" is not a severity. Did you mean "critical"?',
  ],
  [
    inRuleset((d) => (step(d).rules[0] = { id: 'r', summary: 'Go.', severity: 3 })),
    'schema/not-allowed',
    `${stepPath}/rules/0/severity`,
    'Rule "Go.": 3 is not a severity. Use "critical", "required" or "recommended".',
  ],
  [
    inRuleset((d) => (step(d).rules[0].references = [{ label: 'Guide', file: 'guide.md', line: '12' }])),
    'schema/wrong-type',
    `${stepPath}/rules/0/references/0/line`,
    'Reference "Guide": "line" must be a whole number, not "12".',
  ],
  [
    inPack((d) => (d.version = '1')),
    'schema/not-allowed',
    '/version',
    '"1" is not a format version. Did you mean 1?',
  ],
  [
    inPack((d) => rename(d, 'goal', 'gaol')),
    'schema/unknown-key',
    '/gaol',
    '"gaol" is not a known key. Did you mean "goal"?',
  ],
  [inPack((d) => (d.$schema = 'x')), 'schema/unknown-key', '/$schema', '"$schema" is not a known key.'],
  [
    inPack((d) => d.constraints.push('')),
    'schema/empty',
    '/constraints/2',
    'A constraint is empty. Fill it in or remove it.',
  ],
  [
    inPack((d) => (d.relevant_files[0].lines = '8:12')),
    'schema/malformed',
    '/relevant_files/0/lines',
    'File "src/export/csv.ts": "8:12" is not valid as the lines. Use a first and a last line, such as "10-40". Did you mean "8-12"?',
  ],
  [
    inPack((d) => (d.relevant_files = [])),
    'pack/no-files',
    '/relevant_files',
    'No files are listed. Add one, or set discovery to "none" if the task starts from nothing.',
  ],
  [
    inPack((d) => Object.assign(d, { relevant_files: [], discovery: { status: 'None' } })),
    'schema/not-allowed',
    '/discovery/status',
    '"None" is not a status. Did you mean "none"?',
  ],
  [
    inDecision('pick_board', (d) => (d.parameters.earlier_posts = 'nubmer')),
    'schema/not-allowed',
    `${board}/parameters/earlier_posts`,
    'Parameter "earlier_posts": "nubmer" is not a parameter type. Did you mean "number"?',
  ],
  [
    inDecision('pick_board', (d) => (d.parameters.standing.type = 'enmu')),
    'schema/not-allowed',
    `${board}/parameters/standing/type`,
    'Parameter "standing": "enmu" is not a type. Did you mean "enum"?',
  ],
  [
    inDecision('pick_board', (d) => (d.criteria.help = 3)),
    'schema/wrong-type',
    `${board}/criteria/help`,
    'Label "help": its value must be text, null, a list or an object, not 3.',
  ],
  [
    inDecision('pick_board', (d) => (d.fallback = 'genral')),
    'catalog/fallback-misfit',
    `${board}/fallback`,
    'Decision "pick_board": the fallback "genral" is not one of its labels. Did you mean "general"?',
  ],
  [
    inDecision('rate_tone', (d) => (d.fallback = 3)),
    'catalog/fallback-misfit',
    '/decisions/rate_tone/fallback',
    'Decision "rate_tone": the fallback 3 is not a level from 0 to 2.',
  ],
  [
    inDecision('rate_tone', (d) => d.criteria.splice(1)),
    'schema/too-few',
    '/decisions/rate_tone/criteria',
    'Decision "rate_tone": "criteria" needs at least 2 levels, and has 1.',
  ],
  [
    inDecision('is_spam', (d) => (d.minConfidence = 85)),
    'schema/out-of-range',
    '/decisions/is_spam/minConfidence',
    'Decision "is_spam": "minConfidence" must be from 0 to 1, not 85.',
  ],
  [
    inDecision('is_spam', (_d, all) => rename(all.decisions, 'is_spam', 'Is Spam')),
    'schema/malformed-key',
    '/decisions/Is Spam',
    '"Is Spam" is not valid as the decision id. Use lower-case letters, digits, "_" and "-", starting with a letter. Did you mean "is_spam"?',
  ],
].map(([[contract, document], code, pointer, message]) => ({ contract, document, code, pointer, message }));

describe.each(mistakes)('$message', async ({ contract, document, code, pointer, message }) => {
  test('is the one message', async () => {
    expect(await problems(contract, document)).toEqual([[code, pointer, message]]);
  });

  test('goes with its last fix, and nothing else comes', async () => {
    const [{ fixes }] = await diagnose(contract, document);
    const remaining = await problems(contract, edited(document, ...fixes.at(-1).changes));
    // A fix that adds a phase leaves its three names to be written.
    expect(remaining.map(([found]) => found)).toEqual(
      /^"phases" (?:is missing|needs)/.test(message) ? Array(3).fill('ruleset/stand-in') : [],
    );
  });
});

test('criteria of another type give one message, and none about the fallback', async () => {
  expect(await problems(...inDecision('pick_board', (d) => (d.type = 'score')))).toEqual([
    [
      'catalog/criteria-misfit',
      `${board}/criteria`,
      'Decision "pick_board": a score needs "criteria" that list two or more levels.',
    ],
  ]);
});

test('keys of your own, and anything in metadata, pass without a word', async () => {
  expect(
    await problems(
      ...inRuleset((d) => Object.assign(d, { owner: 'x', level: 1, $schema: 5, metadata: { lable: 1 } })),
    ),
  ).toEqual([]);
});

test('a repeated key is an error that shows both values and lets either stay', async () => {
  const text = '{\n  "a": 1,\n  "a": 2\n}';
  const [diagnostic, ...more] = await diagnose(undefined, text);
  expect(more).toEqual([]);
  expect(diagnostic).toMatchObject({
    code: 'syntax/repeated-key',
    severity: 'error',
    line: 3,
    column: 3,
    path: ['a'],
  });
  expect(diagnostic.message).toContain('with 1 and then 2');
  expect(diagnostic.fixes.map(({ changes }) => edited(text, ...changes))).toEqual([
    '{\n  "a": 1\n}',
    '{\n  "a": 2\n}',
  ]);
});

test('a range covers the wrong value, the wrong key, or the key of a container', async () => {
  const text = '{"contractVersion": 1, "profile": "p", "version": "1", "lable": "x", "phases": {"a": 1}}';
  expect((await diagnose(ruleset, text)).map(({ range }) => text.slice(range.from, range.to))).toEqual([
    '1',
    '"lable"',
    '"phases"',
  ]);
});

test.each(['hunter2', 'a-much-longer-password'])('no message repeats the secret %s', async (secret) => {
  const finding = {
    code: 'leak',
    severity: 'warning',
    path: [],
    message: `"to/${secret}" is odd.`,
    conceals: [secret],
  };
  const leaking = {
    ...untypedContract,
    loadValidators: async () => ({ '#': () => true }),
    loadChecks: async () => ({ codes: [], checks: [() => [finding]] }),
  };
  expect(await problems(leaking, {})).toEqual([['leak', '', '"to/…" is odd.']]);
});
