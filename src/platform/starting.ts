import { existingPart } from '../core/tree.ts';
import { showDocument } from '../state/documents.ts';
import { isLink, readFragment } from './links.ts';
import { openFirstExample, reporting } from './opening.ts';
import { startKeeping } from './workspace/keeper.ts';
import { documentFrom } from './workspace/records.ts';

/** A link adds a document, and never replaces one. */
async function openLink(): Promise<void> {
  const fragment = location.hash;
  if (!isLink(fragment)) return;
  // Otherwise a reload would add it again.
  history.replaceState(null, '', location.pathname + location.search);
  await reporting('the link', async () => {
    const shared = await readFragment(fragment);
    const open = await documentFrom(shared);
    const root = open.snapshot.parsed?.node;
    showDocument({
      ...open,
      selection: { path: root ? existingPart(root, shared.selection) : [], serial: 0 },
    });
  });
}

/** Resolves once there is a document to show, or it is clear that there is none. */
export async function start(): Promise<void> {
  await startKeeping();
  addEventListener('hashchange', () => void openLink());
  await openLink();
  await openFirstExample();
}
