import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { useGraph } from '../context.ts';

interface Props {
  readonly itemKey: number;
  readonly style: CSSProperties;
  readonly children: ReactNode;
}

/** Holds an item's text box and problems. The browser lays them out, so their height is measured and reported to the graph's layout. */
export function Expansion({ itemKey: key, style, children }: Props): ReactNode {
  const { store } = useGraph();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) store.setState({ expansion: { key, height: Math.ceil(entry.contentRect.height) } });
    });
    if (element.current) observer.observe(element.current);
    return () => {
      observer.disconnect();
      if (store.getState().expansion?.key === key) store.setState({ expansion: undefined });
    };
  }, [store, key]);
  return (
    <div ref={element} className="graph-expansion" style={style}>
      {children}
    </div>
  );
}
