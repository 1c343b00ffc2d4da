/** How many leading characters identify a secret in a message that may have truncated it. */
const prefixLength = 9;

/** Returns a function that removes secrets from a message, since any check's message may quote a value. */
export function secretScrubber(secrets: readonly string[]): (message: string) => string {
  if (secrets.length === 0) return (message) => message;
  // A fix may have reformatted the secret, so case and separators are ignored, and the rest of the quotation is
  // removed.
  const fold = (text: string): string => text.replace(/[^a-z\d]/gi, '.').toLowerCase();
  const prefixes = new Set(secrets.map((secret) => fold(secret.slice(0, prefixLength))));
  const lengths = [...new Set([...prefixes].map(({ length }) => length))].filter((length) => length > 0);
  return (message) => {
    const folded = fold(message);
    let [kept, from] = ['', 0];
    for (let at = 0; at < message.length; at += 1) {
      const length = lengths.find((size) => prefixes.has(folded.slice(at, at + size)));
      if (at < from || length === undefined) continue;
      const [rest = ''] = /^[^"]*(?=")|^\S*/.exec(message.slice(at + length)) ?? [];
      [kept, from] = [`${kept}${message.slice(from, at)}…`, at + length + rest.length];
    }
    return kept + message.slice(from);
  };
}
