import { createAjvValidator, createEditValueSelection, createJSONEditor } from 'vanilla-jsoneditor';
import ruleset from '../../../schemas/ruleset.schema.json';

// Its Ajv knows only an older dialect, in which this schema means the same.
const { $schema: _dialect, ...schema } = ruleset;
const editor = createJSONEditor({
  target: document.getElementById('editor'),
  props: { content: { json: {} }, validator: createAjvValidator({ schema, ajvOptions: { strict: false } }) },
});
const input = document.querySelector('input');

async function open([file]) {
  editor.set({ json: JSON.parse(await file.text()) });
  document.title = file.name;
}
input.addEventListener('change', () => void open(input.files));

Object.assign(window, {
  value: () => editor.get().json,
  /** Everything off the path stays collapsed, which is this editor at its fastest. */
  async edit(path) {
    await editor.scrollTo(path);
    editor.select(createEditValueSelection(path));
  },
});
