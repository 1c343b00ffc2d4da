import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween } from '../../core/diff/changes.ts';
import { fromText } from '../../core/file/codec.ts';
import { nodeAt } from '../../core/document/tree.ts';
import { splice } from '../../core/document/splice.ts';
import { effectiveContract } from '../../state/document.ts';
import { openDocument } from '../../state/documents.ts';
import { dispatch, propose, undo } from '../../state/dispatch.ts';
import { currentNotices } from '../../state/notices.ts';
import { activeDocument, studio } from '../../state/store.ts';
import { exampleText, registry } from '../../testing/documents.ts';
import { pathsIn } from '../../testing/edits.ts';
import { oddJson, seeded } from '../../testing/odd-json.ts';
import { oddYaml } from '../../testing/odd-yaml.ts';
import { currentText } from '../../testing/studio.ts';
import { revertChange } from './revert-change.ts';

async function open(name, text, syntaxId) {
  studio.setState({ documents: [], notices: [] });
  openDocument(name, fromText(text), await registry.loadSyntax(syntaxId));
  return activeDocument().snapshot;
}

async function changesFrom(baseline) {
  const contract = effectiveContract(activeDocument());
  return changesBetween(
    contract,
    await contract.loadChangeClassifier(),
    baseline,
    activeDocument().snapshot.parsed,
  );
}

async function revert(baseline, words) {
  const change = (await changesFrom(baseline)).find(({ message }) => message.includes(words));
  revertChange(change, baseline, activeDocument().snapshot);
}

const catalog = `version: 1
decisions:
  # Asked first.
  urgent:
    type: noul # cheap
    instructions: >
      Is this about an outage,
      or about money? \${params.instructions}
    fallback: false

  # Asked of the rest.
  'desk':
    type: choice
    criteria: {
      sales: 'Buying', # mornings
      # The catch-all.
      other: "Anything\\x20else"
    }
    minConfidence: 0.80 # tuned
    fallback: other

  late:
    type: noul
    fallback: true
`;
const remove = (...path) => dispatch({ changes: [{ op: 'remove', path: ['decisions', ...path] }] });

test('a deleted decision comes back with its comments and its folded text, says so, and is undone in one step', async () => {
  const baseline = await open('a.yaml', catalog, 'yaml');
  remove('urgent');
  const without = currentText();
  await revert(baseline, 'urgent');
  expect(currentText()).toBe(catalog);
  expect(activeDocument().settled.text).toBe(catalog);
  expect(currentNotices(studio.getState()).at(-1)).toMatchObject({
    message: 'Reverted: Decision "urgent" removed.',
    action: { label: 'Undo' },
  });
  undo();
  expect(currentText()).toBe(without);
});

test.each([
  ['urgent', 'desk'],
  ['desk', 'urgent'],
])('of two deleted neighbours, %s comes back alone, and then %s', async (first, second) => {
  const baseline = await open('a.yaml', catalog, 'yaml');
  remove(second);
  const withFirstOnly = currentText();
  remove(first);
  await revert(baseline, first);
  expect(currentText()).toBe(withFirstOnly);
  await revert(baseline, second);
  expect(currentText()).toBe(catalog);
});

test('a comment written since then stays, and so does a change on the next line', async () => {
  const baseline = await open('a.yaml', catalog, 'yaml');
  const changed = catalog.replace('0.80 # tuned\n    fallback: other', '0.5 # too high\n    fallback: sales');
  dispatch({ changes: [splice(0, catalog.length, changed)] });
  await revert(baseline, 'minimum confidence');
  expect(currentText()).toBe(changed.replace('0.5', '0.80'));
});

test('a map that went with its only member comes back in its old place', async () => {
  const text =
    'version: 1\ndecisions:\n  a:\n    fallback: true\n    parameters: { p: json }\n    type: noul\n';
  const baseline = await open('a.yaml', text, 'yaml');
  remove('a', 'parameters');
  await revert(baseline, 'removed');
  expect(currentText()).toBe(text);
});

test('a change of type is reverted with the comments on its answers', async () => {
  const baseline = await open('a.yaml', catalog, 'yaml');
  dispatch({ changes: [{ op: 'set', path: ['decisions', 'desk', 'type'], value: 'score' }] });
  await revert(baseline, 'type changed');
  expect(currentText()).toBe(catalog);
});

const pack = `# Context Pack

## task
Export the table.

## goal

A CSV file.

## constraints
* Keep the order.
* Quote little.

## relevant_files
- src/a.ts:10-20 -- the writer
- \`src/b.ts\`: its test

## relevant_snippets
### \`src/a.ts\`
~~~~ts
write();
~~~~

## test_commands
- npm test
`;

/** One of the edits that a form makes, to the entry at `path`. */
function formEdit(root, path, kind) {
  const [holder, segment] = [nodeAt(root, path.slice(0, -1)), path.at(-1)];
  const sibling = (name) => [...path.slice(0, -1), name];
  if (kind === 'set' && nodeAt(root, path).height === 0) return { op: 'set', path, value: 'other words' };
  if (kind === 'insert')
    return { op: 'insert', path: typeof segment === 'number' ? path : sibling('added'), value: 'new' };
  if (kind === 'rename' && typeof segment === 'string') return { op: 'rename', path, name: 'renamed' };
  if (kind === 'move' && typeof segment === 'number')
    return { op: 'move', from: path, path: sibling(segment === 0 ? holder.entries.length : 0) };
  return { op: 'remove', path };
}

test.each([
  ['odd YAML', 'yaml', oddYaml],
  ['a catalog', 'yaml', fc.constantFrom(catalog, exampleText('forum.catalog.yaml'))],
  ['odd JSON', 'json', oddJson],
  ['a ruleset', 'json', fc.constant(exampleText('code-review.rules.json'))],
  ['a Markdown pack', 'markdown', fc.constant(pack)],
])('in %s, reverting what an edit changed restores the bytes', async (_title, syntaxId, texts) => {
  const kinds = fc.constantFrom('remove', 'remove', 'set', 'insert', 'rename', 'move');
  const samples = fc.sample(fc.tuple(texts, fc.nat(), kinds), seeded(120));
  const failures = [];
  let reverted = 0;
  for (const [text, pick, kind] of samples) {
    const baseline = await open(`a.${syntaxId}`, text, syntaxId);
    const paths = pathsIn(baseline.parsed.node).slice(1);
    const edit = paths.length > 0 && formEdit(baseline.parsed.node, paths[pick % paths.length], kind);
    if (!edit || propose({ changes: [edit] })) continue;
    const changes = await changesFrom(baseline);
    if (changes.length !== 1) continue;
    revertChange(changes[0], baseline, activeDocument().snapshot);
    reverted += 1;
    if (currentText() !== text) failures.push({ text, edit, got: currentText() });
  }
  expect(failures).toEqual([]);
  expect(reverted).toBeGreaterThan(samples.length / 4);
});

test('a change of type is reverted in a decision whose criteria are an alias', async () => {
  const shared = (type, criteria, fallback) => `version: 1
decisions:
  first:
    type: ${type}
    criteria: &shared ${criteria}
    fallback: ${fallback}
  second:
    type: ${type}
    criteria: *shared
    fallback: ${fallback}
`;
  const before = shared('choice', '{ low: Calm, high: Angry }', 'low');
  const baseline = await open('a.yaml', before, 'yaml');
  dispatch({ changes: [splice(0, before.length, shared('score', '[Calm, Angry]', 0))] });
  await revert(baseline, 'first: type');
  await revert(baseline, 'second: type');
  expect(currentText()).toBe(before);
});
