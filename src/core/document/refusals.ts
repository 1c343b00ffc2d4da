import { Refusal } from './edit.ts';
import { toPointer, type Path } from './path.ts';
import { quote } from '../text/format.ts';

/** The errors for invalid edits, shared by all syntaxes. */
export const refusals = {
  nothingAt: (path: Path) => new Refusal(`The document has nothing at ${quote(toPointer(path))}.`),
  noRoomAt: (path: Path) => new Refusal(`Nothing can be added at ${quote(toPointer(path))}.`),
  nameInUse: (name: string) => new Refusal(`${quote(name)} is already in use here.`),
  intoItself: () => new Refusal('Nothing can be moved into itself.'),
  wholeDocument: () => new Refusal('The whole document cannot be removed, renamed or moved.'),
} as const;
