import { markdownFile, type Target } from '../target.ts';

export const gemini: Target = {
  id: 'gemini',
  title: 'GEMINI.md',
  summary: 'For Gemini CLI.',
  write: (root) => ({ files: [markdownFile('GEMINI.md', root, { ids: false })], warnings: [] }),
};
