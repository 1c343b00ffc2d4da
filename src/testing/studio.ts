import { fromText } from '../core/file/codec.ts';
import { openDocument } from '../state/documents.ts';
import { activeDocument, studio } from '../state/store.ts';

/** Empties the store and opens one text in it. */
export function start(text) {
  studio.setState(studio.getInitialState());
  openDocument('test.json', fromText(typeof text === 'string' ? text : JSON.stringify(text, undefined, 2)));
}

export const currentText = () => activeDocument().snapshot.text;

export const currentValue = () => JSON.parse(currentText());

export const run = (commands, id, path) =>
  commands
    .find((command) => command.id === id)
    .effect({ document: activeDocument(), path, pane: undefined })();
