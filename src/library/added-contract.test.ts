import { expect, test } from 'vitest';
import { defineContract } from '../core/contract/contract.ts';
import { snapshotOf } from '../testing/documents.ts';
import { analysisOf } from './document.ts';
import { previewOf } from './preview.ts';

test('a contract that was added to the list is named in the result', () => {
  expect(analysisOf({ file: '-', text: '', contract: 'menu', diagnostics: [] }).contract).toBe('menu');
});

test('a contract without a preview is not taken for a catalog', async () => {
  const contract = defineContract({ id: 'menu', schema: { title: 'Menu' } });
  await expect(previewOf({ contract, parsed: snapshotOf({}).parsed }, { params: new Map() })).rejects.toThrow(
    'A menu has no preview.',
  );
});
