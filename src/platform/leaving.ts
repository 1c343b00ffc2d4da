import { isEdited } from '../state/document.ts';
import { studio } from '../state/store.ts';

/** Documents live in the page's memory, so the browser should ask before changes go with it. */
export function guardAgainstLeaving(): void {
  addEventListener('beforeunload', (event) => {
    if (studio.getState().documents.some(isEdited)) event.preventDefault();
  });
}
