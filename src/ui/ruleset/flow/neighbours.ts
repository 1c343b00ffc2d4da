import type { Card, Scene } from './scene.ts';

/** The card that a key leads to: up and down a phase, and across to the card level with this one. */
export function neighbourOf({ cards }: Scene, card: Card | undefined, key: string): Card | undefined {
  if (key === 'Home' || (!card && key.startsWith('Arrow'))) return cards[0];
  if (key === 'End') return cards.at(-1);
  if (!card) return undefined;
  const index = cards.indexOf(card);
  if (key === 'ArrowDown') return cards[index + 1];
  if (key === 'ArrowUp')
    return card.kind === 'phase' && cards[0]?.kind === 'principles' ? cards[0] : cards[index - 1];
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return undefined;
  const phase = Number(card.path[1]) + (key === 'ArrowRight' ? 1 : -1);
  const column = cards.filter(({ path }) => path[1] === phase);
  if (card.kind === 'phase' || column.length < 2) return column[0];
  return column
    .slice(1)
    .reduce((nearest, next) => (Math.abs(next.y - card.y) < Math.abs(nearest.y - card.y) ? next : nearest));
}
