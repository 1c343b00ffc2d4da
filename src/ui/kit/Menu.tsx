import {
  cloneElement,
  useEffect,
  useId,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { notify } from '../../state/notices.ts';
import type { MenuContents, MenuPopup } from './MenuPopup.tsx';

interface Props extends MenuContents {
  /** The button that opens the menu. */
  readonly children: ReactElement<ComponentProps<'button'>>;
  /** For a menu that something besides its button can open. */
  readonly state?: readonly [open: boolean, setOpen: (open: boolean) => void];
}

/** The id of the landmark that menus render into. It lies outside the panes, which would clip them. */
export const menuLayerId = 'menus';

const loadPopup = (): Promise<{ readonly MenuPopup: typeof MenuPopup }> => import('./MenuPopup.tsx');

/** A failure is reported when the menu is opened. */
const preloadPopup = (): void => void loadPopup().catch(() => undefined);

/** A button with a menu. The popup's libraries are a tenth of the first script, so they load on demand. */
export function Menu({ children, state, ...contents }: Props): ReactNode {
  const ownState = useState(false);
  const [open, setOpen] = state ?? ownState;
  const [loaded, setLoaded] = useState<{ readonly MenuPopup: typeof MenuPopup }>();
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  const id = useId();

  useEffect(() => {
    if (!open) return undefined;
    let wanted = true;
    loadPopup().then(
      (module) => wanted && setLoaded(module),
      () => {
        setOpen(false);
        notify('error', 'The menu could not be loaded. Check your connection and try again.');
      },
    );
    return () => void (wanted = false);
  }, [open, setOpen]);

  return (
    <>
      {cloneElement(children, {
        id,
        ref: open ? setButton : undefined,
        'aria-haspopup': 'menu',
        'aria-expanded': open,
        onPointerEnter: preloadPopup,
        onFocus: preloadPopup,
        onClick: () => setOpen(!open),
        onKeyDown: (event) => {
          if (event.key !== 'ArrowDown' || event.altKey) return;
          event.preventDefault();
          setOpen(true);
        },
      })}
      {open && loaded && button && (
        <loaded.MenuPopup
          {...contents}
          button={button}
          layer={document.getElementById(menuLayerId) ?? document.body}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
