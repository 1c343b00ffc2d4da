import { expect, test } from './support/studio.ts';

test('a pattern that never ends is stopped and named, and the page stays usable', async ({
  studio,
  page,
}) => {
  const schema = {
    $id: 'codes',
    properties: { code: { title: 'Code', type: 'string', pattern: '^(a+)+$' } },
  };
  await studio.open(JSON.stringify(schema), 'codes.schema.json');
  await studio.open(JSON.stringify({ $schema: 'codes.schema.json', code: `${'a'.repeat(50)}!` }), 'one.json');
  await expect(page.getByRole('region', { name: 'Schema in use' })).toContainText(
    'The pattern "^(a+)+$" at #/properties/code/pattern takes too long',
    { timeout: 20_000 },
  );
  await expect(studio.status).toHaveText('Not checked');

  await studio.field('Code').fill('aaa');
  await expect(studio.status).toHaveText('No problems');
});
