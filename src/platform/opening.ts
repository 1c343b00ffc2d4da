import { contracts } from '../contracts/index.ts';
import { loadSyntax, syntaxByContent, syntaxOf } from '../contracts/syntaxes.ts';
import type { Template } from '../core/contract.ts';
import { decodeFile, fromText, refuseOversize, type FileText } from '../core/file/encoding.ts';
import { syntaxKinds } from '../core/syntax.ts';
import { messageOf } from '../core/wording.ts';
import { openDocument } from '../state/documents.ts';
import { notify } from '../state/notices.ts';
import { activeDocument } from '../state/store.ts';

async function openText(name: string, file: FileText): Promise<void> {
  openDocument(name, file, await loadSyntax(syntaxOf(name, file.text)));
}

/** Opens each file that can be read, and says why for each that cannot. */
export async function openFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    await reporting(file.name, async () => {
      refuseOversize(file.size);
      await openText(file.name, decodeFile(new Uint8Array(await file.arrayBuffer())));
    });
  }
}

export async function openPastedText(text: string, name: string = 'pasted'): Promise<void> {
  await reporting('the pasted text', async () => {
    refuseOversize(text.length);
    await openText(`${name}.${syntaxKinds[syntaxByContent(text)].extensions[0]}`, fromText(text));
  });
}

export async function openTemplate(template: Template, unless: () => boolean = () => false): Promise<void> {
  await reporting(template.file, async () => {
    const response = await fetch(`examples/${template.file}`);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const text = await response.text();
    if (!unless()) await openText(template.file, fromText(text));
  });
}

/** The worked example of the first contract, unless the user is quicker to open a file. */
export async function openFirstExample(): Promise<void> {
  const template = contracts[0]?.templates.at(-1);
  if (template) await openTemplate(template, () => activeDocument() !== undefined);
}

async function reporting(name: string, open: () => Promise<void>): Promise<void> {
  try {
    await open();
  } catch (error) {
    notify('error', `Could not open ${name}. ${messageOf(error)}`);
  }
}
