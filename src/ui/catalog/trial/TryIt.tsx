import { useEffect, type ReactNode } from 'react';
import {
  blankNote,
  instructionsOf,
  orderNote,
  requestFor,
  resolveArguments,
  stateOf,
} from '../../../contracts/catalog/request.ts';
import { answersInFileOrder, wordFor } from '../../../contracts/catalog/decisions.ts';
import { childOf, type TreeNode } from '../../../core/document/tree.ts';
import { memberOf, type Value } from '../../../core/document/value.ts';
import {
  argumentsOf,
  inputsOf,
  newTrial,
  trials,
  triedDecision,
  type Trial,
} from '../../../state/catalog/trial.ts';
import { spellNumber } from '../../form/controls/number-text.ts';
import { CopyButton } from '../../kit/CopyButton.tsx';
import { useDocument } from '../../kit/use-studio.ts';
import { useViewState } from '../../kit/use-view-state.ts';
import { RenderedTemplate } from './RenderedTemplate.tsx';
import { Inputs } from './Inputs.tsx';
import { SimulatedReply } from './SimulatedReply.tsx';
import './trial.css';

export default function TryIt(): ReactNode {
  const tree = useDocument(({ settled }) => settled.parsed?.node);
  const decisions = childOf(tree, 'decisions');
  const selected = useDocument(({ selection: { path } }) =>
    path[0] === 'decisions' && path[1] !== undefined ? childOf(decisions, path[1])?.key : undefined,
  );
  // With the defaults selected, the last decision stays, so that their effect on it can be seen.
  const [last, setLast] = useViewState(triedDecision);
  useEffect(() => {
    if (selected !== undefined && selected !== last) setLast(selected);
  }, [selected, last, setLast]);
  const entries = decisions?.kind === 'object' ? decisions.entries : [];
  const entry = entries.find(({ node }) => node.key === (selected ?? last)) ?? entries[0];
  // If an id is repeated, the last one wins.
  const node = entry && childOf(decisions, entry.segment);
  if (!node) return <p className="empty-state">Add a decision to try it here.</p>;
  return <DecisionTrial key={node.key} root={tree?.value} id={String(entry.segment)} node={node} />;
}

interface Props {
  readonly root: Value | undefined;
  readonly id: string;
  readonly node: TreeNode;
}

function DecisionTrial({ root, id, node }: Props): ReactNode {
  const decision = node.value;
  const [all, setAll] = useViewState(trials);
  const trial = all.get(node.key) ?? newTrial;
  const onChange = (next: Trial): void => setAll(new Map(all).set(node.key, next));
  const inputs = inputsOf(node, trial);
  const { values, errors } = resolveArguments(decision, argumentsOf(inputs, trial, spellNumber));
  const hasErrors = useDocument(({ problems }) => (problems?.counts.error ?? 0) > 0);
  const [state, note, answers] = [stateOf(values), blankNote(decision, values), answersInFileOrder(node)];
  const criteria = memberOf(decision, 'criteria');
  const order = orderNote(node);

  return (
    <section className="trial" aria-label="Trial">
      <p className="muted">
        A simulation of <strong className="mono">{id}</strong>. It calls nothing.
        {hasErrors && ' An application cannot load this catalog until its errors are fixed.'}
      </p>
      <Inputs inputs={inputs} trial={trial} errors={errors} onChange={onChange} />

      <div className="trial-head">
        <h3>What the model {errors.length === 0 ? 'is' : 'would be'} asked</h3>
        {errors.length === 0 && (
          <CopyButton
            className="link"
            noun="request"
            text={`${JSON.stringify(requestFor(root, id, values), undefined, 2)}\n`}
          />
        )}
      </div>
      <div className="trial-question" role="group" aria-label="Question">
        <p>
          <RenderedTemplate template={instructionsOf(decision)} values={values} />
        </p>
        {note && <p className="muted">{note}</p>}
        <dl>
          {answers?.map((answer) => (
            <div key={String(answer)}>
              <dt className="badge" data-tone="plain">
                {wordFor(answer)}
              </dt>
              <dd>
                <RenderedTemplate
                  template={memberOf(criteria, typeof answer === 'boolean' ? String(answer) : answer) ?? null}
                  values={values}
                />
              </dd>
            </div>
          ))}
        </dl>
        {order && <p className="trial-state">{order}</p>}
        {state && (
          <p className="trial-state">
            State <span className="mono">{JSON.stringify(state)}</span>
          </p>
        )}
        {!state && errors.length === 0 && (
          <p className="trial-state">
            No parameter has a value, so the request has <span className="mono">"state": null</span>. The
            hosted service answers that with HTTP 422. Later versions of the ai-decision library send{' '}
            <span className="mono">""</span> instead.
          </p>
        )}
      </div>
      {errors.length > 0 && (
        <p className="verdict" role="status" aria-label="Outcome" data-tone="warning">
          <strong>The caller gets an error</strong>, and the model is not asked.{' '}
          <span>
            {errors.map(({ message }) => message).join(' ')} Enter{' '}
            {errors.length === 1 ? 'a value' : 'values'} above to try an answer.
          </span>
        </p>
      )}
      {!answers?.length && <p className="muted">Give it a type and answers to see what the caller gets.</p>}
      {answers && answers.length > 0 && errors.length === 0 && (
        <SimulatedReply root={root} decision={decision} answers={answers} trial={trial} onChange={onChange} />
      )}
    </section>
  );
}
