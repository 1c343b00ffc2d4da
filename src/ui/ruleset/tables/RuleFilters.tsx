import { useMemo, type ReactNode } from 'react';
import { nameOf, ruleSeverities, trailTo, type RulesetPart } from '../../../contracts/ruleset/structure.ts';
import { toPointer } from '../../../core/path.ts';
import { matcher, wordsOf } from '../../../core/search.ts';
import { textOf, textsOf } from '../../../core/value.ts';
import { shorten } from '../../../core/wording.ts';

/** An empty member lets everything through. */
export interface RuleFilter {
  readonly query: string;
  readonly severity: string;
  /** A pointer to a phase, or to the global principles. */
  readonly phase: string;
  readonly during: string;
}

export const noFilter: RuleFilter = { query: '', severity: '', phase: '', during: '' };

export function passing({ query, severity, phase, during }: RuleFilter): (rule: RulesetPart) => boolean {
  const matches = matcher(query);
  return ({ path, value, parent }) =>
    (!severity || textOf(value, 'severity') === severity) &&
    (!phase || toPointer(path).startsWith(`${phase}/`)) &&
    (!during || textsOf(value, 'appliesDuring').includes(during)) &&
    (!query || matches(`${wordsOf(value)} ${trailTo(parent).join(' ')}`));
}

interface Props {
  readonly parts: readonly RulesetPart[];
  readonly filter: RuleFilter;
  readonly onChange: (filter: RuleFilter) => void;
}

export function RuleFilters({ parts, filter, onChange }: Props): ReactNode {
  const lists = useMemo(() => {
    const phases = parts
      .filter(({ kind }) => kind === 'phase')
      .map((phase) => [toPointer(phase.path), nameOf(phase)] as const);
    const plain = (words: readonly string[]): Map<string, string> =>
      new Map(words.filter(Boolean).map((word) => [word, word]));
    return [
      { name: 'severity', label: 'Severity', any: 'Any severity', options: plain(ruleSeverities) },
      {
        name: 'phase',
        label: 'Phase',
        any: 'Any phase',
        options: new Map([['/globalPrinciples', 'Global principles'], ...phases]),
      },
      {
        name: 'during',
        label: 'Applies during',
        any: 'During anything',
        options: plain(parts.flatMap(({ value }) => textsOf(value, 'appliesDuring'))),
      },
    ] as const;
  }, [parts]);

  return (
    <>
      <input
        className="input"
        type="search"
        aria-label="Search rules"
        placeholder="Search rules"
        value={filter.query}
        onChange={({ target }) => onChange({ ...filter, query: target.value })}
      />
      {lists.map(({ name, label, any, options }) => (
        <select
          key={name}
          className="input"
          aria-label={label}
          value={filter[name]}
          onChange={({ target }) => onChange({ ...filter, [name]: target.value })}
        >
          <option value="">{any}</option>
          {filter[name] !== '' && !options.has(filter[name]) && (
            <option value={filter[name]}>No longer there</option>
          )}
          {[...options].map(([value, words]) => (
            <option key={value} value={value}>
              {shorten(words, 40)}
            </option>
          ))}
        </select>
      ))}
    </>
  );
}
