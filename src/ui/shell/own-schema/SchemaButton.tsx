import type { ReactNode } from 'react';
import { showSchema } from '../../../state/own-schema/actions.ts';
import type { SchemaLink } from '../../../state/own-schema/link.ts';
import { builtInContract } from '../../../state/store.ts';
import { useDocument, useStudio } from '../../kit/use-studio.ts';
import { pickSchemaFor } from './pick-schema.ts';

interface Props {
  readonly link: SchemaLink;
  readonly className?: string;
}

/** Leads to the document's schema: the open one, the copy that it keeps, or else a file to choose. */
export default function SchemaButton({ link, className = 'button' }: Props): ReactNode {
  const id = useDocument((open) => open.id);
  const base = useDocument(builtInContract);
  const isOpen = useStudio(({ documents }) => documents.some(({ storage }) => storage.uid === link.uid));
  return isOpen || link.copy !== undefined ? (
    <button type="button" className={className} onClick={() => void showSchema(link)}>
      {isOpen ? 'Go to the schema' : 'Open the schema'}
    </button>
  ) : (
    <button type="button" className={className} onClick={() => pickSchemaFor(id, base)}>
      Open a schema…
    </button>
  );
}
