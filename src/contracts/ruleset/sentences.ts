const bullet = /^\s*(?:[-*+•–]\s+|[•・]\s*|\d{1,3}[.)]\s+)(?:\[[ xX]\]\s+)?/;

/** The rules in typed or pasted text: one for each bullet with its wrapped lines, or else one for each line. */
export function sentencesIn(text: string): string[] {
  const sentences: string[] = [];
  let inBullet = false;
  const lines = text.split(/\r\n?|\n/);
  // Above bullets, a heading or a line such as "Rules:" only introduces them.
  const introduces = (line: string): boolean => !inBullet && !bullet.test(line) && /^#+ |:\W*$/.test(line);
  const hasBullets = lines.some((line) => bullet.test(line));
  for (const line of lines) {
    if (hasBullets && introduces(line)) continue;
    const words = line.replace(bullet, '').trim();
    const starts = bullet.test(line);
    if (inBullet && !starts && words !== '') sentences.push(`${sentences.pop()} ${words}`);
    else if (words !== '') sentences.push(words);
    inBullet = words !== '' && (starts || inBullet);
  }
  return sentences;
}
