import { getSystemErrorMap } from 'node:util';
import { isObject } from '../core/document/value.ts';
import { capitalise, messageOf } from '../core/text/format.ts';

const reasons: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'Part of its path is a file, not a folder.',
  EEXIST: 'A file is in the way.',
  EISDIR: 'It is a folder.',
  EACCES: 'You do not have permission.',
  EPERM: 'You do not have permission.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your disk quota is used up.',
  EADDRINUSE: 'Another program is using it.',
};

/** Why a call to the operating system failed, as a sentence without Node's codes and paths. */
export function reasonFor(error: unknown): string {
  if (!isObject(error)) return messageOf(error);
  const [, description] = getSystemErrorMap().get(Number(error.errno)) ?? [];
  return reasons[String(error.code)] ?? (description ? `${capitalise(description)}.` : messageOf(error));
}
