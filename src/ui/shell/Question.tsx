import type { ReactNode } from 'react';
import { matcher } from '../../core/schema/search.ts';
import type { Question as Asked } from '../../state/store.ts';
import { Chooser, type ChoiceGroup } from '../kit/Chooser.tsx';
import { useClosingOnChange } from '../kit/dialogs.ts';

/** Asks for a choice that an edit depends on. Closing it leaves the document as it is. */
export function Question({ question: { message, answers } }: { readonly question: Asked }): ReactNode {
  useClosingOnChange();
  const groups = (query: string): ChoiceGroup[] => {
    const matches = matcher(query);
    const choices = answers.map((answer, index) => ({ ...answer, id: String(index) }));
    return [{ heading: message, choices: choices.filter(({ label }) => matches(label)) }];
  };
  return (
    <Chooser
      label={message}
      placeholder="Choose one, or Esc to cancel"
      groups={groups}
      wraps
      replays={false}
    />
  );
}
