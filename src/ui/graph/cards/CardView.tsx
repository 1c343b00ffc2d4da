import type { NodeProps } from '@xyflow/react';
import { memo, useState, type CSSProperties, type ReactNode } from 'react';
import { capitalise } from '../../../core/text/format.ts';
import { ProblemMark } from '../../kit/ProblemMark.tsx';
import { useDocument, useReadOnly } from '../../kit/use-studio.ts';
import { useGraph, useGraphState } from '../context.ts';
import { TextEditor } from '../editing/TextEditor.tsx';
import type { CardBox } from '../scene.ts';
import type { CardNode } from '../view/use-drawn.ts';
import { detailState } from '../view/use-scene.ts';
import { CardControls, CollapseButton } from './CardControls.tsx';
import { isFixed, ItemButton } from './ItemButton.tsx';
import { BadgeView, fontOf, Lines, place, plainText } from './Lines.tsx';
import { Expansion } from './Expansion.tsx';
import { Problems, useCardProblems, useOwnProblems } from './Problems.tsx';
import { RowView } from './RowView.tsx';
import './cards.css';
import './controls.css';
import './rows.css';
import './zoomed-out.css';

/** With a mouse a card is dragged, and with a finger it scrolls the graph like the space around it. */
const noPanClass = matchMedia('(pointer: coarse)').matches ? '' : 'nopan';
const buttonHeight = 24;

function enlargedTitleStyle({ length }: string): CSSProperties & { '--characters': number } {
  return { '--characters': Math.max(1, length) };
}

export const CardView = memo(
  function CardView({ data: { card, rows } }: NodeProps<CardNode>): ReactNode {
    const { item, face, collapsed } = card;
    const { title, number, note, aside, badges } = face;
    const editable = !useReadOnly();
    const holdsCurrent = useGraphState(({ currentCard }) => currentCard === item.key);
    const caret = useGraphState(({ editing }) => (editing?.key === item.key ? editing.caret : undefined));
    const menu = useState(false);
    const [hovered, setHovered] = useState(false);
    const isCurrent = useGraphState(({ current }) => current === item.key);
    const problems = useOwnProblems(item, isCurrent);
    const editor = editable && caret !== undefined && item.textPath && (
      <TextEditor item={item} textPath={item.textPath} caret={caret} />
    );
    const description = [
      item.note,
      aside && plainText(aside),
      ...badges.map(({ badge }) => badge.label ?? badge.text),
      collapsed && 'collapsed',
    ];

    return (
      <div
        className={`graph-card ${editable ? noPanClass : ''}`}
        data-kind={item.kind}
        data-current={holdsCurrent}
        data-collapsed={collapsed}
        onPointerEnter={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
      >
        <ItemButton
          item={item}
          description={description.filter(Boolean).join(', ')}
          onMenu={() => menu[1](editable && !isFixed(item))}
        >
          {number && (
            <span className="graph-number" style={place(number)}>
              <Lines box={number} />
            </span>
          )}
          <span className="graph-text" style={{ left: title.x, top: title.y }}>
            <Lines box={title} />
          </span>
          {note && (
            <span className="graph-note" style={place(note)}>
              <Lines box={note} />
            </span>
          )}
          {aside && (
            <span className="graph-note" style={place(aside)}>
              <Lines box={aside} />
            </span>
          )}
          {badges.map((badge) => (
            <BadgeView key={`${badge.x} ${badge.y}`} box={badge} />
          ))}
          <span
            className="graph-enlarged-title"
            data-text={number ? `${plainText(number)} ${item.text}` : item.text}
            title={item.text}
            style={enlargedTitleStyle(item.text)}
          />
        </ItemButton>
        {(editor || problems.length > 0) && (
          <Expansion
            itemKey={item.key}
            style={{ left: title.x, top: title.y, width: title.width, ...fontOf('title') }}
          >
            {editor || <div style={{ height: `${title.lines.length}lh` }} />}
            <Problems list={problems} />
          </Expansion>
        )}
        <div className="graph-corner">
          {(holdsCurrent || hovered || menu[0]) && caret === undefined && (
            <CardControls card={card} menu={menu} />
          )}
          <ProblemMark counts={useCardProblems(card)} counted />
        </div>
        {item.cards.length > 0 && <CollapseButton card={card} className="graph-collapse" />}
        {rows.map((row) => (
          <RowView key={row.item.key} row={row} />
        ))}
        {!collapsed && <AddButton card={card} />}
      </div>
    );
  },
  (before, after) => before.data === after.data,
);

/** At the foot of a group, or in place of the rows of a card that has none. */
function AddButton({ card: { item, face } }: { readonly card: CardBox }): ReactNode {
  const { actions, addRow } = useGraph();
  const { nouns } = actions;
  const tabIndex = useGraphState(({ tabStop }) => (tabStop === item.key ? 0 : -1));
  const shared = { className: 'link graph-add', tabIndex, disabled: useReadOnly(), 'data-no-drag': true };
  const showsRows = useDocument(detailState.read) === 'rows';
  if (item.kind === 'group')
    return (
      <button
        type="button"
        aria-label={`Add ${nouns.card} to ${item.text}`}
        onClick={() => actions.addCard(item.cardGap)}
        {...shared}
      >
        + {capitalise(nouns.card)}
      </button>
    );
  if (!item.rowGap || !showsRows || item.rows.length > 0 || item.summary === '') return undefined;
  // On a wide banner it goes beside the title.
  const { title } = face;
  const isBeside = face.height - title.y - title.height < buttonHeight;
  const style = isBeside
    ? { top: title.y - 2, left: title.x + title.width }
    : { top: face.height - buttonHeight - 6 };
  return (
    <button type="button" style={style} onClick={() => addRow(item)} {...shared}>
      Write the first {nouns.row}
    </button>
  );
}
