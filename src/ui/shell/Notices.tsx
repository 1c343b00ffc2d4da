import { CircleCheck, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { discardDeleted } from '../../state/document-list.ts';
import { currentNotices, dismiss } from '../../state/notices.ts';
import type { Notice } from '../../state/store.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { severityIcons } from '../kit/ProblemMark.tsx';
import { useStudio } from '../kit/use-studio.ts';
import './notices.css';

/** In milliseconds. A notice that offers an action, or reports an error, stays until it is dismissed or no longer applies. */
const lifetimes: Readonly<Partial<Record<Notice['tone'], number>>> = { done: 4000, warning: 10_000 };

export function Notices(): ReactNode {
  const notices = useStudio(useShallow(currentNotices));
  const announcement = useStudio((state) => state.announcement);
  return (
    <>
      <div className="notices" role="log" aria-label="Notices">
        {notices.map((notice) => (
          <Toast key={notice.id} notice={notice} />
        ))}
      </div>
      <div className="visually-hidden" role="log" aria-label="Announcements" aria-atomic>
        {announcement}
      </div>
    </>
  );
}

function Toast({ notice: { id, tone, message, action, deletedId } }: { readonly notice: Notice }): ReactNode {
  const lifetime = action ? undefined : lifetimes[tone];
  useEffect(() => {
    const timer = lifetime === undefined ? undefined : setTimeout(() => dismiss(id), lifetime);
    return () => clearTimeout(timer);
  }, [id, lifetime]);
  const Icon = tone === 'done' ? CircleCheck : severityIcons[tone];
  const act = (): void => {
    dismiss(id);
    action?.run();
  };
  const close = (): void => {
    dismiss(id);
    if (deletedId !== undefined) discardDeleted(deletedId);
  };
  return (
    <div className="toast" data-tone={tone}>
      <Icon aria-hidden />
      <p>{message}</p>
      {action && (
        <button type="button" className="button small" onClick={act}>
          {action.label}
        </button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={close} />
    </div>
  );
}
