import { contracts } from '../contracts/index.ts';
import type { Template } from '../core/contract.ts';
import { decodeFile, fromText, refuseOversize } from '../core/file/encoding.ts';
import { messageOf } from '../core/wording.ts';
import { openDocument } from '../state/documents.ts';
import { notify } from '../state/notices.ts';
import { activeDocument } from '../state/store.ts';

/** Opens each file that can be read, and says why for each that cannot. */
export async function openFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    await reporting(file.name, async () => {
      refuseOversize(file.size);
      openDocument(file.name, decodeFile(new Uint8Array(await file.arrayBuffer())));
    });
  }
}

export async function openPastedText(text: string): Promise<void> {
  await reporting('the pasted text', () => {
    refuseOversize(text.length);
    openDocument('pasted.json', fromText(text));
  });
}

export async function openTemplate(template: Template, unless: () => boolean = () => false): Promise<void> {
  await reporting(template.file, async () => {
    const response = await fetch(`examples/${template.file}`);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const text = await response.text();
    if (!unless()) openDocument(template.file, fromText(text));
  });
}

/** The worked example of the first contract, unless the user is quicker to open a file. */
export async function openFirstExample(): Promise<void> {
  const template = contracts[0]?.templates.at(-1);
  if (template) await openTemplate(template, () => activeDocument() !== undefined);
}

async function reporting(name: string, open: () => Promise<void> | void): Promise<void> {
  try {
    await open();
  } catch (error) {
    notify('error', `Could not open ${name}. ${messageOf(error)}`);
  }
}
