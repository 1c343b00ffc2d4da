import { useState, type DragEvent } from 'react';
import { partsAlong } from '../../../contracts/ruleset/structure.ts';
import { isWithin, samePath, type Path } from '../../../core/document/path.ts';
import { locationIn } from '../../../state/document.ts';
import { moveRules } from '../../../state/ruleset/move-entries.ts';
import { activeDocument } from '../../../state/store.ts';
import { draggedEntry } from '../../form/entries/use-drag-reorder.ts';
import type { Card } from './scene.ts';

interface RuleDrop {
  readonly 'data-taking': boolean;
  readonly onDragOver: (event: DragEvent) => void;
  readonly onDragLeave: () => void;
  readonly onDrop: (event: DragEvent) => void;
}

/** Lets a step or the global principles take a rule that is dragged out of the form. */
export function useRuleDrop({ kind, path }: Card): RuleDrop {
  const [taking, setTaking] = useState(false);
  const list = kind === 'step' ? [...path, 'rules'] : path;
  const draggedRule = (event: DragEvent): Path | undefined => {
    const [open, dragged] = [activeDocument(), draggedEntry(event)];
    const part = open && dragged && partsAlong(locationIn(open).value, dragged).at(-1);
    return part?.kind === 'rule' &&
      kind !== 'phase' &&
      samePath(part.path, dragged ?? []) &&
      !isWithin(part.path, list)
      ? part.path
      : undefined;
  };
  return {
    'data-taking': taking,
    onDragOver: (event) => {
      if (!draggedRule(event)) return;
      event.preventDefault();
      setTaking(true);
    },
    onDragLeave: () => setTaking(false),
    onDrop: (event) => {
      const [open, rule] = [activeDocument(), draggedRule(event)];
      setTaking(false);
      if (open && rule) moveRules(open, [rule], list, 'form');
    },
  };
}
