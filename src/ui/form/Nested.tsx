import { createContext, createElement, use, type ComponentType, type Context, type ReactNode } from 'react';
import type { EditorProps } from './binding.ts';

/** The editor for any value. Lists and objects reach it through here, since it is made of them in turn. */
export const EditorContext: Context<ComponentType<EditorProps>> = createContext<ComponentType<EditorProps>>(
  () => null,
);

export function Nested(props: EditorProps): ReactNode {
  return createElement(use(EditorContext), props);
}
