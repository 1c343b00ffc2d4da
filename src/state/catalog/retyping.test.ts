import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fromText } from '../../core/file/encoding.ts';
import { yaml } from '../../core/yaml/syntax.ts';
import { currentText } from '../../testing/studio.ts';
import { openDocument } from '../documents.ts';
import { putValue } from '../editing.ts';
import { currentNotices } from '../notices.ts';
import { studio } from '../store.ts';
import { retypeDecision, retypeParameter } from './retyping.ts';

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
const notices = () => currentNotices(studio.getState());
const decision = () => parse(currentText()).decisions.shelf;

function open(source = text) {
  studio.setState(studio.getInitialState());
  openDocument('library.yaml', fromText(source), yaml);
}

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
  expect(notices()[0].message).toBe('Yes / no has two answers. Removed: 1 other answer and 1 comment.');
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
