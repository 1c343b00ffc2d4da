import { editorOptions } from '../../../src/ui/source/appearance.ts';
import { monaco } from '../../../src/ui/source/monaco.ts';

// The floor: the product's own Monaco and options, with nothing listening.
const editor = monaco.editor.create(document.getElementById('editor'), { ...editorOptions(0), model: null });
const input = document.querySelector('input');

async function open([file]) {
  const text = await file.text();
  editor.getModel()?.dispose();
  editor.updateOptions(editorOptions(text.length));
  editor.setModel(
    monaco.editor.createModel(text, file.name.endsWith('.md') ? 'markdown' : file.name.split('.').at(-1)),
  );
  document.title = file.name;
}
input.addEventListener('change', () => void open(input.files));

Object.assign(window, {
  text: () => editor.getValue(),
  caretAfter(words) {
    const position = editor.getModel().getPositionAt(editor.getValue().indexOf(words) + words.length);
    editor.setPosition(position);
    editor.revealPositionInCenter(position);
    editor.focus();
  },
});
