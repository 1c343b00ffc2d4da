import type { Plugin } from 'vite';

const rjsf = '/@rjsf/core/lib/components/';

/** The code that replaces a module, by the end of its path. */
const stubs: Readonly<Record<string, string>> = {
  [`${rjsf}widgets/index.js`]: 'export default () => ({});',
  [`${rjsf}fields/index.js`]: `import ObjectField from './ObjectField.js';
    import SchemaField from './SchemaField.js';
    export default () => ({ ObjectField, SchemaField });`,
  '/@rjsf/utils/lib/schema/shallowAllOfMerge.js': `export default () => { throw new Error('A form’s schema must be flat.'); };`,
  '\0@radix-ui/react-dialog': 'export const Root = null, Portal = null, Overlay = null, Content = null;',
  '\0fast-uri': 'export default {};',
  '\0markdown-to-jsx':
    'const Plain = ({ children }) => children; export { Plain as Markdown, Plain as default };',
};

/**
 * RJSF brings every stock widget and field, a Markdown renderer, and code for `$ref` and `allOf`. Our forms give it
 * flat schemas and controls of their own, so none of that would run, and core/schema/runtime passes its own
 * merger for `allOf`. cmdk's dialog is also unused, because we use the browser's.
 */
export function leanFormsPlugin(): Plugin {
  return {
    name: 'lean-forms',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source, importer) => {
      const library = /^(?:@[^/]+\/)?[^/]+/.exec(source)?.[0];
      return /\/(?:@rjsf|cmdk)\//.test(importer ?? '') && `\0${library}` in stubs
        ? `\0${library}`
        : undefined;
    },
    load: (id) => Object.entries(stubs).find(([end]) => id.endsWith(end))?.[1],
  };
}
