import { useMemo, type ReactNode } from 'react';
import { createSnapshot } from '../../core/document/snapshot.ts';
import { count } from '../../core/text/format.ts';
import { useDocument } from '../kit/use-studio.ts';
import { useChanges } from './use-changes.ts';

export default function ChangeCount(): ReactNode {
  const syntax = useDocument(({ snapshot }) => snapshot.syntax);
  const text = useDocument(({ openedText }) => openedText);
  const changes = useChanges(useMemo(() => createSnapshot(syntax, text), [syntax, text]));
  return changes?.length ? count(changes.length, 'change') : 'Changed';
}
