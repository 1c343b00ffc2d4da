import { measure } from '../../contracts/rule-file/checks/size.ts';
import type { Subject } from '../../contracts/rule-file/checks/subject.ts';
import { bodyText } from '../../contracts/rule-file/body-text.ts';
import type { Range } from '../../core/document/splice.ts';
import { formatInteger } from '../../core/text/format.ts';
import { positionFinder } from '../../core/text/lines.ts';
import type { Agent, Imports, Limit, Loading } from '../agents/agent.ts';
import { isWithin } from '../paths.ts';
import type { Repository } from '../repository.ts';
import { candidatesOf, type Candidate } from './candidates.ts';
import { importsOf, type ResolvedImport } from './imports.ts';
import type { TextPart } from './loads.ts';
import { subjectAt } from './subjects.ts';
import { verdict, verdictOn, type Situation, type Verdict } from './verdict.ts';

/** What an agent has loaded. */
export interface Assembly {
  /** Each file that it found or tried to import. */
  readonly verdicts: ReadonlyMap<string, Verdict>;
  /** The loaded files, in order. */
  readonly loaded: readonly string[];
  readonly parts: readonly TextPart[];
}

/** The HTML comments that are blocks of their own, with their line breaks. */
function blockComments({ text, parts }: Subject): Range[] {
  return parts
    .filter(
      ({ kind, value, path }) =>
        kind === 'html' &&
        value.trimStart().startsWith('<!--') &&
        path.filter((segment) => segment === 'content').length === 1,
    )
    .flatMap(({ from, to }) =>
      [...text.slice(from, to + 1).matchAll(/<!--[^]*?-->\n?/g)].map(({ 0: comment, index }) => ({
        from: from + index,
        to: from + index + comment.length,
      })),
    );
}

function failedImport({ name }: Agent, importer: string, { state, trailing }: ResolvedImport): Verdict {
  if (state === 'missing')
    return verdict('not-loaded', 'missing', `${importer} imports it, and there is no such file.`, true);
  if (state === 'unlisted') {
    const reason = `${importer} imports it. It is outside the repository or ignored by git, so its text is not counted here.`;
    return verdict('not-loaded', 'not counted', reason);
  }
  const reason = `In ${importer}, ${name} takes the "${trailing}" after the import for part of the name.`;
  return verdict('not-loaded', 'broken import', reason, true);
}

class Assembler implements Assembly {
  readonly verdicts = new Map<string, Verdict>();
  readonly loaded: string[] = [];
  readonly parts: TextPart[] = [];
  /** The path under which each file was loaded, by its real path. */
  readonly #loadedAs = new Map<string, string>();
  readonly #firstWithText = new Map<string, string>();
  /** How much of the limit that files share has been used. */
  #spent = 0;

  constructor(
    private readonly repository: Repository,
    private readonly agent: Agent,
  ) {}

  /** `depth` is the number of imports that led to the file. */
  async load(file: string, why: Verdict, loading: Loading, depth: number): Promise<void> {
    const real = this.repository.realPath(file);
    if (this.loaded.includes(file)) return;
    const subject = await subjectAt(this.repository, file);
    if (!subject) {
      this.verdicts.set(file, verdict('not-loaded', 'unreadable', 'It cannot be read as text here.', true));
      return;
    }
    const { loadsOnce } = this.agent;
    const loadedAs =
      (loadsOnce || depth > 0 ? this.#loadedAs.get(real) : undefined) ??
      (loadsOnce === 'same-text' ? this.#firstWithText.get(subject.text) : undefined);
    if (loadedAs !== undefined) {
      this.verdicts.set(file, sameAs(loadedAs));
      return;
    }
    const limited = this.#withLimit(subject, why, loading.limit);
    this.verdicts.set(
      file,
      real === file ? limited : { ...limited, reason: `${limited.reason} It is a link to ${real}.` },
    );
    if (limited.status !== 'loaded') return;
    this.#loadedAs.set(real, file);
    this.#firstWithText.set(subject.text, file);
    this.loaded.push(file);
    await this.#addText(file, subject, loading, limited.cut?.offset ?? subject.text.length, depth);
  }

  /** Explains the files that are not loaded under their own path, but whose text is there through a link. */
  noteLinkTargets(): void {
    for (const [real, file] of this.#loadedAs)
      if (!this.loaded.includes(real)) this.verdicts.set(real, sameAs(file));
  }

  #withLimit(subject: Subject, why: Verdict, limit: Limit | undefined): Verdict {
    if (!limit?.enforced) return why;
    const spent = limit.shared ? this.#spent : 0;
    const { total, cut } = measure(subject, { ...limit, size: limit.size - spent });
    if (limit.shared) this.#spent += total;
    if (cut === undefined) return why;
    const stop = `${this.agent.name} stops at ${formatInteger(limit.size)} ${limit.unit} ${limit.shared ? 'for these files together' : 'of a file'}`;
    if (spent >= limit.size) {
      const lost = verdict(
        'not-loaded',
        'past the limit',
        `${stop}, and the files before it use them all.`,
        true,
      );
      return { ...lost, cut: { offset: 0, line: 1 } };
    }
    const { line } = positionFinder(subject.text)(cut);
    const reason = `${why.reason} ${stop}, so it is cut at line ${formatInteger(line)}.`;
    return {
      ...verdict('loaded', `cut at line ${formatInteger(line)}`, reason, true),
      cut: { offset: cut, line },
    };
  }

  async #addText(
    file: string,
    subject: Subject,
    loading: Loading,
    end: number,
    depth: number,
  ): Promise<void> {
    const { text } = subject;
    const { imports, scopeKey } = loading;
    const positionOf = positionFinder(text);
    let from = scopeKey === undefined ? 0 : text.length - bodyText(text).length;
    const addUpTo = (offset: number): void => {
      const to = Math.min(offset, end);
      if (to > from)
        this.parts.push({ file, from, to, line: positionOf(from).line, text: text.slice(from, to) });
    };
    const found = imports ? importsOf(this.repository, subject, imports) : [];
    const inline = imports?.placement === 'inline' ? found : [];
    const gaps: (Range | ResolvedImport)[] = [
      ...(this.agent.stripsBlockComments ? blockComments(subject) : []),
      ...inline,
    ];
    for (const gap of gaps.toSorted((a, b) => a.from - b.from)) {
      addUpTo(gap.from);
      const before = this.loaded.length;
      if (imports && 'target' in gap) await this.#import(file, gap, imports, depth);
      // An import that loads nothing stays in the text.
      from = 'target' in gap && this.loaded.length === before ? gap.from : gap.to;
    }
    addUpTo(end);
    if (imports?.placement === 'after')
      for (const one of found) await this.#import(file, one, imports, depth);
  }

  async #import(importer: string, found: ResolvedImport, imports: Imports, depth: number): Promise<void> {
    const { target, state } = found;
    if (state === 'found' && depth < imports.maxDepth) {
      const why = { ...verdict('loaded', 'by import', `${importer} imports it.`), importedBy: importer };
      await this.load(target, why, { imports }, depth + 1);
      return;
    }
    if (this.verdicts.get(target)?.status === 'loaded') return;
    const tooDeep = `${importer} imports it, but ${this.agent.name} follows imports only ${imports.maxDepth} deep.`;
    const why =
      state === 'found'
        ? verdict('not-loaded', 'import too deep', tooDeep, true)
        : failedImport(this.agent, importer, found);
    this.verdicts.set(target, { ...why, importedBy: importer });
  }
}

function sameAs(file: string): Verdict {
  return verdict('not-loaded', `read as ${file}`, `Its text is loaded once, as ${file}.`);
}

/** Loads what the agent reads at its start, and then what working on the file adds. */
async function assembleFrom(
  repository: Repository,
  agent: Agent,
  found: readonly Candidate[],
  at: Situation,
): Promise<Assembly> {
  const assembler = new Assembler(repository, agent);
  const candidates = found.map((candidate) => ({
    candidate,
    why: verdictOn(agent, candidate, at),
    isLate: candidate.scope.when !== 'always' || !isWithin(at.start, candidate.folder),
  }));
  for (const { candidate, why } of candidates) assembler.verdicts.set(candidate.file, why);
  for (const { candidate, why } of candidates.toSorted((a, b) => Number(a.isLate) - Number(b.isLate)))
    if (why.status === 'loaded') await assembler.load(candidate.file, why, candidate.loading, 0);
  assembler.noteLinkTargets();
  return assembler;
}

/** What an agent loads in a situation, with a verdict on every file that it finds. */
export async function assemble(repository: Repository, agent: Agent, at: Situation): Promise<Assembly> {
  return assembleFrom(repository, agent, await candidatesOf(repository, agent), at);
}

/** The same for a file directly in the starting folder. It is quicker, as only that folder's files and those above get a verdict. */
export async function assembleAtStart(
  repository: Repository,
  agent: Agent,
  at: Situation,
): Promise<Assembly> {
  const inReach = (await candidatesOf(repository, agent)).filter(({ folder }) => isWithin(at.start, folder));
  return assembleFrom(repository, agent, inReach, at);
}
