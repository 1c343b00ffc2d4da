import { useState, type ReactNode } from 'react';
import type { SchemaLocation } from '../../core/schema/location.ts';
import { matcher } from '../../core/schema/search.ts';
import { formatInteger } from '../../core/text/format.ts';
import { useReadOnly } from '../kit/use-studio.ts';
import { AddButton } from './AddButton.tsx';

/** With more fields than this to add, there is a box to search them. */
const maxShown = 16;

interface Props {
  readonly fields: readonly SchemaLocation[];
  readonly onAdd: (field: SchemaLocation) => void;
  /** More buttons. */
  readonly children: ReactNode;
}

/** The fields whose key or title has the words, or else those whose description does. An exact key comes first. */
function matching(fields: readonly SchemaLocation[], query: string): readonly SchemaLocation[] {
  const matches = matcher(query);
  const named = fields.filter(({ path, declared }) => matches(`${path.at(-1)} ${declared.title}`));
  const isExact = ({ path }: SchemaLocation): number => Number(path.at(-1) === query.trim());
  return named.length > 0
    ? named.toSorted((a, b) => isExact(b) - isExact(a))
    : fields.filter(({ declared }) => matches(declared.description));
}

/** A button for each optional field that the object does not have. */
export function OmittedFields({ fields, onAdd, children }: Props): ReactNode {
  const [query, setQuery] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const readOnly = useReadOnly();
  const isLong = fields.length > maxShown;
  const found = isLong && query !== '' ? matching(fields, query) : fields;
  const shown = showsAll ? found : found.slice(0, maxShown);
  const add = (field: SchemaLocation): void => {
    setQuery('');
    onAdd(field);
  };
  return (
    <div className="omitted">
      {isLong && (
        <input
          type="search"
          className="input"
          aria-label="Find a field to add"
          placeholder={`Find a field to add (${formatInteger(fields.length)})`}
          value={query}
          disabled={readOnly}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || query === '' || !found[0]) return;
            event.preventDefault();
            add(found[0]);
          }}
        />
      )}
      {shown.map((field) => (
        <AddButton
          key={field.path.at(-1)}
          noun={field.declared.title}
          help={field.declared.description}
          onClick={() => add(field)}
        />
      ))}
      {isLong && found.length === 0 && <output className="muted">No field matches.</output>}
      {found.length > shown.length && (
        <button type="button" className="link" onClick={() => setShowsAll(true)}>
          Show {formatInteger(found.length - shown.length)} more
        </button>
      )}
      {children}
    </div>
  );
}
