import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { examplesByCode, stoppingCodes } from './codes.ts';

test('the manual lists exactly the codes that the source can give', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /^(?:core|contracts|library).*(?<!\.test|\.d)\.ts$/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
  const whole = Array.from(
    source.matchAll(/'((?:syntax|schema|file|ruleset|pack|catalog)\/[a-z\d-]+)'/g),
    ([, code]) => code,
  );
  const ofSchema = Array.from(
    readFileSync('src/core/schema/error-messages.ts', 'utf8').matchAll(/\berror\(\s*'([a-z-]+)'/g),
    ([, code]) => `schema/${code}`,
  );
  expect(new Set(examplesByCode.keys())).toEqual(new Set([...whole, ...ofSchema]));
  expect(stoppingCodes.filter((code) => !examplesByCode.has(code))).toEqual([]);
});
