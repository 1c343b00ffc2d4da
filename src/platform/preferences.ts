/** The version is part of every key, so that a later format can sit beside this one. */
export const storagePrefix = 'contract-studio:1:';

/** Small settings such as pane sizes. Where storage is blocked or full, they last for the visit only. */
export const preferences: Pick<Storage, 'getItem' | 'setItem'> = {
  getItem(name: string): string | null {
    try {
      return localStorage.getItem(storagePrefix + name);
    } catch {
      return null;
    }
  },
  setItem(name: string, value: string): void {
    try {
      localStorage.setItem(storagePrefix + name, value);
    } catch {
      // A setting that is not kept is no reason to interrupt.
    }
  },
};
