import { CircleX, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeTally, worstOf, type Severity, type Tally } from '../../core/contract/diagnostic.ts';
import { useDocument } from './use-studio.ts';

/** Each severity has its own icon shape, so that colour is never the only signal. */
export const severityIcons: Readonly<Record<Severity, LucideIcon>> = {
  error: CircleX,
  warning: TriangleAlert,
  info: Info,
};

/** The problems in a node and in everything under it. */
export function useProblemsUnder(key: number | undefined): Tally | undefined {
  return useDocument(({ problems }) => (key === undefined ? undefined : problems?.under.get(key)));
}

interface Props {
  readonly counts: Tally | undefined;
  /** Shows the number of problems beside the icon. */
  readonly counted?: boolean;
}

export function ProblemMark({ counts, counted = false }: Props): ReactNode {
  const worst = counts && worstOf(counts);
  if (!worst) return null;
  const Icon = severityIcons[worst];
  const words = describeTally(counts);
  return (
    <span
      className={counted ? 'badge' : 'mark'}
      data-tone={worst}
      role="img"
      aria-label={words}
      title={words}
    >
      <Icon aria-hidden />
      {counted && counts.error + counts.warning + counts.info}
    </span>
  );
}
