import { convert, type Conversion } from '../core/syntax/convert.ts';
import { currentTree } from '../core/document/snapshot.ts';
import { withExtension } from '../core/syntax/file-names.ts';
import { syntaxKinds, type Syntax, type SyntaxId } from '../core/syntax/syntax.ts';
import { locationIn, withSchemaLink, type OpenDocument } from './document.ts';
import { chooseContract, openDocument } from './documents.ts';
import { activeDocument, currentRegistry, updateDocument } from './store.ts';

export interface Converted extends Conversion {
  readonly name: string;
  readonly syntax: Syntax;
}

export async function convertDocument(open: OpenDocument, to: SyntaxId): Promise<Converted> {
  const parsed = currentTree(open.snapshot);
  if (!parsed) throw new Error('The text has a syntax error. Fix it in Source first.');
  const syntax = await currentRegistry().loadSyntax(to, open.contract);
  const name = withExtension(open.name, syntaxKinds[to].extensions[0] ?? to);
  return { ...convert(open.snapshot.syntax, parsed, locationIn(open), syntax), name, syntax };
}

/** The original stays open beside the copy, so whatever the conversion lost is still there. */
export function openConverted(
  { contract, schema, form }: OpenDocument,
  { name, text, syntax }: Converted,
): void {
  openDocument(
    name,
    { text, form: { encoding: 'utf-8', byteOrderMark: false, lineEnds: { usual: form.lineEnds.usual } } },
    syntax,
  );
  // The copy counts as a choice, since the YAML comment that named the schema may be lost.
  const link = schema && { ...schema, reference: undefined };
  if (link) updateDocument(activeDocument()?.id, (copy) => withSchemaLink(currentRegistry(), copy, link));
  else if (contract) chooseContract(contract);
}
