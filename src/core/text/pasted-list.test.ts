import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  isInsideName,
  splitNames,
  splitPastedLines,
  splitPastedList,
  withoutListMarker,
} from './pasted-list.ts';

test.each([
  ['* matches any oven', ['* matches any oven']],
  ['1. is the first tray\n', ['1. is the first tray']],
  ['Weigh it\nSift it\n\nbake it', ['Weigh it', 'Sift it', 'bake it']],
  [
    '- Weigh,\n  then sift.\r\n* [x] Bake\n1000. Cool\n・冷ます',
    ['Weigh, then sift.', 'Bake', 'Cool', '冷ます'],
  ],
  ['Never:\n- run\n- shout', ['Never: run', 'Never: shout']],
  [
    'Älä koskaan:\n\n- juokse\n\n- huuda\n\nHymyile.',
    ['Älä koskaan: juokse', 'Älä koskaan: huuda', 'Hymyile.'],
  ],
  ['**Never:**\n1. run\n2. shout', ['**Never:** run', '**Never:** shout']],
  ['Never\n- run\nAlways\n- walk', ['Never: run', 'Always: walk']],
  ['Do none of the following.\n- Run', ['Do none of the following. Run']],
  ['以下は禁止です。\n・走る', ['以下は禁止です。 走る']],
  ['Be kind.\n- Walk', ['Be kind.', 'Walk']],
  ['Never do any\nof this:\n- run', ['Never do any of this: run']],
  ['Never:\nrun\nshout\n\nSmile.', ['Never: run', 'Never: shout', 'Smile.']],
  ['Never:\nrun\nAlways:\nwalk', ['Never: run', 'Always: walk']],
  ['Never:\n- run in the\nshop\n- shout', ['Never: run in the shop', 'Never: shout']],
  ['Never:\n- run\n\n  It is slippery.\n- shout', ['Never: run It is slippery.', 'Never: shout']],
  ['- Never:\n- run\n- Always:\n- walk', ['Never: run', 'Always: walk']],
  ['1. Never:\n- run\n2. Smile', ['Never: run', 'Smile']],
  ['At night:\nNever:\n- run\nAlways:\n- lock up', ['At night: Never: run', 'At night: Always: lock up']],
  [
    '- At night\n\t- never:\n\t\t- run\n\t- lock up\n- Smile',
    ['At night: never: run', 'At night: lock up', 'Smile'],
  ],
  ['Never:\n\n**Oven**\n- lean\n\n**Door**\n- slam', ['Never: Oven: lean', 'Never: Door: slam']],
  [
    'Never:\n### Oven\n- lean\n### Door\n- slam\n## If cold\n- heat',
    ['Never: Oven: lean', 'Never: Door: slam', 'If cold: heat'],
  ],
  ['> Never:\n> - run', ['Never: run']],
  ['- Run:\n  ```\n  # heat\n  - 200\n  ```\n- Wait', ['Run:\n```\n# heat\n- 200\n```', 'Wait']],
  ['## Never\n- run\n### At night\n- sing', ['Never: run', 'Never: At night: sing']],
  ['When closing\n---\n- lock up', ['When closing: lock up']],
  ['Never do this.\n- Run', ['Never do this. Run']],
  ['## Out of scope\n- Paint', ['Out of scope: Paint']],
  ['<never>\n- run\n</never>\n- walk', ['<never>: run', 'walk']],
  ['- Heat\n| a | b |\n|---|---|\n| 1 | 2 |', ['Heat\n| a | b |\n|---|---|\n| 1 | 2 |']],
  ['- Walk\nNever:', ['Walk', 'Never:']],
  ['# Oven\n# Door', ['Oven', 'Door']],
])('%j gives %j', (text, items) => {
  expect(splitPastedList(text)).toEqual({ items, omittedHeadings: [] });
});

test('a heading that only names a topic is reported, or kept on request', () => {
  const text = '## Oven\n- Heat it\n## Door\n- Lock it\n**Till**\n- Count it';
  expect(splitPastedList(text)).toEqual({
    items: ['Heat it', 'Lock it', 'Count it'],
    omittedHeadings: ['Oven', 'Door', 'Till'],
  });
  expect(splitPastedList(text, true).items).toEqual([
    'Oven: Heat it',
    'Door: Lock it',
    'Door: Till: Count it',
  ]);
});

test('every item keeps exactly the lead-ins above it, whatever their words and the layout', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.array(fc.oneof({ maxDepth: 3 }, fc.constant([]), tie('tree')), { minLength: 1, maxLength: 3 }),
  }));
  const layout = fc.record({
    marker: fc.constantFrom('- ', '* ', '• ', '1. ', '12) ', '- [ ] '),
    indent: fc.constantFrom('  ', '    ', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\n\n'),
    colon: fc.constantFrom(':', '：', ':**', ''),
  });
  fc.assert(
    fc.property(
      fc.array(tree, { minLength: 1, maxLength: 3 }),
      layout,
      (lists, { marker, indent, newline, colon }) => {
        const [lines, expected] = [[], []];
        const write = (children, above) => {
          const word = `W${lines.length}w`;
          const start = above.length === 0 ? '' : indent.repeat(above.length - 1) + marker;
          lines.push(start + word + (children.length > 0 ? colon : ''));
          if (children.length === 0) expected.push([...above, word]);
          for (const child of children) write(child, [...above, word]);
        };
        for (const list of lists) write(list, []);
        expect(splitPastedList(lines.join(newline)).items.map((item) => item.match(/W\d+w/g))).toEqual(
          expected,
        );
      },
    ),
    { seed: 12, numRuns: 400 },
  );
});

test('no word of any text is lost', () => {
  const start = fc.constantFrom(
    '',
    '  ',
    '- ',
    '  - ',
    '1. ',
    '# ',
    '### ',
    '**',
    '```\n',
    '---\n',
    '\n',
    '> ',
  );
  const line = fc.tuple(
    start,
    fc.constantFrom('W', 'w', 'Never w'),
    fc.constantFrom('', ':', '.', '**', ','),
  );
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 10 }), (lines) => {
      const text = lines
        .map(([before, word, after], index) => `${before}${word}${index}x${after}`)
        .join('\n');
      const { items, omittedHeadings } = splitPastedList(text);
      const kept = [...items, ...omittedHeadings].join('\n');
      expect(text.match(/w\d+x/gi).filter((word) => !kept.includes(word))).toEqual([]);
    }),
    { seed: 12, numRuns: 2000 },
  );
});

test('a run of lines that all end in a colon gives text in proportion to it', () => {
  const size = (lines) =>
    splitPastedList('Oven:\n'.repeat(lines) + '- a\n'.repeat(lines)).items.join('').length;
  expect(size(2000) / size(200)).toBeLessThan(12);
});

test('one pasted line loses its bullet, but not a character that may be part of it', () => {
  expect(['- Heat', ' 2. Heat', '- [ ] Heat', '* matches', '-v'].map(withoutListMarker)).toEqual([
    'Heat',
    'Heat',
    'Heat',
    '* matches',
    '-v',
  ]);
});

test('lines lose only their list markers', () => {
  expect(splitPastedLines('```sh\n- make a:\n\n2. ls *\n-v\n```')).toEqual(['make a:', 'ls *', '-v']);
  expect(splitPastedLines('* x')).toEqual(['* x']);
});

test.each([
  ['read\r\n- grep\nbash\n', ['read', 'grep', 'bash']],
  ['read, grep,, read', ['read', 'grep']],
  ['Bash(git push --force, -f), Edit({a,b}.ts)', ['Bash(git push --force, -f)', 'Edit({a,b}.ts)']],
  ['Bash(echo ")", x)', ['Bash(echo ")", x)']],
  ['[\n  "read",\n  "a, b"\n]', ['read', 'a, b']],
  ['`read`, `grep`', ['read', 'grep']],
  ['Bash(a, b\nread', ['Bash(a, b', 'read']],
])('the names in %j are %j', (text, names) => expect(splitNames(text)).toEqual(names));

test('a comma belongs to a name only while a bracket or quote is open', () => {
  expect(['Bash(a', '"a', 'Bash(a)', "it's"].map(isInsideName)).toEqual([true, true, false, false]);
});
