import { markdownFile, type Target } from '../target.ts';

export const copilot: Target = {
  id: 'copilot',
  title: 'Copilot instructions',
  summary: 'For GitHub Copilot, in the whole repository.',
  write: (root) => ({
    files: [markdownFile('.github/copilot-instructions.md', root, { ids: false })],
    warnings: [],
  }),
};
