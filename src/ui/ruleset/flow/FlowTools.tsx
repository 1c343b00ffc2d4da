import { useReactFlow } from '@xyflow/react';
import { ChevronsDownUp, ChevronsUpDown, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Command } from '../../../state/commands.ts';
import { addPhaseCommand } from '../../../state/ruleset/commands.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { targetAt } from '../../kit/target.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { addRuleCommand } from '../commands.tsx';
import type { Scene } from './scene.ts';

interface Props {
  readonly scene: Scene;
  readonly onFit: () => void;
  readonly onFoldAll: () => void;
}

export function FlowTools({ scene, onFit, onFoldAll }: Props): ReactNode {
  const flow = useReactFlow();
  const folded = scene.cards.some(({ collapsed }) => collapsed);
  return (
    <div className="flow-tools">
      <IconButton
        className="button"
        icon={Minus}
        label="Zoom out"
        data-repeats
        onClick={() => void flow.zoomOut()}
      />
      <IconButton
        className="button"
        icon={Plus}
        label="Zoom in"
        data-repeats
        onClick={() => void flow.zoomIn()}
      />
      <button type="button" className="button" onClick={onFit}>
        Fit
      </button>
      <IconButton
        className="button"
        icon={folded ? ChevronsUpDown : ChevronsDownUp}
        label={folded ? 'Expand all' : 'Collapse all'}
        onClick={onFoldAll}
      />
      <Add command={addPhaseCommand} noun="Phase" />
      {scene.cards[0]?.kind !== 'principles' && <Add command={addRuleCommand} noun="Global principle" />}
    </div>
  );
}

function Add({ command, noun }: { readonly command: Command; readonly noun: string }): ReactNode {
  return (
    <button
      type="button"
      className="button flow-new"
      aria-label={`Add ${noun.toLowerCase()}`}
      disabled={useReadOnly()}
      onClick={() => void command.effect(targetAt([], 'canvas'))?.()}
    >
      + {noun}
    </button>
  );
}
