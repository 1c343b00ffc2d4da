import { dictatedVariant, type Place } from '../../core/schema/place.ts';
import type { Shape } from '../../core/schema/shape.ts';
import { convert, starterOf } from '../../core/schema/starter.ts';
import { isObject } from '../../core/value.ts';
import { inSentence } from '../../core/wording.ts';
import type { Command } from '../../state/commands.ts';
import { placeIn } from '../../state/document.ts';
import { putValue } from '../../state/editing.ts';
import { notifyOfRevision } from '../../state/notices.ts';

/** A command for each other branch of a union, unless the value's siblings decide the branch. */
export function kindCommands({ declared, shape, parent }: Place): Command[] {
  if (dictatedVariant(declared, parent?.value)) return [];
  return declared.variants
    .filter((variant) => variant !== shape)
    .map((variant) => ({
      id: `kind:${variant.title}`,
      label: variant.hint.action ?? `Change to ${inSentence(variant.title)}`,
      effect: ({ document, path }) =>
        document && !document.snapshot.error ? () => changeKind(placeIn(document, path), variant) : undefined,
    }));
}

function changeKind({ path, value }: Place, variant: Shape): void {
  const kept = value === undefined ? undefined : convert(value, variant);
  // From `{ "type": "number", "default": 1 }`, the short form can still keep "number".
  const part = isObject(value)
    ? Object.values(value).find((member) => variant.choices.includes(member))
    : undefined;
  if (!putValue(path, kept ?? part ?? starterOf(variant), { select: { path, focus: 'form' } })) return;
  const hadContent =
    typeof value === 'object' ? Object.keys(value ?? {}).length > Number(part !== undefined) : Boolean(value);
  if (kept === undefined && hadContent)
    notifyOfRevision('loss', 'warning', 'The old value does not fit the new kind. Undo brings it back.');
}
