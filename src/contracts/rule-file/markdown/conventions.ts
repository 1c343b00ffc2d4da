import type { Path } from '../../../core/document/path.ts';
import { locate, type PositionedNode } from '../../../core/document/tree.ts';
import type { Parsed } from '../../../core/syntax/syntax.ts';
import { childrenOf, gapAbove, indentationTo, isItem, marginOf, widthOf } from './edit-lines.ts';
import { codeIndent, itemLayout } from './read-layout.ts';

// How the rest of a file is written, for new text that has no neighbour to copy.

type Probe<Found> = (
  block: PositionedNode,
  before: PositionedNode | undefined,
  owner: PositionedNode,
) => Found | undefined;

/** The first result of `probe` on a block, searching ever larger parts of the file around `path`. */
function nearest<Found>(parsed: Parsed, path: Path, probe: Probe<Found>): Found | undefined {
  function search(owner: PositionedNode): Found | undefined {
    const blocks = childrenOf(owner, 'content');
    for (const [index, block] of blocks.entries()) {
      const found = probe(block, blocks[index - 1], owner) ?? search(block);
      if (found !== undefined) return found;
    }
    for (const section of childrenOf(owner, 'sections')) {
      const found = search(section);
      if (found !== undefined) return found;
    }
    return undefined;
  }
  for (let depth = path.length; depth >= 0; depth -= 2) {
    const owner = locate(parsed, path.slice(0, depth));
    const found = owner && search(owner);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Returns undefined for a bullet or another block. */
export function numberOf(block: PositionedNode | undefined): number | undefined {
  const marker = markerOf(block);
  return marker.length > 1 ? Number.parseInt(marker, 10) : undefined;
}

/** Returns the empty string for a block that is not a list item. */
export function markerOf(block: PositionedNode | undefined): string {
  return (block && locate(block, ['item'])?.node.style) ?? '';
}

export function usualBullet(parsed: Parsed, owner: Path): string {
  return (
    nearest(parsed, owner, (block) => (markerOf(block).length === 1 ? markerOf(block) : undefined)) ?? '-'
  );
}

/** 0 if numbered lists repeat their number, and otherwise 1. */
export function usualStep(parsed: Parsed, owner: Path): number {
  const step = nearest(parsed, owner, (block, before) => {
    const [number, previous] = [numberOf(block), numberOf(before)];
    return number === undefined || previous === undefined ? undefined : Number(number !== previous);
  });
  return step ?? 1;
}

/** What separates a heading from its first block. */
export function usualGapAfterHeading(parsed: Parsed, owner: Path): string {
  const gap = nearest(parsed, owner, (block, before, holder) =>
    !before && locate(holder, ['heading']) ? gapAbove(parsed.text, block) : undefined,
  );
  return gap ?? '\n\n';
}

/** The indentation of a list in `item`, and what separates it from the item's text. */
export function usualNesting(
  parsed: Parsed,
  path: Path,
  item: PositionedNode,
): { readonly indentation: string; readonly gap: string } {
  const { text } = parsed;
  const [own, margin] = [indentationTo(text, item.start), marginOf(text, item)];
  const found = nearest(parsed, path, (block, before, holder) => {
    if (before || !isItem(block) || !isItem(holder)) return undefined;
    const [outer, inner] = [indentationTo(text, holder.start), indentationTo(text, block.start)];
    const gap = gapAbove(text, block);
    if (gap === undefined || !inner.startsWith(outer)) return undefined;
    // A list that lines up with the text above it does so under a marker of any width.
    const isAligned = inner === marginOf(text, holder);
    return { indentation: isAligned ? margin : own + inner.slice(outer.length), gap };
  });
  const excess = widthOf(found?.indentation ?? margin) - itemLayout(text, item).contentColumn;
  return found && excess >= 0 && excess < codeIndent
    ? found
    : { indentation: margin, gap: found?.gap ?? '\n' };
}
