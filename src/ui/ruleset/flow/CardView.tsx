import { Handle, Position, type NodeProps } from '@xyflow/react';
import { ChevronDown, ChevronRight, Ellipsis, ListPlus } from 'lucide-react';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { select } from '../../../state/dispatch.ts';
import { addStepCommand, addSubStepCommand, renameCommand } from '../../../state/ruleset/commands.ts';
import type { Command, Target } from '../../../state/commands.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { ProblemMark, useProblemsUnder } from '../../kit/ProblemMark.tsx';
import { targetAt } from '../../kit/target.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { useFlow } from './context.ts';
import type { CardNode } from './elements.ts';
import { NameInput } from './NameInput.tsx';
import type { Card } from './scene.ts';
import { useRuleDrop } from './use-rule-drop.ts';
import './card.css';

/** With a mouse a card is dragged, and with a finger it scrolls the graph like the space around it. */
const grabbable = matchMedia('(pointer: coarse)').matches ? '' : 'nopan';

export function CardView({ data: { card } }: NodeProps<CardNode>): ReactNode {
  const { key, kind, path, label, size, collapsed } = card;
  const { current, tabStop, naming, dragged, commands, toggle, pickUp, settleFocus } = useFlow();
  const isCurrent = key === current;
  const editable = !useReadOnly() && kind !== 'principles';
  const isNaming = isCurrent && naming && editable;
  useEffect(() => {
    if (isCurrent) settleFocus();
  }, [isCurrent, isNaming, settleFocus]);

  useEffect(() => settleFocus, [settleFocus]);

  const [menuOpen, setMenuOpen] = useState(false);
  const [hovered, setHovered] = useState(false);
  const tabIndex = key === tabStop ? 0 : -1;
  const target = (): Target => targetAt(path, 'canvas');
  const running = (command: Command) => (): void => void command.effect(target())?.();
  const onContextMenu = (event: MouseEvent): void => {
    event.preventDefault();
    select({ path, origin: 'canvas' });
    setMenuOpen(true);
  };

  return (
    <div
      className={`flow-card ${editable ? grabbable : ''}`}
      data-kind={kind}
      data-current={isCurrent}
      data-dragged={key === dragged}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      {...useRuleDrop(card)}
    >
      <button
        type="button"
        className="flow-face"
        aria-label={kind === 'principles' ? label : `${kind === 'phase' ? 'Phase' : 'Step'} ${label}`}
        aria-description={[card.face.note.join(''), ...card.face.chips.map(({ text }) => text)]
          .filter(Boolean)
          .join(', ')}
        aria-current={isCurrent}
        title={label}
        tabIndex={tabIndex}
        onClick={() => select({ path, origin: 'canvas' })}
        onDoubleClick={running(renameCommand)}
        {...(editable && { onContextMenu, onPointerDown: (event) => pickUp(card, event) })}
      >
        <FaceView card={card} />
      </button>
      {isNaming && <NameInput card={card} />}
      <div className="flow-corner">
        {editable && (isCurrent || hovered || menuOpen) && dragged === undefined && !isNaming && (
          <span className="flow-actions">
            {kind === 'step' && (
              <IconButton
                icon={ListPlus}
                label={`Add sub-step to ${label}`}
                tabIndex={tabIndex}
                onClick={running(addSubStepCommand)}
              />
            )}
            <Menu groups={() => commands} target={target} state={[menuOpen, setMenuOpen]} align="start">
              <IconButton icon={Ellipsis} label={`Actions for ${label}`} tabIndex={tabIndex} />
            </Menu>
          </span>
        )}
        <ProblemMark counts={useProblemsUnder(key)} counted />
      </div>
      {size > 0 && (
        <IconButton
          className="flow-fold"
          icon={collapsed ? ChevronRight : ChevronDown}
          label={`${collapsed ? 'Expand' : 'Collapse'} ${label}`}
          tabIndex={tabIndex}
          onClick={() => toggle(key)}
        />
      )}
      {kind === 'phase' && !collapsed && (
        <button
          type="button"
          className="link flow-add"
          aria-label={`Add step to ${label}`}
          tabIndex={tabIndex}
          disabled={!editable}
          onClick={running(addStepCommand)}
        >
          + Step
        </button>
      )}
      <Handle
        type="target"
        position={kind === 'phase' ? Position.Left : Position.Top}
        isConnectable={false}
      />
      <Handle
        type="source"
        position={kind === 'phase' ? Position.Right : Position.Bottom}
        isConnectable={false}
      />
    </div>
  );
}

function FaceView({ card: { face, kind, path, width: room } }: { readonly card: Card }): ReactNode {
  return (
    <span className="flow-text">
      <span className="flow-title" data-number={kind === 'phase' ? Number(path.at(-1)) + 1 : undefined}>
        {face.title.join('\n')}
        {kind === 'principles' && (face.chips[0]?.x ?? room) > 260 && <small>apply to every step</small>}
      </span>
      <span className="flow-note">{face.note.join('\n')}</span>
      {face.chips.map(({ lines, tone, x, y, width, height }) => (
        <span key={`${x} ${y}`} className="badge" data-tone={tone} style={{ left: x, top: y, width, height }}>
          {lines.join('\n')}
        </span>
      ))}
    </span>
  );
}
