import { fromText } from '../core/file/codec.ts';
import { yaml } from '../core/syntax/yaml/syntax.ts';
import { openDocument } from '../state/documents.ts';
import { currentNotices } from '../state/notices.ts';
import { studio } from '../state/store.ts';

/** Empties the store and opens one YAML text in it. */
export function startYaml(text) {
  studio.setState({ ...studio.getInitialState(), question: undefined });
  openDocument('test.yaml', fromText(text), yaml);
}

export const notices = () => currentNotices(studio.getState());

export const question = () => studio.getState().question;

/** Gives the answer whose label starts with `label` to the question that is being asked. */
export function answer(label) {
  const { answers } = question();
  studio.setState({ question: undefined });
  answers.find((one) => one.label.startsWith(label)).run();
}
