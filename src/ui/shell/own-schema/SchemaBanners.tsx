import { Braces, CircleHelp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { unusableSchema } from '../../../core/schema/unusable.ts';
import { inSentence, withArticle } from '../../../core/text/format.ts';
import { checkStatus, labelOf, type OpenDocument } from '../../../state/document.ts';
import { chooseSchema } from '../../../state/documents.ts';
import { newDocumentFrom } from '../../../state/own-schema/actions.ts';
import type { SchemaLink } from '../../../state/own-schema/link.ts';
import { activeDocument, builtInContract, openSchemas } from '../../../state/store.ts';
import { useDocument, useStudio } from '../../kit/use-studio.ts';
import SchemaButton from './SchemaButton.tsx';

/** Reads the result of the last finished check, so that a banner does not blink at every key. */
function useLastResult<T>(select: (document: OpenDocument) => T): T | undefined {
  const current = useDocument(select);
  const isChecking = useDocument((open) => checkStatus(open) === 'checking');
  const [last, setLast] = useState<T>();
  if (!isChecking && last !== current) setLast(current);
  return last;
}

/** On a document that is a schema. */
export function SchemaBanner(): ReactNode {
  const verdict = useLastResult(
    ({ checkFailure, problems }) =>
      checkFailure ?? problems?.list.find(({ code }) => code === unusableSchema.id)?.message ?? true,
  );
  const cause = typeof verdict === 'string' ? verdict : undefined;
  const startDocument = (): void => {
    const schema = activeDocument();
    if (schema) newDocumentFrom(schema);
  };
  return (
    <section className="banner" data-tone={cause ? 'error' : 'info'} aria-label="Schema">
      <Braces aria-hidden />
      <div>
        <p>
          <strong>This is a JSON Schema.</strong>{' '}
          {verdict === true
            ? 'It is ready to use: choose it for a document in the status bar, or name it in a document’s $schema.'
            : (cause ?? 'Checking whether it can be used…')}
        </p>
        <button type="button" className="button small" disabled={Boolean(cause)} onClick={startDocument}>
          New document from this schema
        </button>
      </div>
    </section>
  );
}

/** On a document that uses a schema: which one, and why it gave no result. */
export function SchemaInUse({ link }: { readonly link: SchemaLink }): ReactNode {
  const { name, uid, reference, copy } = link;
  const base = useDocument(builtInContract);
  const schema = useStudio(({ documents }) => documents.find(({ storage }) => storage.uid === uid));
  const sameNamed = useStudio((state) =>
    copy === undefined ? undefined : openSchemas(state).findLast((open) => open.name === name),
  );
  const cause = useLastResult(({ schemaProblem, checkFailure }) => schemaProblem ?? checkFailure);
  const canStandAlone = useDocument(({ snapshot }) => !snapshot.syntax.owner);
  const label = schema ? labelOf(schema) : name;
  return (
    <section className="banner" data-tone={cause ? 'warning' : 'info'} aria-label="Schema in use">
      {cause ? <CircleHelp aria-hidden /> : <Braces aria-hidden />}
      <div>
        {cause ? (
          <p>
            <strong>Not checked.</strong> {cause}
          </p>
        ) : (
          <p>
            Checked {base && `as ${withArticle(inSentence(base.title))} and `}against{' '}
            {copy !== undefined && 'a copy of '}
            <strong>{label}</strong>
            {reference !== undefined && ', which its $schema names'}.
            {copy !== undefined &&
              (sameNamed
                ? ` The open ${name} differs from it.`
                : ' The schema is not open, so this document keeps the copy.')}
          </p>
        )}
        <div className="button-row">
          <SchemaButton link={link} className="button small" />
          {sameNamed && (
            <button type="button" className="button small" onClick={() => chooseSchema(sameNamed, base)}>
              Use the open schema
            </button>
          )}
          {schema && base && canStandAlone && !cause && (
            <button type="button" className="button small" onClick={() => chooseSchema(schema)}>
              Use only the schema
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
