import { createElement, use, type ComponentType } from 'react';

/**
 * Makes components of a module's exports, so that a screen's own controls come in one piece when first shown.
 * With `lazy`, each would suspend once, and the form would blink and lose its focus in the middle of an edit.
 */
export function partsFrom<Parts>(
  load: () => Promise<Parts>,
): <Props extends object>(pick: (parts: Parts) => ComponentType<Props>) => ComponentType<Props> {
  let loading: Promise<Parts> | undefined;
  return (pick) =>
    function Part(props) {
      return createElement(pick(use((loading ??= load()))), props);
    };
}
