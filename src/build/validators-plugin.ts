import { readFileSync } from 'node:fs';
import { customizeValidator } from '@rjsf/validator-ajv8';
import { compileSchemaValidatorsCode } from '@rjsf/validator-ajv8/compileSchemaValidators';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'vite';
import { formSchemaOf } from '../core/schema/form-schema.ts';
import type { Schema } from '../core/schema/schema.ts';
import { allShapes, compileShape } from '../core/schema/shape.ts';
import { isObject } from '../core/document/value.ts';

const compilers: Readonly<Record<string, (schema: Schema) => string[]>> = {
  validators: compileContract,
  forms: compileForms,
};

/** Answers `import validators from './x.schema.json?validators'`, or `?forms`, with code, so the page needs no `eval`. */
export function validatorsPlugin(): Plugin {
  return {
    name: 'validators',
    enforce: 'pre',
    async resolveId(source: string, importer: string | undefined): Promise<string | undefined> {
      const [, path, kind] = /^(.*)\?(validators|forms)$/.exec(source) ?? [];
      const resolved = path && (await this.resolve(path, importer));
      // The id must not end in ".json", or the bundler would parse the generated code as JSON.
      return resolved ? `\0${kind}:${resolved.id}.js` : undefined;
    },
    load(id: string): string | undefined {
      const [, kind = '', file = ''] = (id.startsWith('\0') && /(\w+):(.*)\.js$/.exec(id)) || [];
      const compile = compilers[kind];
      if (!compile) return undefined;
      this.addWatchFile(file);
      const schema: unknown = JSON.parse(readFileSync(file, 'utf8'));
      if (!isObject(schema)) throw new Error(`${file} is not a schema.`);
      return asModule(compile(schema));
    },
  };
}

// Ajv's own wording never reaches a user, so it is left out of the build.
const wordless = { messages: false, verbose: false };

function compileContract(schema: Schema): string[] {
  const { ajv } = customizeValidator({
    AjvClass: Ajv2020,
    ajvOptionsOverrides: { code: { source: true }, ...wordless },
  });
  ajv.addSchema(schema, 'contract');
  const branches = allShapes(compileShape(schema, {}))
    .flatMap(({ variants }) => variants.map(({ pointer }) => pointer))
    .filter(Boolean);
  return [
    standalone(ajv, Object.fromEntries(['#', ...branches].map((pointer) => [pointer, `contract${pointer}`]))),
  ];
}

function compileForms(schema: Schema): string[] {
  const forms = allShapes(compileShape(schema, {}))
    .filter(({ properties }) => properties.size > 0)
    .map(formSchemaOf);
  return forms.map((form) =>
    compileSchemaValidatorsCode(form, { ajvOptionsOverrides: { ...wordless, allErrors: false } }),
  );
}

/** Ajv writes CommonJS, and calls `require` for its helpers even when asked for a module. */
function asModule(scripts: readonly string[]): string {
  const helpers: string[] = [];
  const blocks = scripts.map((script) => {
    const body = script.replace(
      /require\("([^"]+)"\)/g,
      (_call: string, name: string) => `commonJs(helper${helpers.push(name) - 1})`,
    );
    return `(() => {${body}})();`;
  });
  return [
    ...helpers.map((name, index) => `import * as helper${index} from '${name}.js';`),
    'const commonJs = (imported) => (imported.default?.__esModule ? imported.default : imported);',
    'const validators = {};',
    ...blocks.map((block) => block.replace(/\bexports(?=[.[])/g, 'validators')),
    'export default validators;',
  ].join('\n');
}
