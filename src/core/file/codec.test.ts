import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../testing/odd-json.ts';
import { maxBytes } from '../syntax/limits.ts';
import { decodeFile, encodeFile } from './codec.ts';

const encoders = {
  plain: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  little: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  big: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test('any mix of line ends, in any encoding, is held as LF and written back as it came', () => {
  const texts = fc
    .array(fc.constantFrom('a', '日本', '😀', '\n', '\r\n', '\r'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, fc.constantFrom(...Object.values(encoders)), (text, encode) => {
      const file = decodeFile(encode(text));
      expect(file.text).not.toMatch(/[\r\ufeff]/);
      expect(Buffer.from(encodeFile(file))).toEqual(encode(text));
    }),
    seeded(),
  );
});

test('among mixed line ends, a changed line keeps its own and a new line gets the usual one', () => {
  const { form } = decodeFile(Buffer.from('a\r\nb\nc\r\nd\r\ne\n'));
  expect(Buffer.from(encodeFile({ form, text: 'a\nB\nc\nnew\nd\ne\n' })).toString()).toBe(
    'a\r\nB\nc\r\nnew\r\nd\r\ne\n',
  );
});

test.each([
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), 'It is not a text file.'],
  ['Shift JIS', Buffer.from('93fa967b8cea82c582b7', 'hex'), 'It is not UTF-8 text'],
  ['Windows-1251', Buffer.from('cff0e8e2e5f2', 'hex'), 'It is not UTF-8 text'],
  [
    'UTF-8 with a stray byte',
    Buffer.concat([Buffer.from('Café '), Buffer.from([0xe9])]),
    'It is not UTF-8 text',
  ],
  ['a huge file', new Uint8Array(maxBytes + 1), 'It is larger than the limit of 20 MiB.'],
])('refuses %s', (_name, bytes, reason) => {
  expect(() => decodeFile(bytes)).toThrow(reason);
});

test('Windows-1252 is read, and written as UTF-8 once it holds a sign that it lacks', () => {
  const { text, form } = decodeFile(Buffer.from('\x93Gr\xfc\xdfe\x94 \x805', 'latin1'));
  expect(text).toBe('“Grüße” €5');
  expect(Buffer.from(encodeFile({ text: `${text} 日`, form })).toString()).toBe('“Grüße” €5 日');
});
