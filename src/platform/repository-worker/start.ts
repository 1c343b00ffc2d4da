import type { Diagnostic } from '../../core/contract/diagnostic.ts';
import { messageOf } from '../../core/text/format.ts';
import { studio } from '../../state/store.ts';
import { reportFailure } from '../report-failure.ts';

// The part that is in the first script. The rest loads with the first repository.

export interface CheckResult {
  readonly diagnostics: readonly Diagnostic[];
  /** Why the diagnostics are incomplete. */
  readonly failure?: string;
}

/** Adds the repository's findings to those that a file has by itself. */
export async function withRepositoryFindings(path: string, own: readonly Diagnostic[]): Promise<CheckResult> {
  try {
    if (!studio.getState().repository?.listing) throw new Error('Its files have not been listed yet.');
    return { diagnostics: await (await import('./client.ts')).diagnosticsFor(path, own) };
  } catch (error) {
    return { diagnostics: own, failure: `It was not checked against the repository. ${messageOf(error)}` };
  }
}

/** Gives each repository that is opened a worker. Call it once. */
export function watchRepositories(): void {
  studio.subscribe(({ repository }, before) => {
    if (!repository || repository.session === before.repository?.session) return;
    void reportFailure(`check ${repository.name}`, async () =>
      (await import('./client.ts')).followRepository(),
    );
  });
}
