import { ChevronDown, ChevronRight, Ellipsis, ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise } from '../../../core/text/format.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { useReadOnly } from '../../kit/use-studio.ts';
import { useGraph, useGraphState } from '../context.ts';
import type { CardBox } from '../scene.ts';
import { isFixed } from './ItemButton.tsx';
import { ItemMenu } from './ItemMenu.tsx';

interface Props {
  readonly card: CardBox;
  readonly menu: readonly [open: boolean, setOpen: (open: boolean) => void];
}

/** The buttons on the top edge of the card that is selected or pointed at. */
export function CardControls({ card, menu }: Props): ReactNode {
  const { item } = card;
  const { actions, addRow } = useGraph();
  const { nouns } = actions;
  const editable = !useReadOnly();
  const tabIndex = useGraphState(({ tabStop }) => (tabStop === item.key ? 0 : -1));
  const { rowGap, cardGap } =
    editable && item.kind === 'card' ? item : { rowGap: undefined, cardGap: undefined };
  const hasRows = item.kind === 'card' && item.rows.length > 0;
  return (
    <span className="graph-controls" data-no-drag>
      {rowGap && (
        <button
          type="button"
          className="link"
          aria-label={`Add ${nouns.row} to ${item.text}`}
          tabIndex={hasRows ? tabIndex : -1}
          onClick={() => addRow(item)}
        >
          + {capitalise(nouns.row)}
        </button>
      )}
      {cardGap && (
        <IconButton
          icon={ListPlus}
          label={`Add sub-${nouns.card} to ${item.text}`}
          tabIndex={tabIndex}
          onClick={() => actions.addCard(cardGap)}
        />
      )}
      {hasRows && item.cards.length === 0 && <CollapseButton card={card} />}
      {editable && !isFixed(item) && <ItemMenu item={item} icon={Ellipsis} state={menu} />}
    </span>
  );
}

export function CollapseButton({
  card: { item, collapsed },
  className,
}: {
  readonly card: CardBox;
  readonly className?: string;
}): ReactNode {
  const { toggle } = useGraph();
  return (
    <IconButton
      className={className}
      icon={collapsed ? ChevronRight : ChevronDown}
      label={`${collapsed ? 'Expand' : 'Collapse'} ${item.text}`}
      tabIndex={useGraphState(({ tabStop }) => (tabStop === item.key ? 0 : -1))}
      data-no-drag
      onClick={() => toggle(item.key)}
    />
  );
}
