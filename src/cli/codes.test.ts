import { readdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { contracts } from '../contracts/index.ts';
import { severities } from '../core/contract/diagnostic.ts';
import { Registry } from '../core/contract/registry.ts';
import { assertCanDisable, loadCodes } from './codes.ts';

const registry = new Registry(contracts);
const codes = await loadCodes(registry);

test('every code in the source is declared once, and is given by a contract, a syntax or the core', () => {
  const declared = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => [
      ...readFileSync(`src/${file}`, 'utf8').matchAll(/\b(?:error|warning|info|stopping)Code\(\s*'([^']+)'/g),
    ])
    .map(([, id]) => id);
  expect(declared.toSorted()).toEqual([...codes.keys()].toSorted());
});

function table(prefix) {
  const rows = [...codes.values()]
    .filter(({ id }) => id.startsWith(`${prefix}/`))
    .toSorted((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity))
    .map(
      ({ id, severity, description, stopsChecks }) =>
        `| \`${id}\` | ${severity}${stopsChecks ? ', stops' : ''} | ${description} |`,
    );
  return ['| Code | Severity | Description |', '| - | - | - |', ...rows].join('\n');
}

// After changing a declaration, update the page with `npx vitest run src/cli/codes.test.ts --update`.
test('the tables in docs/checks.md are current', async () => {
  const page = 'docs/checks.md';
  const filled = readFileSync(page, 'utf8').replace(
    /(<!-- generated: (\S+) -->\n)(?:\n(?:\|.*\n)+)?/g,
    (_, marker, prefix) => `${marker}\n${table(prefix)}\n`,
  );
  expect([...codes.keys()].filter((id) => !filled.includes(`| \`${id}\` |`))).toEqual([]);
  await expect(await format(filled, { ...(await resolveConfig(page)), filepath: page })).toMatchFileSnapshot(
    `../../${page}`,
  );
});

test('--disable accepts the codes of contracts and syntaxes, but no unknown or stopping code', async () => {
  await expect(
    assertCanDisable(registry, ['pack/no-title', 'catalog/idle-floor', 'syntax/look-alike']),
  ).resolves.toBeUndefined();
  await expect(assertCanDisable(registry, ['pack/no-titel'])).rejects.toThrow('Did you mean pack/no-title?');
  await expect(assertCanDisable(registry, ['schema/unusable'])).rejects.toThrow('cannot be switched off');
});
