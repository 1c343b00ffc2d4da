import type { ReactNode } from 'react';
import { anchor, childBinding, type Binding } from './binding.ts';
import { FieldProblems } from './FieldProblems.tsx';
import { Nested } from './Nested.tsx';

interface Props {
  readonly owner: Binding;
  readonly name: string;
  readonly label?: string;
  readonly placeholder?: string;
}

/** The schema's control for one member, without a label of its own, for a row of a table. */
export function Cell({ owner, name, label, placeholder }: Props): ReactNode {
  const binding = childBinding(owner, name);
  return (
    <div className="cell" data-name={name} {...anchor(binding.location.path)}>
      <Nested binding={binding} label={label ?? binding.location.declared.title} placeholder={placeholder} />
    </div>
  );
}

/** The problems of all of an object's declared members, for under its row. */
export function CellProblems({ owner }: { readonly owner: Binding }): ReactNode {
  return (
    <FieldProblems
      slots={[...owner.location.shape.properties.keys()].map((name) => childBinding(owner, name).slot)}
    />
  );
}
