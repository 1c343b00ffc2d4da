import { useEffect, useState, type ReactNode } from 'react';
import { textLocations } from '../../core/schema/location.ts';
import { findSecrets } from '../../core/text/secrets.ts';
import { count, withArticle } from '../../core/text/format.ts';
import { download } from '../../platform/download.ts';
import { describeError } from '../../platform/errors.ts';
import { fragmentFor } from '../../platform/links.ts';
import { labelOf, locationIn, type OpenDocument } from '../../state/document.ts';
import { hasRefusedText } from '../../state/drafts.ts';
import { portableLink } from '../../state/own-schema/portable-link.ts';
import { contentOf } from '../../state/storage-state.ts';
import { documentById } from '../../state/store.ts';
import { CopyButton } from '../kit/CopyButton.tsx';
import { Sheet } from '../kit/Dialog.tsx';
import { closeDialog } from '../kit/dialogs.ts';
import { useStudio } from '../kit/use-studio.ts';

/** In characters: chat and mail programs start to cut links at about the first, and browsers refuse them at the second. */
const maxSafeLength = 8000;
const maxUrlLength = 2_000_000;

interface Prepared {
  readonly link: string;
  /** The kinds of secret that the document seems to contain. */
  readonly secrets: readonly string[];
}

async function prepare(open: OpenDocument): Promise<Prepared> {
  const schema = portableLink(open);
  const fragment = await fragmentFor({ ...contentOf(open), schema, selection: open.selection.path });
  // The text includes comments, and the parsed values reveal what escapes would hide.
  const everything = [
    open.snapshot.text,
    schema?.copy,
    ...textLocations(locationIn(open)).map(({ text }) => text),
  ].join('\n');
  const secrets = (await findSecrets(everything)).map(({ kind }) => kind);
  return { link: new URL(fragment, location.href).href, secrets: [...new Set(secrets)] };
}

export default function Share({ open }: { readonly open: OpenDocument }): ReactNode {
  const [prepared, setPrepared] = useState<Prepared | string>();
  const refused = useStudio((state) => hasRefusedText(documentById(open.id, state)));
  useEffect(
    () => void prepare(open).then(setPrepared, (error: unknown) => setPrepared(describeError(error))),
    [open],
  );
  const { link = '', secrets = [] } = typeof prepared === 'object' ? prepared : {};
  const long = link.length > maxSafeLength;
  const usable = link !== '' && link.length <= maxUrlLength;
  const sendFile = (): void => {
    closeDialog();
    void download(open);
  };

  return (
    <Sheet
      title={`Share ${labelOf(open)}`}
      closeLabel="Close"
      actions={
        <>
          {(long || typeof prepared === 'string') && (
            <button type="button" className="button primary" onClick={sendFile}>
              Download the file instead
            </button>
          )}
          {usable && <CopyButton noun="link" text={link} className={long ? 'button' : 'button primary'} />}
        </>
      }
    >
      <p>
        The whole document{open.schema && `, with its schema ${open.schema.name},`} is inside the link, so
        nothing is uploaded. Anyone who has the link can read it, and gets a copy to edit.
      </p>
      {refused && (
        <p className="field-problem" data-tone="warning" role="alert">
          The typed text that was refused is not in the link.
        </p>
      )}
      {secrets.length > 0 && (
        <p className="field-problem" data-tone="warning" role="alert">
          It holds what looks like {secrets.map(withArticle).join(' and ')}. Remove that before you share it.
        </p>
      )}
      {usable && (
        <input
          className="input mono"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
      )}
      <p className={long ? 'field-problem' : 'muted'} data-tone={long ? 'warning' : undefined} role="status">
        {prepared === undefined && 'Making the link…'}
        {typeof prepared === 'string' && `The link could not be made. ${prepared}`}
        {link && `${count(link.length, 'character')}.`}
        {long &&
          (usable
            ? ' Chat and mail programs may cut off a link this long.'
            : ' That is too long for a browser to open.')}
        {link &&
          /^(?:127\.0\.0\.1|localhost)$/.test(location.hostname) &&
          ' The editor runs on this computer, so the link opens only where it runs at the same address.'}
      </p>
    </Sheet>
  );
}
