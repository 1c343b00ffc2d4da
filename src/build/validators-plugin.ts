import { readFileSync } from 'node:fs';
import { customizeValidator } from '@rjsf/validator-ajv8';
import { compileSchemaValidatorsCode } from '@rjsf/validator-ajv8/compileSchemaValidators';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'vite';
import { formSchemaOf } from '../core/schema/form-schema.ts';
import type { Schema } from '../core/schema/schema.ts';
import { allShapes, compileShape } from '../core/schema/shape.ts';
import { isObject } from '../core/value.ts';

const suffix = '?validators';
// The id must not end in ".json", or the bundler would parse the generated code as JSON.
const prefix = '\0validators:';

/** Answers `import validators from './x.schema.json?validators'` with code, so the page needs no `eval`. */
export function validatorsPlugin(): Plugin {
  return {
    name: 'validators',
    enforce: 'pre',
    async resolveId(source: string, importer: string | undefined): Promise<string | undefined> {
      if (!source.endsWith(suffix)) return undefined;
      const resolved = await this.resolve(source.slice(0, -suffix.length), importer);
      return resolved ? `${prefix}${resolved.id}.js` : undefined;
    },
    load(id: string): string | undefined {
      if (!id.startsWith(prefix)) return undefined;
      const file = id.slice(prefix.length, -'.js'.length);
      this.addWatchFile(file);
      const schema: unknown = JSON.parse(readFileSync(file, 'utf8'));
      if (!isObject(schema)) throw new Error(`${file} is not a schema.`);
      return asModule(compile(schema));
    },
  };
}

function compile(schema: Schema): string[] {
  const shapes = allShapes(compileShape(schema, {}));
  const { ajv } = customizeValidator({
    AjvClass: Ajv2020,
    // Ajv's own wording never reaches a user, so it is left out of the build.
    ajvOptionsOverrides: { code: { source: true }, messages: false, verbose: false },
  });
  ajv.addSchema(schema, 'contract');
  const branches = shapes.flatMap(({ variants }) => variants.map(({ pointer }) => pointer)).filter(Boolean);
  const references = Object.fromEntries(['#', ...branches].map((pointer) => [pointer, `contract${pointer}`]));
  const forms = shapes.filter(({ properties }) => properties.size > 0).map(formSchemaOf);
  const formOptions = { ajvOptionsOverrides: { verbose: false } };
  return [
    standalone(ajv, references),
    ...forms.map((form) => compileSchemaValidatorsCode(form, formOptions)),
  ];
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
