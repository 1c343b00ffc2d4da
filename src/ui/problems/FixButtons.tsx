import type { ReactNode } from 'react';
import type { Diagnostic } from '../../core/contract/diagnostic.ts';
import { applyFix } from '../../state/apply-fix.ts';
import type { Pane } from '../../state/selection.ts';

interface Props {
  readonly diagnostic: Diagnostic;
  /** The pane in which the fixed value gets the focus, since the button disappears with its problem. */
  readonly focus?: Pane;
}

export function FixButtons({ diagnostic, focus }: Props): ReactNode {
  if (diagnostic.fixes.length === 0) return null;
  return (
    <div className="button-row">
      {diagnostic.fixes.map((fix) => (
        <button
          key={fix.title}
          type="button"
          className="button small"
          onClick={() => void applyFix(diagnostic, fix, focus)}
        >
          {fix.title}
        </button>
      ))}
    </div>
  );
}
