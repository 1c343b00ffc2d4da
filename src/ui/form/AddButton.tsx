import type { ReactNode } from 'react';
import { inSentence } from '../../core/text/format.ts';
import { useReadOnly } from '../kit/use-studio.ts';

interface Props {
  readonly noun: string;
  readonly help?: string;
  readonly onClick: () => void;
}

/** Reads "+ Note", and is named "Add note". */
export function AddButton({ noun, help, onClick }: Props): ReactNode {
  return (
    <button type="button" className="link" title={help} disabled={useReadOnly()} onClick={onClick}>
      <span aria-hidden>+ {noun}</span>
      <span className="visually-hidden">Add {inSentence(noun)}</span>
    </button>
  );
}
