import type { OpenDocument } from '../../state/document.ts';
import type { Pane } from '../../state/selection.ts';
import { catalogScreen } from '../catalog/screen.ts';
import { packScreen } from '../pack/screen.tsx';
import { rulesetScreen } from '../ruleset/screen.ts';
import type { Screen } from './screen.ts';

const plainScreen: Screen = {
  canvases: [],
  preview: undefined,
  form: {},
  commands: [],
  exports: [],
};

/** By contract id. */
const screens: Readonly<Record<string, Screen>> = {
  ruleset: rulesetScreen,
  pack: packScreen,
  catalog: catalogScreen,
};

export function screenOf(document: OpenDocument | undefined): Screen {
  return screens[document?.contract?.id ?? ''] ?? plainScreen;
}

/** The panes that share a place. Under a canvas Source comes first, and beside a form the preview does. */
export function dockPanes({ canvases, preview }: Screen): Pane[] {
  if (!preview) return ['source', 'problems', 'changes'];
  return canvases.length > 0
    ? ['source', 'preview', 'problems', 'changes']
    : ['preview', 'source', 'problems', 'changes'];
}

export function paneTitle(pane: Pane, { preview }: Screen): string {
  const titles = {
    outline: 'Outline',
    canvas: 'Design',
    form: 'Form',
    source: 'Source',
    problems: 'Problems',
    changes: 'Changes',
  };
  return pane === 'preview' ? (preview?.title ?? 'Preview') : titles[pane];
}
