import { detach, splice, spliceBetween, type Splice } from '../../document/splice.ts';

/** Changes the value of the string literal at `start`. Only what differs is written, so other escapes stay. */
export function retypeString(text: string, start: number, before: string, after: string): Splice {
  const changed = spliceBetween(before, after);
  const from = skipCharacters(text, start + 1, changed.from);
  const to = skipCharacters(text, from, changed.to - changed.from);
  return splice(from, to, detach(JSON.stringify(changed.insert).slice(1, -1)));
}

/** Steps over code units of the value, each of which is one character or one escape in the text. */
function skipCharacters(text: string, from: number, amount: number): number {
  let offset = from;
  for (let skipped = 0; skipped < amount; skipped += 1) {
    if (text[offset] === '\\') offset += text[offset + 1] === 'u' ? 6 : 2;
    else offset += 1;
  }
  return offset;
}
