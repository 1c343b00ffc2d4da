import type { Block } from './blocks.ts';
import { carryLabelled, carryRule, labelledMember } from './fields.ts';
import { detach, rename, titleOf } from './parts.ts';
import { proseOf, type SourceMap } from './source-map.ts';
import { carryWords, replacePassage, textsIn, withMarker } from './texts.ts';

/** Makes the edit from `old` to `now` in the rule, title, field or passage that `old` was written from. */
export function carryChange(map: SourceMap, old: Block, now: Block): void {
  const part = map.parts.get(old);
  const member = labelledMember(old);
  if (part?.kind === 'rule') carryRule(part, old, now);
  else if (old.kind === 'heading') {
    if (!part || (part === map.root && old.level > 1)) return;
    const title = titleOf(part);
    // What only repeats the title follows it.
    const repeats = map.partsIn(old).filter((inner) => inner === part || titleOf(inner) === title);
    const number = title.endsWith(old.text) ? title.slice(0, -old.text.length) : '';
    for (const one of repeats) rename(one, number + now.key);
  } else if (member && !map.passageOf(old)) {
    const same = labelledMember(now) === member;
    carryLabelled(map.partsIn(old.section), member, old, same ? now : undefined);
    const other = same ? undefined : labelledMember(now);
    if (other) carryLabelled(map.partsIn(old.section), other, undefined, now);
  } else {
    const passage = map.passageOf(old);
    if (passage) replacePassage(passage, withMarker(passage.marker, proseOf(now)));
    else carryWords(map.partsIn(old.section).flatMap(textsIn), old.text, now.text);
  }
}

/** Removes the rule, passage or field that a block under `section` was written from. */
export function carryRemoval(map: SourceMap, block: Block, section: Block | undefined): void {
  const rule = map.parts.get(block);
  const passage = rule ? undefined : map.passageOf(block, section);
  const member = labelledMember(block);
  if (rule) detach(rule);
  else if (passage) replacePassage(passage, '');
  else if (member) carryLabelled(map.partsIn(section), member, block);
}
