/** The encoding by which tokens are counted. Other models' tokenizers give somewhat different counts. */
export const tokenizerName = 'o200k';

export type CountTokens = (text: string) => number;

/** The vocabulary is a megabyte, so it is loaded on first use. */
export async function loadTokenizer(): Promise<CountTokens> {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
  // Text such as "<|endoftext|>" is counted as the plain text that it is.
  const options = { disallowedSpecial: new Set<string>() };
  return (text) => countTokens(text, options);
}
