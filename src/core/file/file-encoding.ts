import type { LineEnds } from './line-ends.ts';

export const encodings = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'] as const;
export type Encoding = (typeof encodings)[number];

/** How a file stores its text. The editor holds LF text, and this puts the rest back on the way out. */
export interface FileEncoding {
  readonly encoding: Encoding;
  readonly byteOrderMark: boolean;
  readonly lineEnds: LineEnds;
}

/** What a check needs to know of a file, besides its text. */
export interface StoredAs extends Omit<FileEncoding, 'lineEnds'> {
  readonly name: string | undefined;
  readonly hasLoneCr: boolean;
}

export function storedAs(name: string | undefined, { lineEnds, ...form }: FileEncoding): StoredAs {
  return { ...form, name, hasLoneCr: /\r(?!\n)/.test(lineEnds.mixed ?? lineEnds.usual) };
}
