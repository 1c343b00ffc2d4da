import { CircleHelp, Lock, PackageOpen, type LucideIcon } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { positionFinder } from '../../core/text/lines.ts';
import { toPointer } from '../../core/document/path.ts';
import type { Snapshot } from '../../core/document/snapshot.ts';
import { textOf } from '../../core/document/value.ts';
import { syntaxKinds } from '../../core/syntax/syntax.ts';
import { count, inSentence, shorten } from '../../core/text/format.ts';
import { openPastedText } from '../../platform/open-files.ts';
import { currentProblems } from '../../state/document.ts';
import { openEmbedded } from '../../state/documents.ts';
import { select } from '../../state/dispatch.ts';
import { jsonSchemaContract } from '../../state/own-schema/schema-contract.ts';
import { activeDocument, currentRegistry, showPane } from '../../state/store.ts';
import { partsFrom } from '../kit/lazy.ts';
import { useDocument, useSettledValue, useStudio } from '../kit/use-studio.ts';
import { FixButtons } from '../problems/FixButtons.tsx';
import { useKindOptions, type KindOption } from './ContractSelect.tsx';
import { screenOf } from './screen.ts';
import './banner.css';

const schemaBanner = partsFrom(() => import('./own-schema/SchemaBanners.tsx'));
const SchemaBanner = schemaBanner((parts) => parts.SchemaBanner);
const SchemaInUse = schemaBanner((parts) => parts.SchemaInUse);

/** Says that the text is broken, its contract is unknown, a schema is involved, or it is an edited export. */
export function Banner(): ReactNode {
  const broken = useDocument(({ settled }) => (settled.error ? settled : undefined));
  const contract = useDocument((open) => open.contract);
  const link = useDocument(({ schema }) => schema);
  if (broken) return <SyntaxErrorBanner snapshot={broken} />;
  if (link) return <SchemaInUse link={link} />;
  if (contract === jsonSchemaContract) return <SchemaBanner />;
  if (contract?.id === 'rule-file') return <HandEditsOffer />;
  return !contract && <UnknownKind />;
}

function HandEditsOffer(): ReactNode {
  const origins = useStudio(
    useShallow(({ documents }) => documents.filter((open) => screenOf(open).handEdits)),
  );
  const { handEdits } = screenOf(origins[0]);
  return handEdits && <handEdits.Banner origins={origins} />;
}

function UnknownKind(): ReactNode {
  const root = useSettledValue() ?? null;
  const kinds = useKindOptions();
  const embeddedOptions = currentRegistry().contracts.flatMap((contract) =>
    contract.embedded(root).map((embedded) => ({
      noun: inSentence(contract.title),
      value: toPointer(embedded.path),
      label: `Open ${shorten(embedded.label, 60)}`,
      choose: (): void => {
        const container = activeDocument();
        if (container) openEmbedded(container, embedded, contract);
      },
    })),
  );
  const reference = textOf(root, '$schema');
  const reason = reference
    ? `Its schema, ${shorten(reference, 80)}, is not open`
    : 'Its keys do not identify it';
  return embeddedOptions[0] ? (
    <ChoiceBanner name="Documents inside this file" icon={PackageOpen} options={embeddedOptions}>
      <strong>This file holds {count(embeddedOptions.length, embeddedOptions[0].noun)}.</strong> Each opens as
      a copy, to be checked and edited by itself. This file stays as it is, and is not checked.
    </ChoiceBanner>
  ) : (
    <ChoiceBanner name="Choose the kind of document" icon={CircleHelp} options={kinds}>
      <strong>What kind of document is this?</strong> {reason}, so it is not checked until you choose.
    </ChoiceBanner>
  );
}

interface ChoiceBannerProps {
  readonly name: string;
  readonly icon: LucideIcon;
  readonly options: readonly KindOption[];
  readonly children: ReactNode;
}

export function ChoiceBanner({ name, icon: Icon, options, children }: ChoiceBannerProps): ReactNode {
  return (
    <section className="banner" data-tone="info" aria-label={name}>
      <Icon aria-hidden />
      <div>
        <p>{children}</p>
        <div className="button-row">
          {options.map(({ value, label, choose }) => (
            <button key={value} type="button" className="button small" onClick={choose}>
              {label}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}

function SyntaxErrorBanner({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const { text, error, parsed, syntax } = snapshot;
  const path = useDocument(({ selection }) => selection.path);
  const { line } = useMemo(() => positionFinder(text)(error?.range.from ?? 0), [text, error]);
  const diagnostic = useDocument((open) => currentProblems(open)?.list[0]);
  const likely = useMemo(() => currentRegistry().syntaxByContent(text), [text]);
  const goToError = (): void => {
    showPane('source');
    select({ path, range: error?.range, focus: 'source' });
  };
  return (
    <section className="banner" data-tone="error" aria-label="Syntax error">
      <Lock aria-hidden />
      <div>
        <p>
          <strong>
            {parsed ? 'Showing the last good state, read-only.' : 'The text cannot be read yet.'}
          </strong>{' '}
          {error?.message}
        </p>
        <div className="button-row">
          <button type="button" className="button small" onClick={goToError}>
            Go to line {line}
          </button>
          {diagnostic && <FixButtons diagnostic={diagnostic} />}
          {likely !== syntax.id && likely !== 'json' && (
            <button type="button" className="button small" onClick={() => void openPastedText(text, 'copy')}>
              Open a copy as {syntaxKinds[likely].title}
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
