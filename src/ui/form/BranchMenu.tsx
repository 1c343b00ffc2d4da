import { ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SchemaLocation } from '../../core/schema/location.ts';
import { Menu } from '../kit/Menu.tsx';
import { targetAt } from '../kit/target.ts';
import { kindCommands } from './kinds.ts';

/** Names the branch of a union that a value matches, and offers the others. */
export function BranchMenu({ location }: { readonly location: SchemaLocation }): ReactNode {
  const { branch } = location.shape.hint;
  if (branch === undefined || location.declared.variants.length === 0) return null;
  return (
    <Menu groups={() => [kindCommands(location)]} target={() => targetAt(location.path, 'form')}>
      <button type="button" className="button small branch-menu">
        <span className="muted">Variant</span> <span className="clip">{branch}</span>
        <ChevronsUpDown aria-hidden />
      </button>
    </Menu>
  );
}
