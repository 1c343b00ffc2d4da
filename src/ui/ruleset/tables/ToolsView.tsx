import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { toolsInForce } from '../../../contracts/ruleset/inheritance.ts';
import { nameOf, stepsUnder, breadcrumbsTo, type RulesetPart } from '../../../contracts/ruleset/structure.ts';
import { toolStatusOf, toolNames } from '../../../contracts/ruleset/tools.ts';
import { splitNames } from '../../../core/text/pasted-list.ts';
import { toPointer } from '../../../core/document/path.ts';
import { select } from '../../../state/dispatch.ts';
import { defineViewState } from '../../../state/view-state.ts';
import { textWithPastedLines } from '../../form/controls/pasted-lines.ts';
import { useSettledValue } from '../../kit/use-studio.ts';
import { useViewState } from '../../kit/use-view-state.ts';
import { useVirtualRows } from '../../kit/use-virtual-rows.tsx';
import { useSelectedIndex } from '../../kit/use-selected-index.ts';
import { ToolCell } from './ToolCell.tsx';
import './tables.css';

/** Tools that were given a column by hand, and that no step may name yet. */
const addedToolsState = defineViewState<readonly string[]>([]);

const arrowSteps: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveByArrow(event: KeyboardEvent<HTMLTableSectionElement>): void {
  const step = arrowSteps[event.key];
  const cell = document.activeElement?.closest<HTMLTableCellElement>('td, th');
  const row = cell?.closest('tr');
  if (!step || !cell || !row) return;
  event.preventDefault();
  event.currentTarget.rows[row.sectionRowIndex + step[0]]?.cells[cell.cellIndex + step[1]]
    ?.querySelector('button')
    ?.focus();
}

/** A table with a row for each step and a column for each tool. */
export default function ToolsView(): ReactNode {
  const root = useSettledValue();
  const steps = useMemo(() => stepsUnder(root), [root]);
  const [added, setAdded] = useViewState(addedToolsState);
  const addColumns = (names: readonly string[]): void => setAdded([...new Set([...added, ...names])]);
  const named = useMemo(() => [...new Set([...toolNames(root), ...added])], [root, added]);
  // A column stays where it is while the view is open, even once no step names its tool.
  const [tools, setTools] = useState(named);
  const columns = new Set([...tools, ...named]);
  if (columns.size > tools.length) setTools([...columns]);

  const scroller = useRef<HTMLDivElement>(null);
  const body = useVirtualRows(scroller, {
    rows: steps,
    rowHeight: 45,
    current: useSelectedIndex(steps),
    keyOf: (step) => toPointer(step.path),
    cellsOf: (step) => <Cells step={step} tools={tools} />,
  });

  if (root === undefined)
    return <p className="empty-state">The tools appear once the text in Source can be read.</p>;
  return (
    <section className="stack" aria-label="Tools">
      <div className="toolbar">
        <NewColumn onAdd={addColumns} />
        {tools.length > 0 && (
          <span className="muted">
            Click to allow, block or unset. Dashed is inherited; “not listed” is outside the allowed list.
          </span>
        )}
      </div>
      <div ref={scroller} className="table-scroller">
        <table className="table tools-table" aria-label="Tools by step" aria-rowcount={steps.length + 1}>
          <thead>
            <tr>
              <th>Step</th>
              {tools.map((tool) => (
                <th key={tool} className="mono">
                  <span className="tool-name">{tool || '""'}</span>
                </th>
              ))}
              <td aria-hidden />
            </tr>
          </thead>
          <tbody onKeyDown={moveByArrow}>{body}</tbody>
        </table>
        {steps.length === 0 && <p className="empty-state">There are no steps yet.</p>}
        {steps.length > 0 && tools.length === 0 && (
          <p className="empty-state">No step names a tool yet, so every tool is allowed. Add one above.</p>
        )}
      </div>
    </section>
  );
}

function Cells({ step, tools }: Readonly<{ step: RulesetPart; tools: readonly string[] }>): ReactNode {
  const inForce = toolsInForce(step);
  const trail = breadcrumbsTo(step.parent);
  return (
    <>
      <th scope="row">
        <button
          type="button"
          style={{ paddingLeft: Math.min(trail.length - 1, 4) * 12 }}
          onClick={() => select({ path: step.path, origin: 'canvas' })}
        >
          <span>{nameOf(step)}</span> <small>{trail.join(' › ')}</small>
        </button>
      </th>
      {tools.map((tool) => (
        <td key={tool}>
          <ToolCell step={step} tool={tool} status={toolStatusOf(tool, inForce)} />
        </td>
      ))}
      <td aria-hidden />
    </>
  );
}

function NewColumn({ onAdd }: { readonly onAdd: (tools: readonly string[]) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const add = (text: string | undefined): void => {
    if (text === undefined) return;
    onAdd(splitNames(text));
    setTyped('');
  };
  return (
    <input
      className="input"
      aria-label="Add a tool"
      placeholder="Add a tool"
      autoComplete="off"
      spellCheck={false}
      value={typed}
      data-own-undo={typed === '' ? undefined : true}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={({ key }) => key === 'Enter' && add(typed)}
      onPaste={(event) => add(textWithPastedLines(event))}
    />
  );
}
