export const exitCodes = { fine: 0, documentErrors: 1, wrongCall: 2 } as const;

/** A call that cannot be carried out. The message is for the user. */
export class CallError extends Error {}
