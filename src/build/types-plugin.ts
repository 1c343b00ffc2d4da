import { readdirSync, readFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';
import type { Plugin } from 'vite';
import { isObject } from '../core/document/value.ts';

/** Conditions and sizes have no plain form as types, and the title of a field would become a type of its own. */
const leftOut: ReadonlySet<string> = new Set(['title', '$id', 'if', 'then', 'else', 'allOf', 'minItems']);

function forTypes(key: string, value: unknown): unknown {
  // A property that is itself named "title" has a schema for its value, and must stay.
  if (leftOut.has(key) && !(key === 'title' && isObject(value))) return undefined;
  // The generator would take a schema that allows anything for an object.
  const allowsAnything =
    isObject(value) &&
    typeof value.description === 'string' &&
    Object.keys(value).every((name) => name === 'description' || name === 'examples');
  return allowsAnything ? { ...value, tsType: 'unknown' } : value;
}

/** A namespace keeps the types of a document's parts out of the library's surface. */
async function typesFor(file: string): Promise<string> {
  const text = readFileSync(`schemas/${file}`, 'utf8');
  const titled: unknown = JSON.parse(text);
  const bare: unknown = JSON.parse(text, forTypes);
  if (!isObject(titled) || !isObject(bare)) throw new Error(`${file} is not a schema.`);
  const name = String(titled.title).replace(/(?:^| )(\w)/g, (_word: string, first: string) =>
    first.toUpperCase(),
  );
  const types = await compile(bare, 'Root', { bannerComment: '', strictIndexSignatures: true });
  return `declare namespace ${name}Parts {\n${types}}\n\n/** ${String(titled.description)} */\nexport type ${name} = ${name}Parts.Root;\n`;
}

/** Writes the library's declarations: its functions, and a type for each schema. */
export function typesPlugin(): Plugin {
  return {
    name: 'types',
    async generateBundle(): Promise<void> {
      const documents = await Promise.all(readdirSync('schemas').map(typesFor));
      const source = [readFileSync('src/library/api.d.ts', 'utf8'), ...documents, 'export {};\n'].join('\n');
      this.emitFile({ type: 'asset', fileName: 'library.d.ts', source });
    },
  };
}
