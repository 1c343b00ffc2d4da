import { EllipsisVertical } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { describeTally, worstOf } from '../../../core/contract/diagnostic.ts';
import { ProblemMark } from '../../kit/ProblemMark.tsx';
import { useReadOnly } from '../../kit/use-studio.ts';
import { useGraph, useGraphState } from '../context.ts';
import { newRowKey } from '../editing/new-row.ts';
import { NewRowEditor } from '../editing/NewRowEditor.tsx';
import { TextEditor } from '../editing/TextEditor.tsx';
import type { Box, RowBox } from '../scene.ts';
import { focusItemOf, isFixed, ItemButton, selectForAction } from './ItemButton.tsx';
import { ItemMenu } from './ItemMenu.tsx';
import { BadgeView, fontOf, Lines, place } from './Lines.tsx';
import { Expansion } from './Expansion.tsx';
import { Problems, useOwnProblems, useRowProblems } from './Problems.tsx';

export const RowView = memo(function RowView({ row }: { readonly row: RowBox }): ReactNode {
  const { item, marker, text } = row;
  const { Marker } = useGraph().actions;
  const isNew = item.key === newRowKey;
  const editable = !useReadOnly();
  const hasMenu = editable && !isNew && !isFixed(item);
  const isCurrent = useGraphState(({ current, editing }) => (editing?.key ?? current) === item.key);
  const caret = useGraphState(({ editing }) => (editing?.key === item.key ? editing.caret : undefined));
  const problems = useRowProblems(item);
  const menu = useState(false);
  const [hovered, setHovered] = useState(false);

  const inRow = (box: Box): Box => ({ ...box, x: box.x - row.x, y: box.y - row.y });
  const { x: left, y: top } = inRow(text);
  const font = fontOf('body');
  const editor = isNew ? (
    <NewRowEditor row={item} />
  ) : (
    editable &&
    caret !== undefined &&
    item.textPath && <TextEditor item={item} textPath={item.textPath} caret={caret} />
  );
  const shownProblems = useOwnProblems(item, isCurrent);
  const pointedProblems = useOwnProblems(item, hovered && !isCurrent);
  const description = [
    item.marker?.label,
    item.placeholder && 'not written yet',
    problems && describeTally(problems),
  ];

  return (
    <div
      className="graph-row"
      style={place(row)}
      title={pointedProblems.map(({ message }) => message).join('\n') || undefined}
      data-current={isCurrent}
      data-brief={item.brief !== undefined}
      data-problem={problems && worstOf(problems)}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      {!isNew && (
        <ItemButton
          item={item}
          description={description.filter(Boolean).join(', ')}
          onMenu={() => menu[1](hasMenu)}
        >
          <span className="graph-text" style={{ left, top, ...font }}>
            <Lines box={text} />
          </span>
        </ItemButton>
      )}
      {marker &&
        (Marker && marker.badge.label !== undefined ? (
          <span
            className="graph-marker"
            style={place(inRow(marker))}
            onFocus={focusItemOf}
            onClickCapture={() => selectForAction(item)}
          >
            <Marker row={item} />
          </span>
        ) : (
          <BadgeView box={marker} style={place(inRow(marker))} />
        ))}
      {(editor || shownProblems.length > 0) && (
        <Expansion itemKey={item.key} style={{ left, top, width: text.width, ...font }}>
          {editor || <div style={{ height: `${text.lines.length}lh` }} />}
          <Problems list={shownProblems} />
        </Expansion>
      )}
      <ProblemMark counts={problems} />
      {hasMenu && (isCurrent || hovered || menu[0]) && (
        <ItemMenu item={item} icon={EllipsisVertical} state={menu} />
      )}
    </div>
  );
});
