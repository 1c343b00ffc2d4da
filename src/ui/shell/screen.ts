import type { ComponentType } from 'react';
import type { Command } from '../../state/commands.ts';
import type { OpenDocument } from '../../state/document.ts';
import type { FormRefinements } from '../form/refinements.ts';

export interface View {
  readonly title: string;
  readonly Content: ComponentType;
}

/** What one contract adds to the editor that every contract gets. */
export interface Screen {
  /** Views of the whole document, which take the middle of the window. With none, the form does. */
  readonly canvases: readonly View[];
  /** What the model gets. */
  readonly preview: View | undefined;
  readonly form: FormRefinements;
  /** The document as SVG, for the page that is exported for reading. */
  readonly picture?: (open: OpenDocument) => Promise<string>;
  /** For the palette. */
  readonly commands: readonly Command[];
  /** For the Export menu and the palette. */
  readonly exports: readonly Command[];
}
