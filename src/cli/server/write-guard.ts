import { hasConventionalName } from '../../core/contract/detection.ts';
import type { Registry } from '../../core/contract/registry.ts';
import { baseName, syntaxByName } from '../../core/syntax/file-names.ts';
import { contractOfText } from '../../repository/find-contracts.ts';
import { ruleFileKind } from '../../repository/rule-files.ts';
import { Refusal } from './refusal.ts';

/** Other programs run what these files say, so a few keys of a contract in one must not make it writable. */
const runByOthers = [
  /(?:^|\/)(?:package|composer|deno|lefthook|taskfile|buildspec|(?:docker-)?compose|action)\.(?:jsonc?|ya?ml)$/i,
  /(?:^|\/)(?:azure|bitbucket)-pipelines\.ya?ml$/i,
  /(?:^|\/)\.(?:gitlab-ci|travis|pre-commit-config|yarnrc|mcp)\.(?:json|ya?ml)$/i,
  /(?:^|\/)\.(?:claude|gemini|cursor)\/(?:settings(?:\.local)?|hooks|mcp)\.json$/i,
  /(?:^|\/)\.(?:circleci|buildkite|husky|vscode|devcontainer)\//i,
];

/** Nothing is written in these folders, not even a rule file: a workflow can be Markdown. */
const closedFolder = /(?:^|\/)(?:\.(?:github|gitea|forgejo)\/workflows|node_modules)\//i;

export interface Write {
  /** As the page names the file. */
  readonly path: string;
  /** With its links followed. */
  readonly realPath: string;
}

/** A rule file may be a link to Markdown of any name, such as `docs/conventions.md`, but to nothing else. */
function isRuleFile({ path, realPath }: Write): boolean {
  if (ruleFileKind(realPath) !== undefined) return true;
  return ruleFileKind(path) !== undefined && syntaxByName(realPath) === 'markdown';
}

function onlyRuleFiles(path: string): Refusal {
  return new Refusal(403, `The server writes only rule files and contracts, and ${path} is neither.`);
}

/** Refuses a write that no content could justify. */
export function refuseByPath(write: Write): void {
  const { path, realPath } = write;
  const closed = ruleFileKind(realPath) === undefined ? [closedFolder, ...runByOthers] : [closedFolder];
  if (closed.some((pattern) => pattern.test(path) || pattern.test(realPath)))
    throw new Refusal(403, `The server never writes ${realPath}, because other programs may run it.`);
  if (!isRuleFile(write) && syntaxByName(realPath) === undefined) throw onlyRuleFiles(realPath);
}

/** A rule file must be text. Any other file must be a contract both before and after. `before` is undefined for a new file. */
export async function refuseByContent(
  registry: Registry,
  write: Write,
  before: Uint8Array | undefined,
  after: Uint8Array,
): Promise<void> {
  const { realPath } = write;
  const textOf = async (bytes: Uint8Array): Promise<string> => (await registry.decode(realPath, bytes)).text;
  const [oldText, newText] = [before && (await textOf(before)), await textOf(after)];
  if (isRuleFile(write)) return;

  const isNamedAsContract = registry.contracts.some((contract) =>
    hasConventionalName(contract, baseName(realPath)),
  );
  if (oldText === undefined) {
    // Whatever it holds, a file named like another program's settings would be read by that program.
    if (!isNamedAsContract)
      throw new Refusal(
        403,
        'The server creates only rule files, and contracts with names like team.rules.json, task.pack.md or forum.catalog.yaml.',
      );
  } else {
    // A contract that was emptied on disk can be filled again, as it could be created.
    const isEmptied = isNamedAsContract && oldText.trim() === '';
    if (!isEmptied && (await contractOfText(registry, realPath, oldText)) === undefined)
      throw onlyRuleFiles(realPath);
  }

  if ((await contractOfText(registry, realPath, newText)) === undefined)
    throw new Refusal(
      403,
      'The server writes only rule files and contracts, and this text is not a contract.',
    );
}
