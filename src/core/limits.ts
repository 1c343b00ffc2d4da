/** The largest file that is read. */
export const maxBytes = 20 * 1024 * 1024;

/** The deepest nesting that is parsed. It bounds every recursion over a document. */
export const maxDepth = 200;

/** The most values that the aliases of one YAML text may stand for. A few lines could otherwise fill the memory. */
export const maxAliasedNodes = 100_000;
