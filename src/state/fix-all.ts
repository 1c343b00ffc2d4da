import type { FixPlan, FixRequest } from '../core/contract/fixes/safe-fixes.ts';
import { count, inSentence } from '../core/text/format.ts';
import type { OpenDocument } from './document.ts';
import { chooseContract } from './documents.ts';
import { dispatch, offerUndo } from './dispatch.ts';
import { notify, notifyOfRevision } from './notices.ts';
import { activeDocument } from './store.ts';

/** Finds and verifies the safe fixes. Resolves to undefined if that fails. */
type PlanFixes = (request: FixRequest) => Promise<FixPlan | undefined>;

/** Applies every safe fix, as one step. If the kind of document is not certain, it asks first. */
export async function fixAll(id: number, planFixes: PlanFixes): Promise<void> {
  const document = activeDocument();
  if (document?.id !== id) return;
  const { name, snapshot, contract, contractChosen, schema } = document;
  if (!contract) {
    notify('warning', 'Choose what kind of document this is first, or apply the fixes one by one.');
    return;
  }
  const plan = await planFixes({
    name,
    text: snapshot.text,
    syntax: snapshot.syntax.id,
    contract: contract.id,
    source: contract.source,
  });
  const now = activeDocument();
  if (!plan) notify('error', 'Nothing was fixed, because the checker stopped or could not be loaded.');
  else if (now?.id !== id || now.snapshot.text !== snapshot.text || now.contract !== contract)
    notify('warning', 'Nothing was fixed, because the document changed meanwhile.');
  else if (plan.isKindCertain || contractChosen || schema || plan.fixed === 0) applyPlan(plan, now);
  else {
    const kind = inSentence(contract.title);
    notifyOfRevision('fix-all', 'warning', `${name} may not be a ${kind}, so nothing was fixed.`, {
      label: `Fix it as a ${kind}`,
      run: () => {
        chooseContract(contract);
        applyPlan(plan, now);
      },
    });
  }
}

/** The fixes of repository checks guess at a name or change what is loaded, so none of them is safe. */
function describeLeft(left: number, { problems }: OpenDocument): string {
  const inRepository = problems?.list.filter(({ code }) => code.startsWith('repo/')).length ?? 0;
  return (
    (left > 0 ? ` Left ${count(left, 'problem')} for you to review, where the fix has side effects.` : '') +
    (inRepository > 0
      ? ` Left ${count(inRepository, 'problem')} from the repository checks, which are never fixed automatically.`
      : '')
  );
}

function applyPlan({ changes, fixed, left }: FixPlan, document: OpenDocument): void {
  const rest = describeLeft(left, document);
  if (fixed === 0) notify('warning', `Nothing was fixed.${rest}`);
  else if (dispatch({ changes, alone: true })) offerUndo(`Fixed ${count(fixed, 'problem')}.${rest}`);
}
