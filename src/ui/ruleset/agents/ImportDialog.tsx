import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { linesOf, type LineRange } from '../../../contracts/pack/ranges.ts';
import type { Imported } from '../../../contracts/ruleset/import/draft.ts';
import { isScopedByFolder, kindOfPath } from '../../../contracts/rule-file/kinds.ts';
import { layoutOf } from '../../../contracts/ruleset/layout.ts';
import { nameOf, partsUnder, type RulesetPart } from '../../../contracts/ruleset/structure.ts';
import { fromText } from '../../../core/file/codec.ts';
import { toPointer } from '../../../core/document/path.ts';
import { listOf, memberOf, textOf, textsOf, type Value } from '../../../core/document/value.ts';
import { count, shorten } from '../../../core/text/format.ts';
import { importInWorker } from '../../../platform/import-in-worker.ts';
import { openDocument } from '../../../state/documents.ts';
import { notify } from '../../../state/notices.ts';
import { CodeLines } from '../../kit/CodeLines.tsx';
import { Sheet } from '../../kit/Dialog.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import './agents.css';

/** A rule file beside the ruleset that it would become. Nothing is opened until the user accepts. */
export default function ImportDialog({ name, text }: Readonly<{ name: string; text: string }>): ReactNode {
  const [result, setResult] = useState<Imported | string>();
  useEffect(() => importInWorker(name, text, setResult), [name, text]);

  const accept = ({ ruleset }: Imported): void => {
    closeDialog();
    openDocument(
      `${textOf(ruleset, 'profile').replace(/[^\p{L}\p{N}_-]+/gu, '-')}.rules.json`,
      fromText(`${JSON.stringify(ruleset, undefined, 2)}\n`),
    );
    notify('done', `Made a ruleset of ${name}. Export writes it back for your agent.`);
  };

  return (
    <Sheet
      title={`Import ${name}`}
      className={typeof result === 'string' ? '' : 'wide'}
      actions={
        typeof result !== 'string' && (
          <button
            type="button"
            className="button primary"
            data-autofocus
            aria-disabled={!result}
            onClick={() => result && accept(result)}
          >
            Import as a ruleset
          </button>
        )
      }
    >
      {typeof result === 'string' ? (
        <p role="alert">{result}</p>
      ) : result ? (
        <SideBySide name={name} text={text} imported={result} />
      ) : (
        <p className="empty-state" role="status">
          Reading {name}…
        </p>
      )}
    </Sheet>
  );
}

const pageSize = 400;

function scrollTo(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

/** In pixels. A global principle is one level in, under its heading. */
function indentOf({ kind, path }: RulesetPart): number {
  return Math.min(Math.max(path.length / 2 - 1, kind === 'rule' ? 1 : 0), 6) * 14;
}

function previewOf(part: Value): string {
  const notes = listOf(part, 'notes').map(String);
  return shorten([textOf(part, 'detail'), textOf(part, 'description'), ...notes].join(' '), 90);
}

const tableOrFence = /^(?:\||```|~~~)/;

/** A step that had no heading repeats its section's name, so its lead-in says more. A table or a code block is no lead-in. */
function PartText({ part }: Readonly<{ part: RulesetPart }>): ReactNode {
  const preview = previewOf(part.value);
  if (part.kind === 'step' && layoutOf(part.value).untitled !== undefined) {
    if (tableOrFence.test(preview)) return <small className="clip gist mono">{preview}</small>;
    return preview === '' ? <small>Step without a heading</small> : preview;
  }
  return (
    <>
      {nameOf(part)} <small>{preview}</small>
    </>
  );
}

/** The header is no part of the outline, so this says what became of it. */
function HeaderNote({ ruleset }: Readonly<{ ruleset: Value }>): ReactNode {
  const metadata = memberOf(ruleset, 'metadata');
  const globs = textsOf(metadata, 'appliesTo');
  if (memberOf(metadata, 'frontMatter') === undefined) return undefined;
  return (
    <li className="muted">
      The header is kept, for export to a file of the same kind.
      {globs.length > 0 && (
        <>
          {' '}
          Applies to <code>{shorten(globs.join(', '), 240)}</code>.
        </>
      )}
    </li>
  );
}

/** A file that was opened by itself has no folder in its name, so its scope is unknown. */
function FolderNote({ name, ruleset }: Readonly<{ name: string; ruleset: Value }>): ReactNode {
  if (!isScopedByFolder(kindOfPath(name))) return undefined;
  const [glob] = textsOf(memberOf(ruleset, 'metadata'), 'appliesTo');
  return (
    <li className="muted">
      {glob === undefined ? (
        'Applies to the whole project. If the file is from a subfolder, set Applies to afterwards.'
      ) : (
        <>
          Applies to <code>{glob}</code>, the file’s folder.
        </>
      )}
    </li>
  );
}

function SideBySide({
  name,
  text,
  imported,
}: Readonly<{ name: string; text: string; imported: Imported }>): ReactNode {
  const { ruleset, origins } = imported;
  const lines = useMemo(() => linesOf(text), [text]);
  const parts = useMemo(() => partsUnder(ruleset), [ruleset]);
  const [current, setCurrent] = useState(-1);
  const [limit, setLimit] = useState(pageSize);
  const [first, last] = origins[current]?.lines ?? [];
  const amount = (kind: string): string => count(parts.filter((part) => part.kind === kind).length, kind);
  const guessed = origins.filter(({ guesses }) => guesses.length > 0).length;
  const showPartAt = ({ last: line }: LineRange): void =>
    setCurrent(
      origins.reduce(
        (best, { lines: [start] }, index) =>
          start <= line && start >= (origins[best]?.lines[0] ?? 0) ? index : best,
        -1,
      ),
    );

  return (
    <>
      <p>
        <strong>
          {amount('phase')}, {amount('step')} and {amount('rule')}.
        </strong>{' '}
        Every sentence is kept, in order.{' '}
        {guessed === 0
          ? 'Nothing had to be guessed.'
          : `${count(guessed, 'guess is', 'guesses are')} marked, and can be changed afterwards.`}{' '}
        A rule is required unless its words suggest otherwise.
      </p>
      <div className="side-by-side">
        <CodeLines
          label="Source"
          lines={lines}
          range={first && last ? { first, last } : undefined}
          onRange={showPartAt}
        />
        <ul className="import-result" aria-label="Result">
          <HeaderNote ruleset={ruleset} />
          <FolderNote name={name} ruleset={ruleset} />
          {textOf(ruleset, 'description') && (
            <li className="muted">{shorten(textOf(ruleset, 'description'), 240)}</li>
          )}
          {listOf(ruleset, 'globalPrinciples').length > 0 && <li data-kind="phase">Global principles</li>}
          {parts.slice(0, Math.max(limit, current + 1)).map((part, index) => (
            <li key={toPointer(part.path)} data-kind={part.kind} style={{ paddingLeft: indentOf(part) }}>
              <button
                type="button"
                aria-current={index === current}
                ref={index === current ? scrollTo : undefined}
                onClick={() => setCurrent(index)}
              >
                {part.kind === 'rule' && (
                  <span className="badge" data-tone={textOf(part.value, 'severity')}>
                    {textOf(part.value, 'severity')}{' '}
                  </span>
                )}
                <span>
                  <PartText part={part} /> <em>{origins[index]?.guesses.join('. ')}</em>
                </span>
              </button>
            </li>
          ))}
          {parts.length > limit && (
            <li>
              <button type="button" className="link" onClick={() => setLimit(limit + pageSize)}>
                Show more
              </button>
            </li>
          )}
        </ul>
      </div>
    </>
  );
}
