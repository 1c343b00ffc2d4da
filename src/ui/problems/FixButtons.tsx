import type { ReactNode } from 'react';
import type { Diagnostic } from '../../core/diagnostic.ts';
import { applyFix } from '../../state/fixing.ts';

export function FixButtons({ diagnostic }: { readonly diagnostic: Diagnostic }): ReactNode {
  if (diagnostic.fixes.length === 0) return null;
  return (
    <div className="button-row">
      {diagnostic.fixes.map((fix) => (
        <button
          key={fix.title}
          type="button"
          className="button small"
          onClick={() => void applyFix(diagnostic, fix)}
        >
          {fix.title}
        </button>
      ))}
    </div>
  );
}
