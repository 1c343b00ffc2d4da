import { ViewportPortal } from '@xyflow/react';
import { memo, useMemo, type ReactNode } from 'react';
import { editInForm } from './cards/ItemButton.tsx';
import { Lines, place, plainText } from './cards/Lines.tsx';
import { useGraph, useGraphState } from './context.ts';
import type { Branch } from './model.ts';
import type { Box, Edge, Scene, TextBox } from './scene.ts';
import { edgePath } from './view/edge-path.ts';
import { overlaps } from './view/viewport.ts';

function boundsOf({ points, label }: Edge): Box {
  const corners = label
    ? [...points, label, { x: label.x + label.width, y: label.y + label.height }]
    : points;
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

interface Props {
  readonly scene: Scene;
  readonly near: Box | undefined;
}

/** The layout routes every edge. React Flow's own edges would need both ends as nodes, even out of view. */
export const Edges = memo(function Edges({ scene, near }: Props): ReactNode {
  const currentCard = useGraphState((state) => state.currentCard);
  const titles = useMemo(() => new Map(scene.cards.map(({ item }) => [item.key, item.text])), [scene]);
  const edges = useMemo(
    () => scene.edges.filter((edge) => !near || overlaps(boundsOf(edge), near)),
    [scene, near],
  );

  const describe = ({ from, to, label, branch }: Edge): string => {
    const [source, target] = [titles.get(from), to === undefined ? undefined : titles.get(to)];
    if (branch) return `Branch from ${source} to ${target}: ${branch.label}`;
    const condition = label ? `, once ${plainText(label)}` : '';
    return `${source}${target === undefined ? ' ends' : `, then ${target}`}${condition}`;
  };

  return (
    <ViewportPortal>
      <svg className="graph-edges">
        {edges.map((edge) => {
          const { id, points, branch, from, to } = edge;
          const { line, head } = edgePath(points);
          return (
            <g
              key={id}
              data-branch={branch !== undefined}
              data-current={currentCard !== undefined && (from === currentCard || to === currentCard)}
              {...(branch && edge.label
                ? { 'aria-hidden': true }
                : { role: 'img', 'aria-label': describe(edge) })}
            >
              <path className="graph-line" d={line} />
              <path d={head} />
            </g>
          );
        })}
      </svg>
      {edges.map((edge) => {
        const { id, label, branch, from } = edge;
        if (!label) return undefined;
        return branch ? (
          <BranchLabel
            key={id}
            branch={branch}
            label={label}
            name={describe(edge)}
            tabbable={from === currentCard}
          />
        ) : (
          <div key={id} className="graph-label" style={place(label)} aria-hidden>
            <Lines box={label} />
          </div>
        );
      })}
    </ViewportPortal>
  );
});

interface LabelProps {
  readonly branch: Branch;
  readonly label: TextBox;
  readonly name: string;
  readonly tabbable: boolean;
}

function BranchLabel({ branch, label, name, tabbable }: LabelProps): ReactNode {
  const { editBranch = editInForm } = useGraph().actions;
  return (
    <button
      type="button"
      className="graph-label nopan"
      data-tone="warning"
      style={place(label)}
      aria-label={name}
      tabIndex={tabbable ? 0 : -1}
      onClick={() => editBranch(branch)}
    >
      <Lines box={label} />
    </button>
  );
}
