import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ icon: Icon, label, className = '', ...rest }: Props): ReactNode {
  return (
    <button type="button" className={`icon-button ${className}`} title={label} {...rest}>
      <Icon aria-hidden />
      <span className="visually-hidden">{label}</span>
    </button>
  );
}
