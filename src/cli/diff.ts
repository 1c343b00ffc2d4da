import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Registry } from '../core/contract/registry.ts';
import { changesBetween, type DocumentChange } from '../core/diff/changes.ts';
import { toPointer } from '../core/document/path.ts';
import { createSnapshot } from '../core/document/snapshot.ts';
import { syntaxByName } from '../core/syntax/file-names.ts';
import { count, either, inSentence, shorten, withPrefix } from '../core/text/format.ts';
import { check, type Loaded } from '../library/document.ts';
import { contractOption, readDocument, rejectIfRuleFile, usableDocument } from './document.ts';
import { CallError, exitCodes } from './exit.ts';
import { examples } from './help.ts';
import { print, printableJson, printLines, printToStderr } from './printable.ts';

const gates = ['breaking', 'loosening'] as const;
type Gate = (typeof gates)[number];

interface Options {
  readonly failOn?: readonly Gate[];
  readonly format: 'text' | 'json';
  readonly contract?: string;
}

export function addDiff(program: Command, registry: Registry): void {
  program
    .command('diff')
    .description(
      'list the changes between two documents by their meaning, with those that break callers or loosen control first',
    )
    .argument('<old>', 'a file, or - for standard input')
    .argument('<new>', 'a file of the same contract, in any syntax')
    .addOption(
      new Option('--format <name>', 'how to print the result').choices(['text', 'json']).default('text'),
    )
    .option('--fail-on <kind>', `exit with 1 if a change is ${either(gates)}; repeat it for both`, parseGates)
    .addOption(contractOption(registry))
    .addHelpText(
      'after',
      examples(
        'diff old.rules.json new.rules.json',
        'diff old/AGENTS.md AGENTS.md',
        'diff old.catalog.yaml new.catalog.yaml --fail-on breaking',
      ),
    )
    .action(diff.bind(undefined, registry));
}

function parseGates(text: string, earlier: readonly Gate[] = []): Gate[] {
  const named = text.split(',').map((name) => {
    const gate = gates.find((known) => known === name.trim());
    if (!gate) throw new InvalidArgumentError(`Use ${either(gates)}.`);
    return gate;
  });
  return [...new Set([...earlier, ...named])];
}

async function diff(registry: Registry, oldFile: string, newFile: string, options: Options): Promise<void> {
  if (oldFile === '-' && newFile === '-')
    throw new CallError('Only one of the two can come from standard input.');
  const chosen = registry.byId(options.contract);
  const [old, now] = [
    await readDocument(registry, oldFile, chosen),
    await readDocument(registry, newFile, chosen),
  ];
  const before = await usableDocument(await withFallbackContract(old, now), { allowErrors: true });
  const after = await usableDocument(await withFallbackContract(now, old), { allowErrors: true });
  if (!before || !after) return;
  if (before.contract !== after.contract) {
    if (rejectIfRuleFile(oldFile, before) || rejectIfRuleFile(newFile, after)) return;
    throw new CallError(
      `${oldFile} is a ${inSentence(before.contract.title)}, and ${newFile} is a ${inSentence(after.contract.title)}.`,
    );
  }
  const changes = changesBetween(
    after.contract,
    await after.contract.loadChangeClassifier(),
    { syntax: before.snapshot.syntax, parsed: before.parsed },
    after.parsed,
  );
  if (options.format === 'json') print(asJson(changes));
  else printLines(asLines(changes));
  for (const gate of options.failOn ?? []) {
    const found = changes.filter(({ breaks, loosens }) => (gate === 'breaking' ? breaks : loosens)).length;
    if (found === 0) continue;
    printToStderr(`error: Found ${count(found, `${gate} change`)}.`);
    process.exitCode = exitCodes.documentErrors;
  }
  if (options.failOn?.includes('breaking') && after.contract.id === 'catalog')
    await failIfNewlyInvalid(old, now);
}

/** The loader rejects a whole catalog for one error, which breaks every caller. */
async function failIfNewlyInvalid(old: Loaded, now: Loaded): Promise<void> {
  if ((await check(old)).diagnostics.some(({ severity }) => severity === 'error')) return;
  if (!(await usableDocument(now)))
    printToStderr('error: The new catalog no longer loads, so every call fails.');
}

/** Reads Markdown of no known kind as a rule file, since an earlier version often comes from a pipe or a temporary file. */
async function withFallbackContract(loaded: Loaded, other: Loaded): Promise<Loaded> {
  const { registry, snapshot } = loaded;
  const contract = other.contract ?? registry.byId('rule-file');
  if (loaded.contract || !contract?.ownSyntaxes.markdown?.readsAnyText) return loaded;
  const isMarkdown = snapshot.syntax.id === 'markdown' || (other.contract && !syntaxByName(loaded.file));
  if (!isMarkdown) return loaded;
  const syntax = await registry.loadSyntax('markdown', contract);
  return { ...loaded, contract, snapshot: createSnapshot(syntax, snapshot.text) };
}

/** Appends the item's id, which a reader can search the file for. */
function messageWithId({ message, id }: DocumentChange): string {
  return id === '' ? message : `${message} [${shorten(id, 120)}]`;
}

/** Programs read this: add to it, but never rename or remove. */
function asJson(changes: readonly DocumentChange[]): string {
  const listed = changes.map((change) => ({
    kind: change.kind,
    breaks: change.breaks,
    loosens: change.loosens,
    message: messageWithId(change),
    effect: change.effect,
    path: toPointer(change.path),
  }));
  return printableJson({ changes: listed });
}

function asLines(changes: readonly DocumentChange[]): string[] {
  const lines = changes.flatMap((change) => {
    const { breaks, loosens, effect, texts } = change;
    return [
      `${breaks ? 'breaks: ' : ''}${loosens ? 'loosens: ' : ''}${messageWithId(change)}`,
      ...(effect ? [`  ${effect}`] : []),
      ...(texts ? [`  - ${shorten(texts[0], 200)}`, `  + ${shorten(texts[1], 200)}`] : []),
    ];
  });
  return [...lines, summaryOf(changes)];
}

function summaryOf(changes: readonly DocumentChange[]): string {
  if (changes.length === 0) return 'No changes in meaning.';
  const breaking = changes.filter(({ breaks }) => breaks).length;
  const loosening = changes.filter(({ loosens }) => loosens).length;
  const notable = [
    ...(breaking > 0 ? [`${count(breaking, 'breaks', 'break')} callers`] : []),
    ...(loosening > 0 ? [`${count(loosening, 'loosens', 'loosen')} control`] : []),
  ];
  return `${count(changes.length, 'change')}${withPrefix(', of which ', notable.join(' and '))}.`;
}
