const bullet = /^\s*(?:[-*+•–]\s+|[•・]\s*|\d{1,3}[.)]\s+)(?:\[[ xX]\]\s+)?/;

/** The rules in typed or pasted text: one for each bullet with its wrapped lines, or else one for each line. */
export function sentencesIn(text: string): string[] {
  const sentences: string[] = [];
  let inBullet = false;
  for (const line of text.split(/\r\n?|\n/)) {
    const words = line.replace(bullet, '').trim();
    const starts = bullet.test(line);
    if (inBullet && !starts && words !== '') sentences.push(`${sentences.pop()} ${words}`);
    else if (words !== '') sentences.push(words);
    inBullet = words !== '' && (starts || inBullet);
  }
  return sentences;
}
