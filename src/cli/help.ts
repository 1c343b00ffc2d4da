export function examples(...calls: readonly string[]): string {
  return `\nExample${calls.length > 1 ? 's' : ''}:\n${calls.map((call) => `  contract-studio ${call}`.trimEnd()).join('\n')}`;
}
