import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { closeDialog } from './dialogs.ts';
import './dialog.css';

interface Props {
  readonly label: string;
  readonly className: string;
  readonly children: ReactNode;
}

/** The browser's own modal dialog, which keeps the focus inside and the page behind it inert. */
export function Dialog({ label, className, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-label={label}
      onCancel={(event) => {
        // A file input's own "cancel" bubbles here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        closeDialog();
      }}
      onMouseDown={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        closeDialog();
      }}
    >
      {children}
    </dialog>
  );
}
