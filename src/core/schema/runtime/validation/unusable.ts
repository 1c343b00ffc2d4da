/** Thrown when a schema cannot be used. The message is a sentence that names the cause and its location. */
export class UnusableSchema extends Error {}
