import { useMemo, type ReactNode } from 'react';
import { childOf, type TreeNode } from '../../../core/document/tree.ts';
import { addPhaseCommand } from '../../../state/ruleset/commands.ts';
import { Graph } from '../../graph/Graph.tsx';
import { targetAt } from '../../kit/target.ts';
import { useDocument, useReadOnly } from '../../kit/use-studio.ts';
import { rulesetActions } from './actions.ts';
import { graphModel, takesItems } from './model.ts';

function emptyMessage(root: TreeNode | undefined, takesPhases: boolean): string {
  if (!root) return 'The flow appears once the text in Source can be read.';
  return takesPhases
    ? 'There is no phase yet. Add the first with “+ Phase”.'
    : 'There is no list of phases to draw. See Problems for the reason.';
}

export default function FlowView(): ReactNode {
  const root = useDocument(({ settled }) => settled.parsed?.node);
  const model = useMemo(() => graphModel(root), [root]);
  const takesPhases = root?.kind === 'object' && takesItems(childOf(root, 'phases'));
  const canAdd = !useReadOnly() && takesPhases;
  return (
    <Graph label="Flow" model={model} actions={rulesetActions} empty={emptyMessage(root, takesPhases)}>
      <button
        type="button"
        className="graph-tool"
        aria-label="Add phase"
        disabled={!canAdd}
        onClick={() => void addPhaseCommand.effect(targetAt([], 'canvas'))?.()}
      >
        + Phase
      </button>
    </Graph>
  );
}
