import { baseName } from '../../../core/syntax/file-names.ts';
import { nearMiss } from '../../../core/text/near-miss.ts';
import { foldersUpFrom, joinPath, parentOf, withoutExtension } from '../../paths.ts';
import type { Repository } from '../../repository.ts';
import { isForeign } from '../../rule-files.ts';
import { fileIndexOf } from './file-index.ts';
import { likelyName } from './likely-name.ts';
import { isInRepository } from './locate-path.ts';
import { justfilesOf, makefilesOf, packagesOf, type Manifest, type Package } from './manifests.ts';
import type { ScriptCall } from './script-calls.ts';

export interface MissingScript {
  readonly state: 'missing';
  /** The manifest that the command chooses, if it chooses one. */
  readonly manifest: string | undefined;
  readonly likely: string | undefined;
}

export type ScriptLocation = { readonly state: 'found' | 'unknown' } | MissingScript;

const manifestsOf = { package: packagesOf, make: makefilesOf, just: justfilesOf };

/** Names that scripts commonly have and programs do not. */
const usualScript =
  /^(?:(?:build|test|lint|format|dev|check|typecheck|type-check|coverage|e2e|generate|migrate|seed|release|start|preview|fmt|fix|clean)(?:-[\w-]+)?)$|:/;

function isScriptForCertain(name: string, packages: readonly Package[]): boolean {
  // A dependency's program has its name, perhaps after a verb, as `build-storybook` does.
  const names = [name, name.slice(name.indexOf('-') + 1)];
  if (packages.some(({ programs }) => names.some((one) => programs.includes(one)))) return false;
  return (
    usualScript.test(name) ||
    (name.length > 5 &&
      nearMiss(
        name,
        packages.flatMap(({ scripts }) => scripts),
      ) !== undefined)
  );
}

function selectedBy(selector: string, manifests: readonly (Manifest | Package)[]): Manifest[] {
  const folder = joinPath('', selector);
  return manifests.filter((manifest) => {
    const name = 'name' in manifest ? manifest.name : undefined;
    return (
      name === selector || baseName(name ?? '') === selector || `/${manifest.folder}`.endsWith(`/${folder}`)
    );
  });
}

/** A script of any package counts, since prose often says where to run it. Only an option narrows the search. */
export async function locateScript(
  repository: Repository,
  file: string,
  call: ScriptCall,
): Promise<ScriptLocation> {
  const { runner, selector, mayBeProgram, command } = call;
  const name = call.name.text;
  const all = (await manifestsOf[runner](repository)).filter(({ path }) => !isForeign(path));
  const isExact = selector !== undefined && /^(?:\.\/)?@?\w[\w./-]*(?<!\.)$/.test(selector);
  const manifests = isExact ? selectedBy(selector, all) : all;
  if (manifests.some(({ scripts }) => scripts.includes(name))) return { state: 'found' };

  const above = foldersUpFrom(parentOf(file));
  const nearby = isExact ? manifests : manifests.filter(({ folder }) => above.includes(folder));
  const isCertain =
    manifests.length > 0 &&
    (nearby.length > 0 || runner === 'package') &&
    manifests.every(({ isComplete }) => isComplete) &&
    command.visited.every((folder) => isInRepository(repository, folder)) &&
    (!mayBeProgram || isScriptForCertain(name, await packagesOf(repository))) &&
    // Yarn runs a script with a colon from any workspace.
    !(
      command.program.text === 'yarn' &&
      name.includes(':') &&
      all.some(({ scripts }) => scripts.includes(name))
    ) &&
    !runsFile(repository, call, nearby);
  if (!isCertain) return { state: 'unknown' };
  const likelyIn = (some: readonly Manifest[]): string | undefined =>
    likelyName(name, [...new Set(some.flatMap(({ scripts }) => scripts))]);
  const manifest = isExact || manifests.length === 1 ? manifests[0]?.path : undefined;
  return { state: 'missing', manifest, likely: likelyIn(nearby) ?? likelyIn(manifests) };
}

/** Bun runs a file by its name, and make has built-in rules that compile one. */
function runsFile(
  repository: Repository,
  { name, command }: ScriptCall,
  manifests: readonly Manifest[],
): boolean {
  if (command.program.text !== 'bun' && command.program.text !== 'make') return false;
  return fileIndexOf(repository)
    .namesakes(name.text)
    .some(
      (path) =>
        repository.hasFile(path) &&
        manifests.some(({ folder }) =>
          [path, withoutExtension(path)].includes(joinPath(folder, name.text) ?? ''),
        ),
    );
}
