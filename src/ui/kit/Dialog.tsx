import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { closeDialog } from './dialogs.ts';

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
        // Leaving a box applies what was typed in it.
        event.currentTarget.querySelector<HTMLElement>(':focus')?.blur();
        closeDialog();
      }}
    >
      {children}
    </dialog>
  );
}

interface SheetProps {
  readonly title: string;
  readonly className?: string;
  readonly closeLabel?: string;
  /** Buttons for the footer, after the close button. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A dialog with a heading and a row of buttons. */
export function Sheet({
  title,
  className = '',
  closeLabel = 'Cancel',
  actions,
  children,
}: SheetProps): ReactNode {
  const close = (
    <button type="button" className="button" onClick={closeDialog}>
      {closeLabel}
    </button>
  );
  return (
    <Dialog label={title} className={`sheet ${className}`}>
      <div className="sheet-head">
        <h2 className="clip">{title}</h2>
        {!actions && close}
      </div>
      <div className="sheet-body">{children}</div>
      {actions && (
        <div className="sheet-foot">
          {close}
          {actions}
        </div>
      )}
    </Dialog>
  );
}
