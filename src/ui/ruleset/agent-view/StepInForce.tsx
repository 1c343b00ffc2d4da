import { useMemo, useRef, type ReactNode, type Ref } from 'react';
import { branchesIn } from '../../../contracts/ruleset/branches.ts';
import {
  inheritanceExplanation,
  rulesInForce,
  toolsInForce,
} from '../../../contracts/ruleset/inheritance.ts';
import { nameOf, stepsUnder, breadcrumbsTo, type RulesetPart } from '../../../contracts/ruleset/structure.ts';
import { isWithin, samePath, toPointer } from '../../../core/document/path.ts';
import { count } from '../../../core/text/format.ts';
import { select } from '../../../state/dispatch.ts';
import { announce } from '../../../state/notices.ts';
import { useDocument, useSettledValue } from '../../kit/use-studio.ts';
import { originOf, RulesInForce } from '../RulesInForce.tsx';
import { useSelectedIndex } from '../../kit/use-selected-index.ts';

export function StepInForce(): ReactNode {
  const root = useSettledValue();
  const steps = useMemo(() => stepsUnder(root), [root]);
  const path = useDocument(({ selection }) => selection.path);
  const index = useSelectedIndex(steps);
  const step = steps[index];
  // With a phase selected, Next goes to that phase's first step.
  const firstInPhase = steps.findIndex((other) => isWithin(other.path, path.slice(0, 2)));
  const next = step ? index + 1 : Math.max(0, firstInPhase);
  const rules = rulesInForce(root, step);
  const branches = useMemo(() => branchesIn(root), [root]);
  // A step is also left from its last sub-step, so its branches are offered there too.
  const exits = branches.filter(
    ({ from }) =>
      step &&
      isWithin(step.path, from.path) &&
      (samePath(step.path, from.path) || !isWithin(steps[next]?.path ?? [], from.path)),
  );
  const nextButton = useRef<HTMLButtonElement>(null);
  const follow = (to: RulesetPart): void => {
    walkTo(steps.find((other) => isWithin(other.path, to.path)) ?? to);
    // The branch's own button goes with its step.
    nextButton.current?.focus();
  };

  return (
    <section className="agent-column" aria-label="In force">
      <div className="agent-head">
        <h2 className="clip" title={breadcrumbsTo(step).join(' › ')}>
          {step ? nameOf(step) : 'No step selected'}
        </h2>
        {step && (
          <span className="muted">
            {index + 1} of {steps.length}
          </span>
        )}
        <span className="spacer" />
        <WalkButton label="Previous" to={steps[(step ? index : next) - 1]} />
        <WalkButton label="Next" to={steps[next]} ref={nextButton} />
      </div>
      {exits.length > 0 && (
        <div className="agent-branches" role="group" aria-label="Branches">
          {exits.map(({ path: at, to, label }) => (
            <button
              key={toPointer(at) + toPointer(to.path)}
              type="button"
              className="button small"
              onClick={() => follow(to)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <div className="agent-body" role="group" aria-label="Rules and tools" tabIndex={0}>
        {step ? (
          <>
            <Tools step={step} />
            <h3>{count(rules.length, 'rule')} in force</h3>
            <RulesInForce label="Rules in force" rules={rules} step={step} />
          </>
        ) : (
          <p>Select a step, or press Next, to see the rules and tools in force there.</p>
        )}
        <p className="agent-note">
          <strong>How we read inheritance.</strong> {inheritanceExplanation} The agent gets the whole prompt
          at once, and tool lists are printed in it, not enforced.
        </p>
      </div>
    </section>
  );
}

function walkTo(part: RulesetPart): void {
  select({ path: part.path, origin: 'preview' });
  announce(breadcrumbsTo(part).join(', '));
}

interface WalkButtonProps {
  readonly label: string;
  readonly to: RulesetPart | undefined;
  readonly ref?: Ref<HTMLButtonElement>;
}

function WalkButton({ label, to, ref }: WalkButtonProps): ReactNode {
  // Not `disabled`, which would drop the focus at the end of the walk.
  return (
    <button
      ref={ref}
      type="button"
      className="button small"
      aria-disabled={!to}
      data-repeats
      onClick={() => to && walkTo(to)}
    >
      {label}
    </button>
  );
}

function Tools({ step }: { readonly step: RulesetPart }): ReactNode {
  const { allowed, blocked } = toolsInForce(step);
  const blockers = [...new Set(blocked.values())];
  return (
    <ul className="agent-tools" aria-label="Tools in force">
      <li>
        <h3>Allowed</h3>{' '}
        {allowed ? (
          <ToolBadges tools={allowed.tools} tone="good" />
        ) : (
          <span>Any tool{blocked.size > 0 && ' that is not blocked'}</span>
        )}{' '}
        {allowed && <small>{originOf(allowed.from, step)}</small>}
      </li>
      {blockers.map((from) => (
        <li key={from.path.length}>
          <h3>Blocked</h3>{' '}
          <ToolBadges tools={[...blocked.keys()].filter((tool) => blocked.get(tool) === from)} tone="bad" />{' '}
          <small>{originOf(from, step)}</small>
        </li>
      ))}
    </ul>
  );
}

function ToolBadges({ tools, tone }: Readonly<{ tools: readonly string[]; tone: string }>): ReactNode {
  return (
    <span>
      {tools.length === 0 && 'None: all that are listed are blocked'}
      {[...new Set(tools)].map((tool) => (
        <span key={tool} className="badge" data-tone={tone}>
          <span>{tool}</span>{' '}
        </span>
      ))}
    </span>
  );
}
