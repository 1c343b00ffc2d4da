import { useEffect, useMemo, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { loadSyntax, syntaxOf } from '../../contracts/syntaxes.ts';
import { createSnapshot, type Snapshot } from '../../core/snapshot.ts';
import { readFile } from '../../platform/in-place.ts';
import { reporting } from '../../platform/opening.ts';
import { readVersions, readVersionTimes, type Version } from '../../platform/workspace/database.ts';
import { entryOf } from '../../platform/workspace/ledger.ts';
import { useDocument, useStudio } from '../kit/use-studio.ts';

export interface Baseline {
  readonly baseline: Snapshot;
  /** True for an earlier text of this very document. */
  readonly isOwn: boolean;
  readonly picker: ReactNode;
}

const dated = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** What the document is compared with, and the control that chooses it. */
export function useBaseline(): Baseline {
  const { id, openedText, syntax, contract } = useDocument(
    useShallow((open) => ({
      id: open.id,
      openedText: open.openedText,
      syntax: open.snapshot.syntax,
      contract: open.contract,
    })),
  );
  const others = useStudio(
    useShallow(({ documents }) => documents.filter((open) => open.id !== id && open.contract === contract)),
  );
  const stored = useStudio(({ keeping }) => keeping.state === 'saved');
  const [times, setTimes] = useState<readonly number[]>([]);
  useEffect(() => {
    if (stored) void readVersionTimes(entryOf(id).uid).then(setTimes, () => undefined);
  }, [id, stored]);
  const [chosen, setChosen] = useState('opened');
  const [file, setFile] = useState<{ readonly name: string; readonly snapshot: Snapshot }>();
  const [version, setVersion] = useState<Version>();
  const input = useRef<HTMLInputElement>(null);

  const foreign =
    chosen === 'file' ? file?.snapshot : others.find((open) => `document ${open.id}` === chosen)?.settled;
  const text = chosen === `version ${version?.time}` && version ? version.text : openedText;
  const own = useMemo(() => createSnapshot(syntax, text), [syntax, text]);

  const choose = (option: string): Promise<boolean> =>
    reporting('that version', async () => {
      const time = times.find((one) => `version ${one}` === option);
      if (time !== undefined) setVersion((await readVersions(entryOf(id).uid, time, time))[0]);
      setChosen(option);
    });

  const onFile = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const [picked] = target.files ?? [];
    target.value = '';
    if (!picked) return;
    void reporting(picked.name, async () => {
      const read = await readFile(picked);
      setFile({
        name: picked.name,
        snapshot: createSnapshot(await loadSyntax(syntaxOf(picked.name, read.text)), read.text),
      });
      setChosen('file');
    });
  };

  const picker = (
    <>
      <select
        className="input"
        aria-label="Compare with"
        value={chosen}
        onChange={({ target }) => void choose(target.value)}
      >
        <option value="opened">Since it was opened</option>
        {times.length > 0 && (
          <optgroup label="Earlier versions">
            {times.toReversed().map((time) => (
              <option key={time} value={`version ${time}`}>
                {dated.format(time)}
              </option>
            ))}
          </optgroup>
        )}
        {(others.length > 0 || file) && (
          <optgroup label="Other files">
            {others.map((open) => (
              <option key={open.id} value={`document ${open.id}`}>
                {open.name}
              </option>
            ))}
            {file && <option value="file">{file.name}</option>}
          </optgroup>
        )}
      </select>
      <button type="button" className="link" onClick={() => input.current?.click()}>
        Another file…
      </button>
      <input ref={input} type="file" aria-label="File to compare with" hidden onChange={onFile} />
    </>
  );
  return { baseline: foreign ?? own, isOwn: !foreign, picker };
}
