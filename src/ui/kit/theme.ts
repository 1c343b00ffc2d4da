import { createStore, useStore } from 'zustand';
import { preferences } from '../../platform/preferences.ts';

type Theme = 'light' | 'dark';

const systemDark = matchMedia('(prefers-color-scheme: dark)');

let chosen = preferences.getItem('theme');
const theme = createStore(currentTheme);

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
  theme.setState(currentTheme());
}

export function useTheme(): Theme {
  return useStore(theme);
}

function systemTheme(): Theme {
  return systemDark.matches ? 'dark' : 'light';
}
