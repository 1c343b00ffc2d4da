import { isObject } from '../core/document/value.ts';
import { messageOf } from '../core/text/format.ts';

/** By the name of a DOMException from the file APIs. */
const fileErrors: Readonly<Record<string, string>> = {
  NotFoundError: 'It has been moved or deleted.',
  NotReadableError: 'It changed on disk while it was being read, or is locked.',
  NotAllowedError: 'The browser did not get permission.',
  SecurityError: 'The browser does not allow this page to use it.',
  NoModificationAllowedError: 'It is read-only, or another program has locked it.',
  InvalidStateError: 'It changed on disk in the meantime. Try again.',
  QuotaExceededError: 'There is not enough free space.',
};

/** Whether a request for a script, a style sheet or an example failed. Each browser words that its own way. */
export function isLoadError(error: unknown): boolean {
  return /^(?:Failed to fetch|Load failed|NetworkError|Unable to preload|Importing a module script|error loading dynamically)/.test(
    messageOf(error),
  );
}

/** An error as a sentence for the user. The editor's own errors are worded that way already. */
export function describeError(error: unknown): string {
  if (isLoadError(error)) return 'Part of the editor could not be loaded. Check the connection, or reload.';
  return (error instanceof DOMException ? fileErrors[error.name] : undefined) ?? messageOf(error);
}

export function describeStorageError(error: unknown): string {
  return isObject(error) && error.name === 'QuotaExceededError'
    ? 'The browser’s storage is full.'
    : 'The browser’s storage is blocked or not responding.';
}
