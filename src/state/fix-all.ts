import { confidenceIn } from '../contracts/confidence.ts';
import { safeFixes } from '../core/fix-all.ts';
import { applySafeFixes } from '../core/fixes/apply.ts';
import { count, inSentence } from '../core/wording.ts';
import type { OpenDocument } from './document.ts';
import { chooseContract } from './documents.ts';
import { dispatch, offerUndo } from './editing.ts';
import { notify, notifyOfRevision } from './notices.ts';
import { activeDocument } from './store.ts';

/** The part of Fix all that is loaded on first use, since verifying the fixes takes the contract's checks. */
export async function fixAllIn(document: OpenDocument): Promise<void> {
  const { id, name, snapshot, contract, contractChosen } = document;
  const isCurrent = (): boolean => activeDocument()?.id === id && activeDocument()?.snapshot === snapshot;
  if (!contract) {
    notify('warning', 'Choose what kind of document this is first, or apply the fixes one by one.');
    return;
  }
  if (!contractChosen && confidenceIn(contract, snapshot, name) !== 'certain') {
    const kind = inSentence(contract.title);
    notifyOfRevision('fix-all', 'warning', `${name} may not be a ${kind}, so nothing was fixed.`, {
      label: `Fix it as a ${kind}`,
      run: () => {
        if (!isCurrent()) return;
        chooseContract(contract);
        void fixAllIn({ ...document, contractChosen: true });
      },
    });
    return;
  }
  const { changes, fixed, diagnostics } = await applySafeFixes(snapshot, contract);
  if (!isCurrent()) {
    notify('warning', 'The document changed meanwhile, so nothing was fixed.');
    return;
  }
  const left = safeFixes(diagnostics).length;
  const rest =
    left > 0 ? ` Left ${count(left, 'problem')} for you to review, where the fix has side effects.` : '';
  if (fixed === 0) notify('warning', `Nothing was fixed.${rest}`);
  else if (dispatch({ changes, alone: true })) offerUndo(`Fixed ${count(fixed, 'problem')}.${rest}`);
}
