import { syntaxIds, syntaxKinds, type SyntaxId } from './syntax.ts';

/** The syntax that a file's extension names. Returns undefined for an unknown extension. */
export function syntaxByName(file: string): SyntaxId | undefined {
  const extension = /\.([^./\\]+)$/.exec(file)?.[1]?.toLowerCase() ?? '';
  return syntaxIds.find((id) => syntaxKinds[id].extensions.includes(extension));
}

/** Whether a file in a folder is worth reading: it has a known extension, or none. */
export function mayBeDocument(file: string): boolean {
  return syntaxByName(file) !== undefined || !/\.[^./\\]*$/.test(file);
}

export function withExtension(file: string, extension: string): string {
  return `${syntaxByName(file) || /\.txt$/i.test(file) ? file.replace(/\.[^.]+$/, '') : file}.${extension}`;
}
