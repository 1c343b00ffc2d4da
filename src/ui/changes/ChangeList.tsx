import { diffWordsWithSpace } from 'diff';
import { createElement, useState, type ReactNode } from 'react';
import type { DocumentChange } from '../../core/diff/changes.ts';
import { toPointer } from '../../core/document/path.ts';
import type { Snapshot } from '../../core/document/snapshot.ts';
import { formatInteger } from '../../core/text/format.ts';
import { select } from '../../state/dispatch.ts';
import { showPane } from '../../state/store.ts';
import { useDocument } from '../kit/use-studio.ts';
import { revertChange } from './revert-change.ts';
import { useChanges } from './use-changes.ts';

const pageSize = 100;

export function ChangeList({ baseline }: { readonly baseline: Snapshot }): ReactNode {
  const changes = useChanges(baseline);
  const settled = useDocument((open) => open.settled);
  if (baseline.error ?? settled.error)
    return (
      <p className="empty-state">
        One of the two texts cannot be read, so they can be compared only as text.
      </p>
    );
  if (!changes) return null;
  if (changes.length === 0)
    return (
      <p className="empty-state">
        The meaning is the same. Only the layout, the comments or the order of keys differ.
      </p>
    );

  return (
    <div className="problem-list" tabIndex={-1}>
      <ChangeRows
        label="Changes by meaning"
        changes={changes}
        verb="Revert"
        onChoose={(change) => revertChange(change, baseline, settled)}
      />
    </div>
  );
}

interface RowAction {
  /** The label of each row's button. */
  readonly verb: string;
  readonly onChoose: (change: DocumentChange) => void;
}

interface ChangeRowsProps extends RowAction {
  readonly label: string;
  readonly changes: readonly DocumentChange[];
}

export function ChangeRows({ label, changes, ...action }: ChangeRowsProps): ReactNode {
  const [limit, setLimit] = useState(pageSize);
  return (
    <>
      <ul aria-label={label}>
        {changes.slice(0, limit).map((change, index) => (
          // oxlint-disable-next-line react/no-array-index-key -- two changes may agree in all but their position
          <Row key={`${toPointer(change.path)} ${index}`} change={change} {...action} />
        ))}
      </ul>
      {changes.length > limit && (
        <button type="button" className="link" onClick={() => setLimit(limit + pageSize)}>
          Show more ({formatInteger(changes.length - limit)} left)
        </button>
      )}
    </>
  );
}

function Row({ change, verb, onChoose }: RowAction & { readonly change: DocumentChange }): ReactNode {
  const { message, breaks, loosens, effect, path, texts } = change;
  const jump = (): void => {
    showPane('form');
    select({ path, origin: 'changes' });
  };
  return (
    <li className="problem-row change-row">
      <button type="button" className="problem-jump" onClick={jump}>
        <span>
          {breaks && (
            <span className="badge" data-tone="error">
              Breaks{' '}
            </span>
          )}
          {loosens && (
            <span className="badge" data-tone="warning">
              Loosens{' '}
            </span>
          )}
          {message}
          {effect && <small> {effect}</small>}
          {texts && <WordDiff texts={texts} />}
        </span>
      </button>
      <button
        type="button"
        className="button small"
        aria-label={`${verb}: ${message}`}
        onClick={() => onChoose(change)}
      >
        {verb}
      </button>
    </li>
  );
}

/** How many unchanged characters are shown on each side of a change. */
const contextLength = 60;

function WordDiff({ texts: [before, after] }: { readonly texts: readonly [string, string] }): ReactNode {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: 200 }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const shown = parts.map(({ value, added, removed }) => {
    const words =
      value.length > 3 * contextLength
        ? `${value.slice(0, contextLength)} … ${value.slice(-contextLength)}`
        : value;
    return added || removed ? createElement(added ? 'ins' : 'del', null, words) : words;
  });
  return createElement('small', null, ...shown);
}
