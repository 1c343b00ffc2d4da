import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruleset } from '../../../contracts/ruleset/index.ts';
import { isWithin } from '../../../core/document/path.ts';
import { rootLocation } from '../../../core/schema/location.ts';
import { example, snapshotOf } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { dropAt } from './drop.ts';
import { faceOf } from './face.ts';
import { layOut } from './layout.ts';
import { padding } from './scene.ts';
import { sceneAsSvg } from './svg.ts';

const measure = (text) => text.length * 7;

function sceneOf(document, collapse = () => []) {
  const { node } = snapshotOf(document).parsed;
  const root = { location: rootLocation(ruleset.shape, node.value), node };
  const open = layOut(root, { measure, room: 800, footer: 24, collapsed: new Set() });
  return layOut(root, { measure, room: 800, footer: 24, collapsed: new Set(collapse(open)) });
}

const text = fc.constantFrom(
  '',
  'Short',
  'A title that goes on for rather longer than any card is wide, and then some more',
  'x'.repeat(300),
  '日本語の長い題名'.repeat(9),
);
const { step } = fc.letrec((tie) => ({
  step: fc.record({
    title: text,
    intent: text,
    exitCriteria: fc.array(text, { maxLength: 2 }),
    allowedTools: fc.array(text, { maxLength: 6 }),
    subSteps: fc.oneof(
      { maxDepth: 6 },
      fc.constantFrom([], 'wrong', [null]),
      fc.array(tie('step'), { maxLength: 2 }),
    ),
  }),
}));
const rulesets = fc.record({
  globalPrinciples: fc.constant([{ severity: 'critical' }]),
  phases: fc.array(fc.record({ label: text, trigger: text, steps: fc.array(step, { maxLength: 3 }) }), {
    maxLength: 4,
  }),
});

const apart = (a, b) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
const encloses = (outer, inner) =>
  inner.x > outer.x &&
  inner.x + inner.width < outer.x + outer.width &&
  inner.y >= outer.y + padding + outer.face.height &&
  inner.y + inner.height < outer.y + outer.height;

test('cards are apart or nested below their parent’s text, and all text fits its card', () => {
  fc.assert(
    fc.property(rulesets, (document) => {
      const { cards } = sceneOf(document);
      const clashes = cards.flatMap((card, index) =>
        cards
          .slice(index + 1)
          .filter((later) => !(isWithin(later.path, card.path) ? encloses(card, later) : apart(card, later))),
      );
      expect(clashes).toEqual([]);
      const widest = ({ face }) =>
        Math.max(
          ...[...face.title, ...face.note].map((line) => measure(line.trimEnd())),
          ...face.chips.map(({ x, width }) => x + width),
        );
      expect(cards.filter((card) => widest(card) > card.width - 2 * padding)).toEqual([]);
    }),
    seeded(100),
  );
});

test('arrows join phases and steps in order, and carry the exit criteria', () => {
  expect(
    sceneOf(example('code-review.rules.json')).links.map(({ from, to, label }) => [
      from.label,
      to.label,
      label.join(''),
    ]),
  ).toEqual([
    ['Read the request', 'Map the change', 'The goal fits in a sentence'],
    ['Understand', 'Examine', ''],
    ['Write comments', 'Give a verdict', 'Every finding has a remedy'],
    ['Examine', 'Report', ''],
  ]);
});

test('a collapsed phase hides its steps and says how many', () => {
  const { cards } = sceneOf(example('code-review.rules.json'), (open) => [open.cards[1].key]);
  expect(cards.slice(1, 3).map(({ label, face }) => [label, face.chips.map((chip) => chip.text)])).toEqual([
    ['Understand', ['2 steps']],
    ['Examine', []],
  ]);
});

test.each([
  ['Give a verdict', 'Map the change', 0.1, 'Before Map the change', ['phases', 0, 'steps', 1]],
  ['Give a verdict', 'Map the change', 0.5, 'Into Map the change', ['phases', 0, 'steps', 1, 'subSteps', 0]],
  ['Give a verdict', 'Map the change', 0.9, 'After Map the change', ['phases', 0, 'steps', 2]],
  ['Give a verdict', 'Run the tests', 0.9, 'After Run the tests', ['phases', 1, 'steps', 0, 'subSteps', 1]],
  ['Run the tests', 'Examine', 0.99, 'After Check behaviour', ['phases', 1, 'steps', 1]],
  ['Report', 'Map the change', 0.5, 'Before Understand', ['phases', 0]],
  ['Check behaviour', 'Run the tests', 0.5, undefined, undefined],
  ['Read the request', 'Map the change', 0.1, undefined, undefined],
])('%s dropped on %s at %d of its height: %s', (dragged, over, share, words, gap) => {
  const scene = sceneOf(example('code-review.rules.json'));
  const card = (name) => scene.cards.find(({ label }) => label === name);
  const { x, y, height } = card(over);
  const drop = dropAt(scene, card(dragged), { x: x + 20, y: y + height * share });
  expect([drop?.words, drop?.gap]).toEqual([words, gap]);
});

test('markup and control characters in a title stay text in the picture', () => {
  const svg = sceneAsSvg(
    sceneOf({ phases: [{ label: '<b a="&">\u0001', steps: [] }] }),
    '</title>',
    'data:,',
  );
  expect(svg).toContain('>&#60;b a=&#34;&#38;&#34;&#62;\ufffd</text>');
  expect(svg).toContain('<title>&#60;/title&#62;</title>');
});

test('long names that differ only at the end or in the middle stay distinct on a card', () => {
  const long = 'Knead the dough slowly '.repeat(12);
  const tool = 'mcp__bakery_server__list_all_trays_in_the_large_oven';
  const { title, chips, height } = faceOf(
    { title: `${long}by hand`, note: '', chips: [{ text: tool, tone: 'good' }], titleInset: 0 },
    180,
    (words) => words.length * 6,
  );
  expect([title.length, title.at(-1)]).toEqual([3, expect.stringMatching(/^….*by hand$/)]);
  expect(chips[0].lines.join('')).toBe(tool);
  expect(height).toBe(chips[0].y + chips[0].height);
});
