import { Check, CircleHelp } from 'lucide-react';
import { Suspense, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { countOf, severities, worstOf, type Tally } from '../../core/contract/diagnostic.ts';
import { count } from '../../core/text/format.ts';
import { countInWorker, hasCounted, watchCounter } from '../../platform/counter.ts';
import { checkStatus, effectiveContract } from '../../state/document.ts';
import { showPane } from '../../state/store.ts';
import { lazy } from '../kit/lazy.ts';
import { severityIcons } from '../kit/ProblemMark.tsx';
import { useDocument, useSettledValue } from '../kit/use-studio.ts';
import { ContractSelect } from './ContractSelect.tsx';
import { countedText } from './counted-text.ts';
import { DocumentMenu } from './DocumentMenu.tsx';
import { screenOf } from './screen.ts';
import { StorageStatus } from './StorageStatus.tsx';
import './status-bar.css';

const HeadStatus = lazy(() => import('../changes/HeadStatus.tsx'));

export function StatusBar(): ReactNode {
  const status = useDocument(checkStatus);
  const counts = useDocument(({ problems }) => problems?.counts);
  const encoding = useDocument(({ form }) => form.encoding);
  const contract = useDocument(effectiveContract);
  const { countsTokens } = useDocument(screenOf);
  const hasOrigin = useDocument(({ origin }) => origin !== undefined);
  const value = useSettledValue();
  // The tokenizer is large, so the count is shown only once a preview has loaded it.
  const previewed = useSyncExternalStore(watchCounter, hasCounted);
  return (
    <footer className="status-bar">
      <div role="status" aria-label="Check" aria-busy={status === 'checking'}>
        <button type="button" className="status-check" onClick={() => showPane('problems')}>
          {status === 'checking' && <span>Checking…</span>}
          {status === 'not-checked' && (
            <span data-tone="warning">
              <CircleHelp aria-hidden /> Not checked
            </span>
          )}
          {status === 'checked' && counts && <Counts counts={counts} />}
        </button>
      </div>
      <span className="when-wide">
        {value !== undefined && contract.summary(value)}
        {(previewed || countsTokens) && <Tokens />}
      </span>
      <span className="spacer" />
      {encoding === 'windows-1252' && (
        <span title="This file is not UTF-8, so its encoding was guessed.">Windows-1252</span>
      )}
      {hasOrigin && (
        <ErrorBoundary fallback={null}>
          <Suspense>
            <HeadStatus />
          </Suspense>
        </ErrorBoundary>
      )}
      <StorageStatus />
      <DocumentMenu />
      <ContractSelect />
    </footer>
  );
}

function Tokens(): ReactNode {
  const { preview } = useDocument(effectiveContract);
  const parsed = useDocument(({ settled }) => settled.parsed);
  const [tokens, setTokens] = useState<number>();
  useEffect(() => {
    const request = new AbortController();
    void countedText(preview, parsed)
      .then(
        (text) => (text === undefined ? undefined : countInWorker([text], request.signal)),
        () => undefined,
      )
      .then((counts) => request.signal.aborted || setTokens(counts?.[0]));
    return () => request.abort();
  }, [preview, parsed]);
  return tokens !== undefined && ` · ${count(tokens, 'token')}`;
}

function Counts({ counts }: { readonly counts: Tally }): ReactNode {
  if (!worstOf(counts)) {
    return (
      <span data-tone="good">
        <Check aria-hidden /> No problems
      </span>
    );
  }
  return severities
    .filter((severity) => severity === 'error' || counts[severity] > 0)
    .map((severity) => {
      const Icon = severityIcons[severity];
      return (
        <span key={severity} data-tone={counts[severity] > 0 ? severity : 'plain'}>
          {counts[severity] > 0 && <Icon aria-hidden />} {countOf(severity, counts[severity])}{' '}
        </span>
      );
    });
}
