import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '../support/studio.ts';
import { against, heapOf, pair, summary, timeOpening, timeRepeated, timeTyping, typed } from './measuring.ts';
import { monacoKeys, onRival, peerCommits, serveRivals } from './rivals.ts';
import { catalogSample, packSample, rulesetSample } from './samples.ts';

let rivals;
test.beforeAll(async () => {
  rivals = await serveRivals();
});
test.afterAll(() => rivals.stop());

const fiveThousand = rulesetSample(5000);

/** Selects by the caret, since the outline shows only the rows in view. */
async function openAt(studio, sample, words) {
  await studio.open(sample.text, sample.name);
  await expect(studio.status).toHaveText('No problems', { timeout: 60_000 });
  await studio.tab('Source').click();
  await studio.caretAfter(words);
  await pause(3000);
}

for (const sample of [...[50, 500, 5000, 50_000].map(rulesetSample), catalogSample(), packSample()]) {
  test(`keys in ${sample.title}`, async ({ studio, page, browser }) => {
    const floor = await onRival(browser, rivals.page('monaco'), (rival) => monacoKeys(rival, sample));
    const peer =
      sample.path && (await onRival(browser, rivals.page('peer'), (rival) => peerCommits(rival, sample)));
    await openAt(studio, sample, sample.inSource);
    const inSource = await timeTyping(page);
    // Beside a pack's or a catalog's form, the pane that is usually open is the preview.
    if (!sample.path) await page.getByRole('tab', { name: /^(?:Preview|Try it)$/ }).click();
    await studio.field(sample.field).first().press('End');
    await pause(3000);
    const inForm = await timeTyping(page);
    expect(
      (await studio.text()) ===
        sample.text.replace(sample.inSource, `$&${typed}`).replace(sample.inForm, `$&${typed}`),
    ).toBe(true);
    await expect(studio.status).toHaveText('No problems', { timeout: 60_000 });
    const size = `${(sample.text.length / 1e6).toFixed(2)} MB`;
    const allPanes = Math.max(inForm.allPanes, inSource.allPanes).toFixed(0);
    const cells = [
      sample.title,
      size,
      pair(floor),
      against(inForm, floor),
      against(inSource, floor),
      allPanes,
      peer ? pair(peer) : '',
    ];
    console.log(`| ${cells.join(' | ')} |`);
  });
}

for (const rules of [50, 500, 5000, 50_000]) {
  const sample = rulesetSample(rules);
  test(`keys on a card in ${sample.title}`, async ({ studio, page, browser }) => {
    const floor = await onRival(browser, rivals.page('monaco'), (rival) => monacoKeys(rival, sample));
    await openAt(studio, sample, sample.inRule);
    await studio.field('Summary').press('End');
    await pause(3000);
    const inForm = await timeTyping(page);
    await page.keyboard.press('Tab');
    // The same rule again, from the same text.
    await studio.open(sample.text, 'again.json');
    await close(studio, sample.name);
    await expect(studio.status).toHaveText('No problems', { timeout: 60_000 });
    await studio.caretAfter(sample.inRule);
    await studio.card(`Rule ${sample.inRule}`).press('F2');
    await studio.flow.getByRole('textbox', { name: 'Text of the rule' }).press('End');
    await pause(3000);
    const onCard = await timeTyping(page);
    expect((await studio.text()) === sample.text.replace(sample.inRule, `$&${typed}`)).toBe(true);
    console.log(
      `| ${sample.title} | ${pair(floor)} | ${against(inForm, floor)} | ${against(onCard, floor)} |`,
    );
  });
}

async function close(studio, name) {
  await studio.documents.filter({ hasText: name }).hover();
  await studio.choose(`Actions for ${name}`, 'Delete');
  // The notice holds the document for its Undo.
  await studio.button('Dismiss').click();
}

async function medianOpening(open) {
  const times = [];
  for (let run = 0; run < 7; run += 1) {
    times.push(
      await open({ name: `run${run}.json`, text: fiveThousand.text.replace('"large"', `"run${run}"`) }),
    );
    await pause(1500);
  }
  return summary(times).median;
}

test('opening 5,000 rules', async ({ studio, page, browser }) => {
  const rivalOpening = (name) =>
    onRival(browser, rivals.page(name), (rival) =>
      medianOpening((file) => timeOpening(rival, file, 'title')),
    );
  const [floor, peer] = [await rivalOpening('monaco'), await rivalOpening('peer')];
  await expect(studio.source).toBeAttached();
  const opening = (selector) =>
    medianOpening(async (file) => {
      const time = await timeOpening(page, file, selector, file.name.replace('.json', ''));
      await expect(studio.status).toHaveText('No problems');
      await close(studio, file.name);
      return time;
    });
  const [own, withSource] = [await opening('[aria-label=Form]'), await opening('[data-pane=source]')];
  console.log(
    `Open: ${own.toFixed(0)} ms (${(own / floor).toFixed(1)}×), with Source ${withSource.toFixed(0)}, bare Monaco ${floor.toFixed(0)}, peer ${peer.toFixed(0)}`,
  );
});

test('selecting, moving and undoing in 5,000 rules', async ({ studio, page, browser }) => {
  const floor = await onRival(browser, rivals.page('monaco'), (rival) => monacoKeys(rival, fiveThousand));
  await openAt(studio, fiveThousand, fiveThousand.inSource);
  await studio.item('Step 500').click();
  const times = (key) => Array.from({ length: 15 }, () => key);
  const select = await timeRepeated(page, times('ArrowUp'));
  await expect(studio.field('Title')).toHaveValue('Step 486');
  const move = await timeRepeated(page, times('Alt+ArrowDown').slice(2));
  expect((await studio.value()).phases[24].steps.at(-1).title).toBe('Step 486');
  const undo = await timeRepeated(page, times('ControlOrMeta+z').slice(2));
  expect((await studio.text()) === fiveThousand.text).toBe(true);
  for (const [name, { median, allPanes }] of Object.entries({ select, move, undo }))
    console.log(
      `${name}: ${median.toFixed(0)} ms (${(median / floor.median).toFixed(1)}× a bare key of ${floor.median.toFixed(0)}), all panes ${allPanes.toFixed(0)}`,
    );
});

test('the heap at 5,000 rules', async ({ studio, page, browser }) => {
  const floor = await onRival(
    browser,
    rivals.page('monaco'),
    async (rival) => (await timeOpening(rival, fiveThousand, 'title'), heapOf(rival)),
  );
  await openAt(studio, fiveThousand, fiveThousand.inSource);
  const heaps = [await heapOf(page)];
  for (let half = 0; half < 2; half += 1) {
    await studio.field('Intent').press('End');
    await page.keyboard.type(typed.repeat(5), { delay: 20 });
    heaps.push(await heapOf(page));
  }
  for (let run = 1; run <= 50; run += 1) {
    await studio.open(fiveThousand.text, 'other.json');
    await expect(studio.status).toHaveText('No problems');
    await close(studio, 'other.json');
    if (run % 25 === 0) heaps.push(await heapOf(page));
  }
  const [opened, ...later] = heaps.map((heap) => heap.toFixed(1));
  console.log(`Heap: ${opened} MB (${(heaps[0] / floor).toFixed(1)}×), bare Monaco ${floor.toFixed(1)}`);
  console.log(`After 500 and 1,000 keys, and 25 and 50 opens and closes: ${later.join(', ')}`);
});
