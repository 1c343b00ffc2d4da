import * as fc from 'fast-check';
import { stringify } from 'yaml';
import { example } from './documents.ts';

const rawNumbers = ['1.10', '2.0', '9007199254740993', '1e3', '-0', '7'];
const swapped = (word) => word[0] + word[2] + word[1] + word.slice(3);
const isText = (value) => typeof value === 'string';
const isChoice = (key) => ['severity', 'type', 'status'].includes(key);

function renameKey(owner, key, name) {
  const entries = Object.entries(owner);
  for (const [old] of entries) delete owner[old];
  for (const [old, value] of entries) owner[old === key ? name : old] = value;
}

/** Each is a test of a place, and a mistake made there. It returns the word that it misspelt, if any. */
const slips = [
  [isText, (owner, key, pick) => void (owner[key] = `RAW${rawNumbers[pick % rawNumbers.length]}`)],
  [(value) => typeof value === 'number', (owner, key) => void (owner[key] = `${owner[key]}`)],
  [(value) => typeof value === 'number', (owner, key) => void (owner[key] = `0${owner[key]}`)],
  [(value) => typeof value === 'number' && value % 1, (owner, key) => void (owner[key] = `${owner[key]}0`)],
  [(value) => typeof value === 'boolean', (owner, key) => void (owner[key] = `${owner[key]}`)],
  [isText, (owner, key) => void (owner[key] = [owner[key]])],
  [(value) => Array.isArray(value) && value.length > 0, (owner, key) => void (owner[key] = owner[key][0])],
  [
    (value) => Array.isArray(value) && value.length > 0,
    (owner, key) => void owner[key].push(structuredClone(owner[key][0])),
  ],
  [(value) => Array.isArray(value), (owner, key) => void owner[key].push(' ')],
  [(value, key) => isText(value) && isChoice(key), (owner, key) => (owner[key] = owner[key].toUpperCase())],
  [
    (value, key) => isText(value) && isChoice(key) && value.length > 3,
    (owner, key) => (owner[key] = swapped(owner[key])),
  ],
  [(value, key) => isText(value) && isChoice(key), (owner, key) => void (owner[key] = `un${owner[key]}`)],
  [(value, key) => isText(value) && key === 'id', (owner, key) => void (owner[key] = 'same_2')],
  [
    (value, key) => isText(value) && key === 'path',
    (owner, key) => void (owner[key] = owner[key].replaceAll('/', '\\')),
  ],
  [
    (value) => isText(value) && value.includes('${'),
    (owner, key) => void (owner[key] = owner[key].replace('${params.', '${')),
  ],
  [(_value, key) => key.length > 3, (owner, key) => (renameKey(owner, key, swapped(key)), swapped(key))],
  [
    (_value, key) => /^m(in|ax)/.test(key),
    (owner, key) =>
      renameKey(
        owner,
        key,
        key.replace(/^m(in|ax)/, (start) => (start === 'min' ? 'max' : 'min')),
      ),
  ],
  [
    (_value, key) => key === 'title',
    (owner) => void Object.assign(owner, { indent: 'two', nodes: ['left'] }),
  ],
];

function locationsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...locationsIn(value[key])]);
}

const fenced = (language) => (text) => `\`\`\`${language}\n${text.trimEnd()}\n\`\`\`\n`;
const unchanged = (text) => text;

const syntaxSlips = {
  json: [
    (text) => text.replace(/(?<=[^{[])\n(?= *[}\]])/g, ',\n'),
    (text) => text.replace(/^( *)"(\w+)":/gm, '$1$2:'),
    (text) => text.replace(/"([\w ]*)"/g, '“$1”'),
    (text) => text.replace(/"([\w ]*)"/g, "'$1'"),
    (text) => text.replace(',\n', ', // remark\n'),
    (text) => text.replace(',\n', '\n'),
    (text) => text.replace(/: "\w+"/, ': None'),
    (text) => `Here it is:\n${fenced('json')(text)}`,
    fenced('json'),
  ],
  yaml: [
    (text) => text.replace(/^(?: {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
    (text) => text.replace(/^ {4}/m, '\t'),
    fenced('yaml'),
  ],
};

/** An example with a few mistakes in it. `misspelt` has the keys and choices that were mistyped. */
export function documentWithSlips(file, syntax) {
  const picks = fc.noBias(fc.nat());
  return fc
    .tuple(
      fc.array(fc.tuple(fc.noBias(fc.constantFrom(...slips)), picks), { minLength: 2, maxLength: 8 }),
      fc.oneof(
        { arbitrary: fc.constant(unchanged), weight: 2 },
        { arbitrary: fc.constantFrom(...syntaxSlips[syntax]), weight: 1 },
      ),
      fc.boolean(),
    )
    .map(([chosen, damage, commented]) => {
      const value = example(file);
      const misspelt = chosen.flatMap(([[applies, make], pick]) => {
        const locations = locationsIn(value).filter(([owner, key]) => applies(owner[key], key));
        return (locations.length > 0 && make(...locations[pick % locations.length], pick)) || [];
      });
      const written =
        syntax === 'json' ? JSON.stringify(value, undefined, 2) : stringify(value, { lineWidth: 0 });
      const text = written.replace(/("?)RAW([\w.-]+)\1/g, '$2');
      const remark = (line, offset) => `${line} # remark${offset}`;
      return {
        text: damage(commented && syntax === 'yaml' ? text.replace(/^ *- [\w ]+$/gm, remark) : text),
        misspelt,
      };
    });
}
