export const exitCodes = { success: 0, documentErrors: 1, failure: 2 } as const;

export const exitCodeHelp =
  'It exits with 0 on success, 1 when a document has errors, and 2 for invalid arguments, an unreadable file or an unusable schema.';

/** A command that cannot be run as given. The message is for the user. */
export class CallError extends Error {}
