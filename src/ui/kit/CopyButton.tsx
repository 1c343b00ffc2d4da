import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { copyText } from '../../platform/download.ts';
import { announce } from '../../state/notices.ts';

interface Props {
  /** What is copied, to follow "Copy". */
  readonly noun: string;
  readonly text: string;
  readonly className?: string;
}

export function CopyButton({ noun, text, className = 'button small' }: Props): ReactNode {
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    if (!(await copyText(text))) return;
    setCopied(text);
    announce(`Copied the ${noun}.`);
  };
  return (
    <button
      type="button"
      className={className}
      onClick={() => void copy()}
      onBlur={() => setCopied(undefined)}
    >
      {copied === text && <Check aria-hidden />}
      Copy {noun}
    </button>
  );
}
