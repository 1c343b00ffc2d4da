import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalog } from '../../contracts/catalog/index.ts';
import { Refusal } from '../../core/document/edit.ts';
import { hasAliases, nodeAt } from '../../core/document/tree.ts';
import { notices, startYaml } from '../../testing/catalog-studio.ts';
import { randomCatalog } from '../../testing/catalogs.ts';
import { diagnose } from '../../testing/documents.ts';
import { currentText } from '../../testing/studio.ts';
import { dispatch, undo } from '../dispatch.ts';
import { duplicateEntry, positionOf, removeEntry, reorderEntry } from '../entries.ts';
import { activeDocument, studio } from '../store.ts';
import { removeDefault, renameEnumValue } from './parameters.ts';
import { retypeDecision, retypeParameter } from './change-type.ts';

const flat = (value) => (value instanceof Map ? [...value].flat().map(flat).join(' ') : String(value));
const wordIn = (wording) => /w\d+w/.exec(flat(wording))[0];
const referencesIn = (wording) => [...flat(wording).matchAll(/\$\{params\.(\w+)\}/g)].map(([, name]) => name);
/** A parameter is renamed by adding to its name. */
const stemOf = (name) => /^p\d+p/.exec(name)?.[0] ?? name;

/** What each decision means, read by the `yaml` package alone, with maps in the order of the file. */
function meaningOf(text) {
  const decisions = [...parse(text, { mapAsMap: true }).get('decisions')].map(([id, decision]) => {
    // A short level becomes a label, so an answer's word may be in its key.
    const answers = [...decision.get('criteria').entries()].map(([key, wording]) => [
      key,
      `${key} ${flat(wording)}`,
    ]);
    const parameters = [...decision.get('parameters')].map(([name, declared]) => ({
      name,
      ...(typeof declared === 'string' ? { type: declared } : Object.fromEntries(declared)),
    }));
    const wordings = [
      ['instructions', decision.get('instructions')],
      ...answers.map(([, wording]) => [wordIn(wording), wording]),
    ];
    const meaning = {
      type: decision.get('type'),
      keys: answers.map(([key]) => (decision.get('type') === 'score' ? key : String(key))),
      words: answers.map(([, wording]) => wordIn(wording)),
      fallback: wordIn(answers.find(([key]) => String(key) === String(decision.get('fallback')))[1]),
      references: Object.fromEntries(
        wordings.map(([word, wording]) => [word, referencesIn(wording).map(stemOf)]),
      ),
      parameters,
    };
    return [id, meaning];
  });
  return Object.fromEntries(decisions);
}

/** One thing that the form can do to a decision, as [its name, how to do it]. */
function randomAction(random, id, { type, keys, parameters }) {
  const pick = (options) => options[random(options.length)];
  const parameter = pick(parameters);
  const decision = ['decisions', id];
  const answer = [...decision, 'criteria', pick(keys)];
  const declared = [...decision, 'parameters', parameter?.name];
  const value = random(parameter?.values?.length || 1);
  const rename = (path, name) => dispatch({ changes: [{ op: 'rename', path, name }] });
  const remove = (path) => removeEntry(activeDocument(), path, 'form');
  const move = (path) => {
    const position = positionOf(activeDocument(), path);
    reorderEntry(position, random(position.siblings.length + 1));
  };
  const renameValue = () => {
    const edit = renameEnumValue(declared, value, `v${random(1000)}`);
    if (edit instanceof Refusal) throw edit;
    dispatch({ changes: [edit] });
  };
  const retype = () =>
    retypeDecision(decision, pick(['choice', 'score', 'noul'].filter((other) => other !== type)));
  const types = ['string', 'number', 'json', ...(parameter?.default === undefined ? [] : ['enum'])];
  const actions = [
    ['retype', true, retype],
    ['retype', true, retype],
    ['rename label', type === 'choice', () => rename(answer, String(100 + random(900)))],
    ['move answer', type !== 'noul', () => move(answer)],
    ['remove answer', type !== 'noul', () => remove(answer)],
    ['duplicate parameter', parameter, () => duplicateEntry(positionOf(activeDocument(), declared), 'form')],
    [
      'rename parameter',
      parameter,
      () => rename(declared, random(8) ? `${parameter.name}x` : 'instructions'),
    ],
    [
      'retype parameter',
      parameter,
      () => retypeParameter(declared, pick(types.filter((other) => other !== parameter.type))),
    ],
    ['move parameter', parameter, () => move(declared)],
    ['remove parameter', parameter, () => remove(declared)],
    ['remove default', parameter?.default !== undefined, () => removeDefault(declared)],
    ['rename value', parameter?.values, renameValue],
    [
      'remove value',
      parameter?.values,
      () => dispatch({ changes: [{ op: 'remove', path: [...declared, 'values', value] }] }),
    ],
  ];
  const [name, , run] = pick(actions.filter(([, isAvailable]) => isAvailable));
  return [name, run];
}

/** Answers each question at random, and returns the questions. Nothing may change before the last answer. */
function answerQuestions(random, before) {
  const asked = [];
  for (let { question } = studio.getState(); question; { question } = studio.getState()) {
    expect(currentText()).toBe(before);
    expect(asked).not.toContain(question.message);
    asked.push(question.message);
    studio.setState({ question: undefined });
    question.answers[random(question.answers.length)].run();
  }
  return asked.join('\n');
}

/** The parts of a decision's meaning that the action, and the answers to its questions, must leave alone. */
function protectedMeaning(action, asked, old, now) {
  const keepsAnswers = action !== 'remove answer' && (old.type === 'noul' || now.type !== 'noul');
  const keepsOrder = action !== 'move answer' && ![old.type, now.type].includes('noul');
  const keepsDefaults = !/parameter|default/.test(action) && !asked.includes('is the default');
  const defaultOf = ({ values, default: value }) =>
    action === 'rename value' ? values?.indexOf(value) : value;
  return ({ fallback, words, references, parameters }) => ({
    fallback: !/is the fallback|The fallback,/.test(asked) && fallback,
    answers: keepsAnswers && words.toSorted(),
    order: keepsOrder && words.filter((word) => now.words.includes(word)),
    references:
      !asked.includes('the references') && ['instructions', ...now.words].map((word) => references[word]),
    defaults: keepsDefaults && parameters.map(defaultOf),
  });
}

/** Each comment with the text of the entry that it is on, or that comes right below it. */
function commentsIn(text) {
  const lines = text.split('\n');
  const indentOf = (line) => line.search(/\S/);
  return lines.flatMap((line, index) => {
    const comment = /# (.*)/.exec(line)?.[1];
    if (comment === undefined) return [];
    const first = lines.findIndex((other, at) => at >= index && !/^ *#/.test(other));
    const end = lines.findIndex((other, at) => at > first && indentOf(other) <= indentOf(lines[first]));
    return { comment, entry: lines.slice(first, end).join('\n').replace(/#.*/g, '') };
  });
}

function expectCommentsKept(before, after) {
  const meaning = meaningOf(after);
  const stillExists = (comment) => {
    const [id, name, subject] = comment.split(' ');
    if (name !== '-')
      return meaning[id].parameters.some((one) => one.name.replace(/x+$/, '') === name && subject in one);
    return !subject.startsWith('w') || meaning[id].words.includes(subject);
  };
  const [old, now] = [before, after].map((text) => commentsIn(text).map(({ comment }) => comment));
  const times = (comments, wanted) => comments.filter((comment) => comment === wanted).length;
  expect(old.filter((comment) => stillExists(comment) && times(now, comment) < times(old, comment))).toEqual(
    [],
  );
  const strays = commentsIn(after).filter(
    ({ comment, entry }) => !comment.endsWith('apart') && !entry.includes(comment.split(' ')[2]),
  );
  expect(strays).toEqual([]);
}

const errorsNow = async () =>
  (await diagnose(catalog, activeDocument().snapshot))
    .filter(({ severity }) => severity === 'error')
    .map(({ message }) => message);

test('a form action asks, is refused with a reason, or leaves a valid catalog with its meaning and its comments', async () => {
  const outcomes = [];
  const law = fc.asyncProperty(fc.noShrink(fc.noBias(fc.infiniteStream(fc.nat()))), async (numbers) => {
    const random = (limit) => numbers.next().value % limit;
    startYaml(randomCatalog(random));
    expect(await errorsNow()).toEqual([]);
    const before = currentText();
    const old = meaningOf(before);
    for (let step = 0; step < 4; step += 1) {
      // Only the first decision has no aliases, and an edit through an alias is refused.
      const id = ['one', 'one', 'two', 'three'][random(4)];
      const hasAlias = hasAliases(nodeAt(activeDocument().snapshot.parsed.node, ['decisions', id]));
      const [action, run] = randomAction(random, id, old[id]);
      studio.setState({ notices: [] });
      run();
      const asked = answerQuestions(random, before);
      const refusal = notices().find(({ tone }) => tone === 'error')?.message;
      const after = currentText();
      outcomes.push({ hasAlias, action, asked, refusal, changed: after !== before });
      try {
        expect(refusal ?? 'none').toMatch(
          after === before ? /^none$|alias|reserved|needs (a value|two)/ : /^none$/,
        );
        // oxlint-disable-next-line no-await-in-loop -- each step is checked before the next
        expect(await errorsNow()).toEqual([]);
        for (const [other, now] of Object.entries(meaningOf(after))) {
          const protectedIn = protectedMeaning(action, asked, old[other], now);
          expect(protectedIn(now)).toEqual(protectedIn(old[other]));
        }
        expectCommentsKept(before, after);
        // Every weight and numeric default is spelt with a final zero.
        expect(after).not.toMatch(/(?:weight|default): "?\d\.\d\b/);
      } catch (error) {
        throw new Error(`${action} in ${id}\n${asked}\n${before}\n${after}`, { cause: error });
      }
      if (after !== before) undo();
      expect(currentText()).toBe(before);
    }
  });
  await fc.assert(law, { seed: 12, numRuns: 60 });

  const shareOf = (some, counts) => some.filter(counts).length / some.length;
  const isRefused = ({ refusal }) => refusal !== undefined;
  expect(
    shareOf(
      outcomes.filter(({ hasAlias }) => !hasAlias),
      isRefused,
    ),
  ).toBeLessThan(0.08);
  // About half of what such a decision holds comes through an alias.
  expect(
    shareOf(
      outcomes.filter(({ hasAlias }) => hasAlias),
      isRefused,
    ),
  ).toBeLessThan(0.7);
  expect(shareOf(outcomes, ({ asked }) => asked !== '')).toBeLessThan(0.3);
  expect(new Set(outcomes.filter(({ changed }) => changed).map(({ action }) => action)).size).toBe(12);
}, 60_000);
