export type AgentId =
  'claude' | 'codex' | 'copilot' | 'gemini' | 'opencode' | 'cursor' | 'cline' | 'windsurf';

/** The kinds of rule file. `plain` is Markdown that no agent is known to load by its path. */
export type FileKindId =
  | 'agents-md'
  | 'claude-md'
  | 'gemini-md'
  | 'claude-rule'
  | 'subagent'
  | 'skill'
  | 'cursor-rule'
  | 'cursorrules'
  | 'copilot-instructions'
  | 'copilot-scoped'
  | 'cline-rule'
  | 'windsurf-rule'
  | 'windsurfrules'
  | 'plain';

/** How an agent treats one kind of file. */
export interface Loading {
  /** Completes "Claude Code reads it…" if it does not always, as in "if there is no CLAUDE.md". */
  readonly condition?: string;
  /** The folders that it loads such files from, where their names would not tell. */
  readonly folders?: readonly string[];
  /** The header key whose globs say which files it applies to. */
  readonly scopeKey?: string;
  /** Header keys that another agent obeys in the same file, and this one does not. */
  readonly ignoredKeys?: readonly string[];
  /** The header key that blocks tools, if this agent is known to obey one. */
  readonly blockingKey?: string;
  /** The header key that stops it from loading the file unasked. */
  readonly manualKey?: string;
  /** True if a glob that starts with "!" excludes nothing. */
  readonly ignoresExclusions?: boolean;
  /** `strict` drops a header that is not valid YAML. `line-by-line` does not read it as YAML at all. */
  readonly headerParser?: 'strict' | 'line-by-line';
  /** True if the scope key is ignored unless it holds a list. */
  readonly scopeMustBeList?: boolean;
  /** The default is `any-depth`. */
  readonly globStyle?: GlobStyle;
  /** True if a file is loaded unasked only when its header says so. */
  readonly needsHeader?: boolean;
  /** Set if `@path` in the text loads that file. */
  readonly imports?: Imports;
  readonly limit?: Limit;
}

/**
 * With `gitignore`, `*.ts` matches at any depth, and a glob that matches a folder matches all that is in it.
 * `any-depth` has only the first of these rules, and `rooted` has neither.
 */
export type GlobStyle = 'gitignore' | 'any-depth' | 'rooted';

export interface Imports {
  /** The kind of code in which `@path` still imports. */
  readonly alsoFrom: 'spans-in-items' | 'tilde-fences';
  /** The longest chain of imports that is followed. */
  readonly maxDepth: number;
  /** Whether the imported text follows the whole file, or takes the place of the `@path`. */
  readonly placement: 'after' | 'inline';
}

/** One place where an agent looks for files. */
export interface Lookup {
  readonly kind: FileKindId;
  /** A path from each folder that it searches. `*` stands for part of a name, and `**` for any folders. */
  readonly pattern: string;
  /** The folders that it searches: the root, those down to the starting folder, or also those down to a file that it reads. */
  readonly reach: 'root' | 'start' | 'path';
  /** It skips the file if one of these patterns matches from the same folder. */
  readonly unless?: readonly string[];
}

export interface Limit {
  readonly size: number;
  readonly unit: 'bytes' | 'characters' | 'lines';
  /** True if the agent drops what is past it. Otherwise it is the vendor's advice. */
  readonly enforced: boolean;
  /** True if it is for all such files from the repository's root down to the working folder together. */
  readonly shared?: boolean;
  /** The top-level key of a TOML file by which a repository can change it. */
  readonly setting?: { readonly file: string; readonly key: string };
  /** True if `size` comes from that setting, and is not the default. */
  readonly isConfigured?: boolean;
}

/** A JSON setting by which a repository chooses files for an agent. It is known from documentation. */
export interface FileSetting {
  /** The first of these that has the setting counts. */
  readonly files: readonly string[];
  /** The keys that lead to its value, which is a string or a list of strings. */
  readonly keys: readonly string[];
  /** The kind as which the agent treats the files. */
  readonly kind: FileKindId;
  /** `names` replace the usual name of that kind in every folder. `globs` add files that are always loaded. */
  readonly holds: 'names' | 'globs';
}

/** Where a record's facts come from. */
export type Evidence =
  /** The vendor's program was run against a stand-in for the model, and its requests were read. */
  | { readonly basis: 'observed'; readonly version: string; readonly date: string }
  /** From the vendor's documentation or source, or from other people's reports. */
  | { readonly basis: 'documented' | 'second-hand'; readonly date: string };

/** What is known of one coding agent. */
export interface Agent {
  readonly id: AgentId;
  readonly name: string;
  readonly evidence: Evidence;
  readonly loads: Readonly<Partial<Record<FileKindId, Loading>>>;
  /** In the order in which it loads the files of one folder. */
  readonly lookups: readonly Lookup[];
  readonly fileSetting?: FileSetting;
  /** The files and folders at the root which show that a repository is used with it. */
  readonly markerPaths: readonly string[];
  /** True if an HTML comment that is a block of its own does not reach the model. */
  readonly stripsBlockComments?: boolean;
  /** What it loads only once: a file that links give several paths, or any files with the same text. */
  readonly loadsOnce?: 'same-file' | 'same-text';
}
