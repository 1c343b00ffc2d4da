// The build puts this module in the place of those that secretlint imports.

/** For `@secretlint/profiler`, which keeps every mark of every run and searches them all for each new one. */
export const secretLintProfiler = { mark: (): void => undefined };

/** For `node:path` and `node:fs`, which a browser lacks. Only rules about key files on disk use them. */
export default { basename: (path: string): string => path };
