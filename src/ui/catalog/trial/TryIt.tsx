import { useState, type ReactNode } from 'react';
import {
  blankNote,
  instructionsOf,
  requestFor,
  resolveArguments,
  stateOf,
} from '../../../contracts/catalog/asking.ts';
import { answersOf, decisionsOf, typeOf, wordFor } from '../../../contracts/catalog/decisions.ts';
import { callerText, parametersOf } from '../../../contracts/catalog/parameters.ts';
import { nodeAt } from '../../../core/tree.ts';
import { memberOf, type Value } from '../../../core/value.ts';
import { CopyButton } from '../../kit/CopyButton.tsx';
import { useDocument, useSettledValue } from '../../kit/use-studio.ts';
import { Filled } from './Filled.tsx';
import { Inputs, type Typed } from './Inputs.tsx';
import { Supposing } from './Supposing.tsx';
import './trial.css';

/** What was typed for each decision, by the key of its node, so that it is still there after a look at Source. */
const remembered = new Map<number, Typed>();

export default function TryIt(): ReactNode {
  const root = useSettledValue();
  const decisions = decisionsOf(root);
  const selected = useDocument(({ selection: { path } }) => (path[0] === 'decisions' ? path[1] : undefined));
  // With the defaults selected, the last decision stays, so that their effect on it can be seen.
  const [last, setLast] = useState(selected);
  if (selected !== undefined && selected !== last) setLast(selected);
  const id = typeof last === 'string' && Object.hasOwn(decisions, last) ? last : Object.keys(decisions)[0];
  const key = useDocument(({ settled }) => nodeAt(settled.parsed?.node, ['decisions', id ?? ''])?.key);
  if (id === undefined || key === undefined) return <p className="vacant">Add a decision to try it here.</p>;
  return <Trial key={key} nodeKey={key} root={root} id={id} />;
}

function Trial({
  nodeKey,
  root,
  id,
}: {
  readonly nodeKey: number;
  readonly root: Value | undefined;
  readonly id: string;
}): ReactNode {
  const decision = memberOf(decisionsOf(root), id);
  const parameters = parametersOf(decision);
  const [all, setAll] = useState<Typed>(() => remembered.get(nodeKey) ?? new Map());
  const typed = new Map(
    [...all].filter(
      ([name]) => name === callerText || parameters.some((parameter) => parameter.name === name),
    ),
  );
  const onChange = (next: Typed): void => {
    remembered.set(nodeKey, next);
    setAll(next);
  };
  const { values, errors } = resolveArguments(decision, typed);
  const hasErrors = useDocument(({ problems }) => (problems?.counts.error ?? 0) > 0);
  const [state, note, answers] = [stateOf(values), blankNote(decision, values), answersOf(decision)];
  const criteria = memberOf(decision, 'criteria');

  return (
    <section className="trial" aria-label="Trial">
      <p className="muted">
        A simulation of <strong className="mono">{id}</strong>. It calls nothing.
        {hasErrors && ' An application cannot load this catalog until its errors are fixed.'}
      </p>
      <Inputs parameters={parameters} typed={typed} errors={errors} onChange={onChange} />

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
          <Filled wording={instructionsOf(decision)} values={values} />
        </p>
        {note && <p className="muted">{note}</p>}
        <dl>
          {answers?.map((answer) => (
            <div key={String(answer)}>
              <dt className="badge" data-tone="plain">
                <span className="clip">{wordFor(answer)}</span>
              </dt>
              <dd>
                <Filled
                  wording={memberOf(criteria, typeof answer === 'boolean' ? String(answer) : answer) ?? null}
                  values={values}
                />
              </dd>
            </div>
          ))}
        </dl>
        <p className="trial-state">
          {state ? (
            <>
              State <span className="mono">{JSON.stringify(state)}</span>
            </>
          ) : (
            'No state is sent with it.'
          )}
        </p>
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
      {answers?.length ? (
        <Supposing
          key={typeOf(decision)}
          root={root}
          decision={decision}
          answers={answers}
          isAsked={errors.length === 0}
        />
      ) : (
        <p className="muted">Give it a type and answers to see what the caller gets.</p>
      )}
    </section>
  );
}
