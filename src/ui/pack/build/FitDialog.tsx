import { useMemo, type ReactNode } from 'react';
import { printPack } from '../../../contracts/pack/markdown/print.ts';
import { applyEdit } from '../../../core/document/apply-edit.ts';
import { memberOf, textOf, type Value } from '../../../core/document/value.ts';
import { count, formatInteger } from '../../../core/text/format.ts';
import { askPackWorker } from '../../../platform/pack-worker/client.ts';
import { trimEdits, type Trim } from '../../../repository/pack/fit-budget.ts';
import { dispatch, offerUndo } from '../../../state/dispatch.ts';
import { Sheet } from '../../kit/Dialog.tsx';
import { closeDialog, useClosingOnChange } from '../../kit/dialogs.ts';
import { useTokenCount } from '../../kit/use-token-counts.ts';
import { budgetOf } from '../budget.ts';
import { Progress } from './Progress.tsx';
import { Checklist, type Row } from './ProposalList.tsx';
import { TextPreview } from './TextPreview.tsx';
import { useAnswer } from './use-answer.ts';
import { useChoices } from './use-choices.ts';
import { usePack } from './use-pack.ts';

/** Labels are cut short, and rules under one heading start alike, so a row can show all that it removes. */
function rowOf(pack: Value, trim: Trim): Row {
  const item = trim.path.reduce<Value | undefined>(memberOf, pack);
  const text = typeof item === 'string' ? item : textOf(item, 'content');
  const isCut = trim.replacement === undefined && !trim.label.endsWith(text);
  return { ...trim, note: `−${count(trim.saved, 'token')}`, text: isCut ? text : undefined };
}

/** Proposes what to trim from a pack that is over its budget, and shows the pack as it would be. */
export function FitDialog({ id }: { readonly id: number }): ReactNode {
  useClosingOnChange();
  const pack = usePack(id) ?? null;
  const budget = budgetOf(pack) ?? 0;
  const answer = useAnswer(
    useMemo(() => () => askPackWorker(undefined, (job) => job.fitToBudget(pack, budget)), [pack, budget]),
  );
  const fit = answer.value;
  const choices = useChoices();
  const chosen = fit?.trims.filter(choices.isChosen) ?? [];
  const changes = trimEdits(chosen);
  const text = printPack(changes.reduce(applyEdit, pack));
  const tokens = useTokenCount(text);
  const apply = (): void => {
    closeDialog();
    dispatch({ changes }, () => offerUndo(`Trimmed ${count(chosen.length, 'item')} from the pack.`));
  };

  return (
    <Sheet
      title="Fit to budget"
      className="wide split-dialog"
      actions={
        <button type="button" className="button primary" disabled={chosen.length === 0} onClick={apply}>
          Trim {chosen.length > 0 && count(chosen.length, 'item')}
        </button>
      }
    >
      <div className="paste-review">
        <Progress of={answer}>Counting tokens…</Progress>
        {fit && tokens !== undefined && (
          <p
            className="fit-result"
            role="status"
            aria-label="Result"
            data-tone={tokens > budget ? 'warning' : 'good'}
          >
            <strong>
              {chosen.length > 0 && `${formatInteger(fit.before)} → `}
              {count(tokens, 'token')}
            </strong>{' '}
            {tokens > budget ? `${formatInteger(tokens - budget)} over` : 'Within'} the budget of{' '}
            {formatInteger(budget)}.{fit.before <= budget && ' Nothing needs trimming.'}
            {!fit.fits && ' Trimming is not enough: shorten the text or raise the budget.'}
          </p>
        )}
        <Checklist
          title="Trim, least relevant first"
          rows={fit?.trims.map((trim) => rowOf(pack, trim)) ?? []}
          choices={choices}
        />
      </div>
      <TextPreview label="The pack after trimming" text={text} />
    </Sheet>
  );
}
