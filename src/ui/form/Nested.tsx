import { createContext, createElement, use, type ComponentType, type Context, type ReactNode } from 'react';
import type { EditorProps } from './binding.ts';

/** The editor for any value. Lists and objects get it from a context, since importing it would be a cycle. */
export const EditorContext: Context<ComponentType<EditorProps>> = createContext<ComponentType<EditorProps>>(
  () => null,
);

export function Nested(props: EditorProps): ReactNode {
  return createElement(use(EditorContext), props);
}
