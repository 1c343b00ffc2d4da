import { createElement, use, type ComponentType } from 'react';

/** The loads that have failed. React needs the same promise to report a failure, so they stay until a retry. */
const failedLoads = new Set<() => void>();

/** Lets every component whose code failed to load fetch it again when it is next rendered. */
export function retryFailedLoads(): void {
  for (const forget of failedLoads) forget();
  failedLoads.clear();
}

export interface LazyModule<Parts> {
  /** Makes a component of one of the module's exports. */
  <Props extends object>(pick: (parts: Parts) => ComponentType<Props>): ComponentType<Props>;
  /** Loads the module ahead of use, so that its components never suspend. If that fails, they load it when shown. */
  readonly preload: () => void;
}

/**
 * Makes components of a module's exports, so that a screen's own controls come in one piece when first shown.
 * With `lazy`, each would suspend once, and the form would blink and lose its focus in the middle of an edit.
 */
export function partsFrom<Parts>(load: () => Promise<Parts>): LazyModule<Parts> {
  let preloaded: Parts | undefined;
  let loading: Promise<Parts> | undefined;
  const start = (): Promise<Parts> =>
    load().catch((error: unknown) => {
      failedLoads.add(() => (loading = undefined));
      throw error;
    });
  const part = <Props extends object>(pick: (parts: Parts) => ComponentType<Props>): ComponentType<Props> =>
    function Part(props) {
      return createElement(pick(preloaded ?? use((loading ??= start()))), props);
    };
  const preload = (): void =>
    void load().then(
      (parts) => (preloaded = parts),
      () => undefined,
    );
  return Object.assign(part, { preload });
}

/** Use in place of React's `lazy`, which never recovers from a failed load. */
export function lazy<Props extends object>(
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
): ComponentType<Props> {
  return partsFrom(load)((module) => module.default);
}
