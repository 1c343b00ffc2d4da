import { readFileSync } from 'node:fs';
import { customizeValidator } from '@rjsf/validator-ajv8';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'vite';
import type { Schema } from '../core/schema/schema.ts';
import { allShapes, compileShape } from '../core/schema/shape.ts';
import { isObject } from '../core/document/value.ts';

/** Answers `import validators from './x.schema.json?validators'` with code, so the page needs no `eval`. */
export function validatorsPlugin(): Plugin {
  return {
    name: 'validators',
    enforce: 'pre',
    async resolveId(source: string, importer: string | undefined): Promise<string | undefined> {
      const path = /^(.*)\?validators$/.exec(source)?.[1];
      const resolved = path && (await this.resolve(path, importer));
      // The id must not end in ".json", or the bundler would parse the generated code as JSON.
      return resolved ? `\0validators:${resolved.id}.js` : undefined;
    },
    load(id: string): string | undefined {
      const file = id.startsWith('\0') && /validators:(.*)\.js$/.exec(id)?.[1];
      if (!file) return undefined;
      this.addWatchFile(file);
      const schema: unknown = JSON.parse(readFileSync(file, 'utf8'));
      if (!isObject(schema)) throw new Error(`${file} is not a schema.`);
      return asModule(compileContract(schema));
    },
  };
}

function compileContract(schema: Schema): string {
  const { ajv } = customizeValidator({
    AjvClass: Ajv2020,
    // Ajv's own wording never reaches a user, so it is left out of the build.
    ajvOptionsOverrides: { code: { source: true }, messages: false, verbose: false },
  });
  ajv.addSchema(schema, 'contract');
  const branches = allShapes(compileShape(schema, {}))
    .flatMap(({ variants }) => variants.map(({ pointer }) => pointer))
    .filter(Boolean);
  return standalone(
    ajv,
    Object.fromEntries(['#', ...branches].map((pointer) => [pointer, `contract${pointer}`])),
  );
}

/** Ajv writes CommonJS, and calls `require` for its helpers even when asked for a module. */
function asModule(script: string): string {
  const helpers: string[] = [];
  const body = script.replace(
    /require\("([^"]+)"\)/g,
    (_call: string, name: string) => `commonJs(helper${helpers.push(name) - 1})`,
  );
  return [
    ...helpers.map((name, index) => `import * as helper${index} from '${name}.js';`),
    'const commonJs = (imported) => (imported.default?.__esModule ? imported.default : imported);',
    'const validators = {};',
    `(() => {${body.replace(/\bexports(?=[.[])/g, 'validators')}})();`,
    'export default validators;',
  ].join('\n');
}
