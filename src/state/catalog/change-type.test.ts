import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { catalog } from '../../contracts/catalog/index.ts';
import { answer, notices, question, startYaml } from '../../testing/catalog-studio.ts';
import { altered, problems } from '../../testing/documents.ts';
import { currentText } from '../../testing/studio.ts';
import { dispatch, putValue } from '../dispatch.ts';
import { activeDocument } from '../store.ts';
import { retypeDecision, retypeParameter } from './change-type.ts';

const text = `version: 1
decisions:
  shelf:
    type: choice
    parameters:
      wing:
        type: enum # set by the desk
        values: [east, west]
        # Most visitors come in here.
        default: east
    criteria: # by subject
      # Ask the archivist first.
      maps: > # folded
        Charts and atlases of any age,
        also when they are rolled.
      verse: Poems, and plays
        that rhyme # not songs

      # Set apart.

      rest: Anything else # the catch-all
    fallback: rest
`;
const shelf = ['decisions', 'shelf'];
const wing = [...shelf, 'parameters', 'wing'];
const decision = () => parse(currentText()).decisions.shelf;

const open = (source = text) => startYaml(source);
const openShelf = (members) => open(`version: 1\ndecisions:\n  shelf: { ${members} }\n`);

test('a parameter’s new type keeps what it can, says what went, and offers it back', () => {
  open();
  retypeParameter(wing, 'number');
  expect(currentText()).toContain('wing:\n        type: number # set by the desk\n    criteria');
  expect(notices().map(({ message }) => message)).toEqual([
    'wing is now of the type number. Removed: the values "east", "west", its default ("east") and 1 comment.',
  ]);
  notices()[0].action.run();
  expect([currentText(), notices()]).toEqual([text, []]);
});

test('passing through other types costs nothing', () => {
  open();
  for (const type of ['boolean', 'number', 'string']) retypeParameter(wing, type);
  expect(decision().parameters.wing).toEqual({ type: 'string', default: 'east' });
  retypeParameter(wing, 'enum');
  for (const type of ['noul', 'score', 'choice']) retypeDecision(shelf, type);
  expect([currentText(), notices()]).toEqual([text, []]);
});

test('labels become levels and labels again with their comments and line breaks, other edits between or not', () => {
  open();
  retypeDecision(shelf, 'score');
  expect(currentText()).toContain(
    '      # Ask the archivist first.\n      - > # folded\n        maps: Charts and atlases of any age,\n        also',
  );
  expect(notices()).toEqual([]);
  putValue(['version'], 2);
  retypeDecision(shelf, 'choice');
  expect(currentText()).toBe(text.replace('version: 1', 'version: 2'));
});

test('levels at their key’s indentation become labels that stand in from it', () => {
  open(
    'version: 1\ndecisions:\n  shelf:\n    type: score\n    criteria:\n    # least\n    - low # a\n    - high\n    fallback: 0\n',
  );
  retypeDecision(shelf, 'choice');
  expect(currentText()).toContain('    criteria:\n      # least\n      low: null # a\n      high: null\n');
});

test('the fallback of a choice becomes no, and what yes / no leaves out is told', () => {
  open();
  retypeDecision(shelf, 'noul');
  expect(decision()).toMatchObject({
    criteria: { true: expect.stringMatching(/^maps: /), false: 'rest: Anything else' },
    fallback: false,
  });
  expect(currentText()).toContain('# the catch-all');
  expect(notices()[0].message).toBe('shelf is now yes / no. Removed: the answer "verse" and 1 comment.');
});

test.each([
  ['choice', '{ yes: Keep, no: Drop }', 'yes', 'noul', true],
  ['score', '[low, high]', 1, 'noul', true],
  ['noul', '{ true: keep, false: drop }', true, 'choice', 'yes'],
])('a fallback that means yes still does (%s)', (type, criteria, fallback, other, wanted) => {
  open(`version: 1\ndecisions:\n  shelf: { type: ${type}, criteria: ${criteria}, fallback: ${fallback} }\n`);
  retypeDecision(shelf, other);
  expect(decision().fallback).toBe(wanted);
});

test.each([
  ['a block', '\n      none: No stars\n      "5": Best\n      "3": Fair\n      "1": Poor'],
  ['braces', ' { none: No stars, "5": Best, "3": Fair, "1": Poor }'],
])('labels that look like numbers keep the order of the file, there and back (in %s)', (_style, criteria) => {
  open(`version: 1\ndecisions:\n  shelf:\n    type: choice\n    criteria:${criteria}\n    fallback: "3"\n`);
  retypeDecision(shelf, 'score');
  expect(decision()).toMatchObject({
    criteria: ['none: No stars', '5: Best', '3: Fair', '1: Poor'],
    fallback: 2,
  });
  putValue(['version'], 2);
  retypeDecision(shelf, 'choice');
  expect(currentText()).toMatch(/none.+Best.+Fair.+Poor/s);
  expect(decision().fallback).toBe('3');
});

test('a nested description keeps its order and its numbers', () => {
  openShelf('type: choice, criteria: { a: { z: 1.50, "2": x }, b: null }, fallback: b');
  retypeDecision(shelf, 'score');
  expect(currentText()).toContain('{ z: 1.50, "2": x }');
});

test.each([
  ['type: choice, criteria: { "${a}": Odd, b: Even }, fallback: b', 'score'],
  ['type: score, criteria: [level_1, null, { "": [x] }], fallback: 0', 'choice'],
])('no answer is lost or becomes a reference in %s', async (members, type) => {
  openShelf(members);
  const size = Object.keys(decision().criteria).length;
  retypeDecision(shelf, type);
  expect([decision().type, Object.keys(decision().criteria).length]).toEqual([type, size]);
  expect(await problems(catalog, activeDocument().snapshot)).toEqual([]);
});

test.each([
  ['type: score, criteria: [low, middle, high], fallback: 1', ['yes (was high)', 'no (was low)']],
  [
    'type: choice, criteria: { yes: a, no: b, middle: c }, fallback: middle',
    ['yes (was yes)', 'no (was no)'],
  ],
])('yes / no asks when it has no place for the fallback of %s', (members, labels) => {
  openShelf(members);
  const before = currentText();
  retypeDecision(shelf, 'noul');
  expect([currentText(), question().answers.map(({ label }) => label)]).toEqual([before, labels]);
  answer('yes');
  expect(decision()).toMatchObject({ type: 'noul', fallback: true });
  expect(notices()[0].message).toContain('Removed: the answer "middle"');
});

test('a question that is left open keeps the type that was chosen before it', () => {
  openShelf('type: score, criteria: [low, middle, high], fallback: 1');
  retypeDecision(shelf, 'choice');
  retypeDecision(shelf, 'noul');
  expect([question().message, decision().type]).toEqual([expect.stringContaining('"middle"'), 'choice']);
  answer('no');
  retypeDecision(shelf, 'score');
  expect(decision()).toEqual({ type: 'score', criteria: ['low', 'middle', 'high'], fallback: 1 });
});

const shared = `version: 1
decisions:
  shelf:
    type: score
    parameters: { wing: string }
    instructions: &ask In \${params.wing}, \${params.instructions}
    criteria: &scale [low, high]
    fallback: &usual 0
  stack:
    type: score
    parameters: { wing: string }
    instructions: *ask
    criteria: *scale # as on the shelves
    fallback: 1
  cart:
    type: score
    criteria: [empty, full]
    fallback: *usual
`;
const withoutCart = shared.slice(0, shared.indexOf('  cart:'));

test('retyping at an anchor can retype the decisions that share it', () => {
  open(withoutCart);
  retypeDecision(shelf, 'choice');
  expect([currentText(), question().message]).toEqual([withoutCart, expect.stringContaining('stack')]);
  answer('Change the type of "stack" too');
  expect(currentText()).toContain(
    'type: choice\n    parameters: { wing: string }\n    instructions: *ask\n    criteria: *scale # as on the shelves\n    fallback: high',
  );
});

test.each([
  ['retyping', () => retypeDecision(shelf, 'choice'), ['stack', 'cart']],
  [
    'renaming a parameter',
    () => dispatch({ changes: [{ op: 'rename', path: wing, name: 'hall' }] }),
    ['stack', 'cart'],
  ],
  [
    'moving a level',
    () =>
      dispatch({
        changes: [{ op: 'move', from: [...shelf, 'criteria', 0], path: [...shelf, 'criteria', 2] }],
      }),
    ['cart'],
  ],
])('%s at an anchor asks, and can leave the other decisions as they were', (_action, run, unchanged) => {
  open(shared);
  run();
  answer('Keep');
  const [old, now] = [shared, currentText()].map((source) => parse(source).decisions);
  expect(now.shelf).not.toEqual(old.shelf);
  expect(unchanged.map((id) => now[id])).toEqual(unchanged.map((id) => old[id]));
  expect(currentText()).toContain('# as on the shelves');
});

test.each([
  ['pick_board', 'score', 'choice', (d) => (d.criteria.help = { examples: ['Why: because'] })],
  ['rate_tone', 'choice', 'score', (d) => d.criteria.push(`${'Long '.repeat(12)}level`, 'Attacks a person')],
  ['is_spam', 'choice', 'noul', () => {}],
])('%s loses nothing by going to %s and back, and is valid on the way', async (id, other, own, change) => {
  const document = altered('forum.catalog.yaml', ({ decisions }) => change(decisions[id]));
  open(stringify(document));
  retypeDecision(['decisions', id], other);
  expect(await problems(catalog, activeDocument().snapshot)).toEqual([]);
  // Opened again, so that the way back is a conversion and not an undo.
  open(currentText());
  retypeDecision(['decisions', id], own);
  expect(parse(currentText())).toEqual(document);
});
