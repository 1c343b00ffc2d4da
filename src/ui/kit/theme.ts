import { useSyncExternalStore } from 'react';
import { preferences } from '../../platform/preferences.ts';

export type Theme = 'light' | 'dark';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const listeners = new Set<() => void>();

let chosen = preferences.getItem('theme');

function currentTheme(): Theme {
  return chosen === 'light' || chosen === 'dark' ? chosen : systemTheme();
}

/** Choosing the system's own theme goes back to following the system. */
export function toggleTheme(): void {
  const next = currentTheme() === 'dark' ? 'light' : 'dark';
  chosen = next === systemTheme() ? 'system' : next;
  preferences.setItem('theme', chosen);
  applyTheme();
}

/** Applies the theme, and again whenever the system's changes. */
export function startTheme(): void {
  applyTheme();
  systemDark.addEventListener('change', applyTheme);
}

function applyTheme(): void {
  document.documentElement.dataset.theme = currentTheme();
  for (const listener of listeners) listener();
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, currentTheme);
}

function systemTheme(): Theme {
  return systemDark.matches ? 'dark' : 'light';
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
