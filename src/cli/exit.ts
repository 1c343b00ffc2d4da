export const exitCodes = { fine: 0, documentErrors: 1, wrongCall: 2 } as const;

export const exitCodeHelp =
  'It exits with 0 when all is well, 1 when a document has errors, and 2 for a wrong call, an unreadable file or an unusable schema.';

/** A call that cannot be carried out. The message is for the user. */
export class CallError extends Error {}
