import { useId, type ReactNode } from 'react';
import { isField, labelOf, lineage, trailOf } from '../../core/schema/location.ts';
import { select } from '../../state/dispatch.ts';
import type { Binding } from './binding.ts';
import { KeyInput } from './controls/KeyInput.tsx';
import { EntryMenu } from './entries/EntryMenu.tsx';

/** Where the page lies, what it is called, and what can be done to it as a whole. */
export function PageHeader({ binding: { place } }: { readonly binding: Binding }): ReactNode {
  const keyId = useId();
  const [root = place] = lineage(place);
  const trail = place.parent ? [{ path: [], label: labelOf(root) }, ...trailOf(place).slice(0, -1)] : [];
  const isEntry = place.parent !== undefined && !isField(place);
  const label = labelOf(place);
  return (
    <>
      <header className="page-header">
        <nav className="trail" aria-label="Trail">
          {!place.parent && label !== place.declared.title && place.declared.title}
          {trail.map((step) => (
            <button
              key={step.path.length}
              type="button"
              className="clip"
              onClick={() => select({ path: step.path })}
            >
              {step.label}
            </button>
          ))}
        </nav>
        <h2>{label}</h2>
        {isEntry && <EntryMenu place={place} label={`this ${place.declared.title.toLowerCase()}`} />}
      </header>
      {isEntry && typeof place.path.at(-1) === 'string' && (
        <div className="field">
          <label className="field-head" htmlFor={keyId}>
            {place.parent?.shape.names?.title ?? 'Key'}
          </label>
          <KeyInput id={keyId} path={place.path} label="" />
        </div>
      )}
    </>
  );
}
