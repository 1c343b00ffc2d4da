import * as fc from 'fast-check';
import { analyze } from '../dist/cli/library.js';
import { handMade, review } from './support/documents.ts';
import { expect, test } from './support/studio.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

// Every third message reaches a worker late, and those behind it wait.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let [sent, queue] = [0, Promise.resolve()];
    window.Worker = class extends Worker {
      postMessage(message, transfer) {
        const delay = (sent += 1) % 3 === 0 ? 300 : 0;
        queue = queue
          .then(() => new Promise((resolve) => setTimeout(resolve, delay)))
          .then(() => super.postMessage(message, transfer));
      }
    };
  }),
);

const titlesOf = (steps) => steps.flatMap(({ title, subSteps = [] }) => [title, ...titlesOf(subSteps)]);

function parsed(text) {
  try {
    return JSON.parse(text.replace('\ufeff', ''));
  } catch {
    return undefined;
  }
}

for (const seed of [1, 2]) {
  test(`with real keys and late replies the panes agree, and undoing everything gives the first bytes (seed ${seed})`, async ({
    studio,
    page,
  }) => {
    test.slow();
    await studio.open(handMade, 'bakery.json');
    const names = ['bakery.json', 'code-review.rules.json'];
    const show = (name) => studio.documents.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    const cards = studio.flow.getByRole('button', { name: /^Step / });
    const selectStep = async (number) => {
      await expect(cards.first()).toBeAttached();
      const card = cards.nth(number % (await cards.count()));
      await studio
        .item((await card.getAttribute('aria-label')).slice('Step '.length))
        .first()
        .click();
    };
    const onStep = (key) => async (number) => (await selectStep(number), page.keyboard.press(key));

    async function expectAgreement() {
      const text = await studio.text();
      await studio.source.focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.press('ControlOrMeta+c');
      expect(await studio.copied()).toBe(text.replace(/\ufeff|\r/g, ''));
      const { diagnostics } = await analyze(text);
      await expect(studio.status).toHaveAttribute('aria-busy', 'false');
      await studio.tab('Problems').click();
      await expect(studio.problems).toContainText(diagnostics.map(({ message }) => message));
      await expect(studio.problems).toHaveCount(diagnostics.length);
      await studio.tab('Source').click();
      const value = parsed(text);
      await expect(page.getByRole('region', { name: 'Syntax error' })).toHaveCount(value ? 0 : 1);
      for (const title of titlesOf(value?.phases.flatMap(({ steps }) => steps) ?? [])) {
        await expect(studio.item(title).first()).toBeAttached();
        await expect(studio.card(`Step ${title}`).first()).toBeAttached();
      }
    }

    const actions = {
      async typeInForm(number) {
        await selectStep(number);
        await studio.field('Title').press('End');
        await page.keyboard.type(` ${number % 100}`);
      },
      async repeatId(number) {
        await selectStep(number);
        await studio.field('Id').first().fill('step.same');
      },
      async breakAndMend() {
        await studio.caretAfter('"title": "');
        await page.keyboard.type('A\\');
        await page.keyboard.type('q');
        await expectAgreement();
        await page.keyboard.press('ControlOrMeta+z');
      },
      moveUp: onStep('Alt+ArrowUp'),
      moveDown: onStep('Alt+ArrowDown'),
      async undoAndRedo() {
        if (await studio.button('Undo').first().isDisabled()) return;
        await page.keyboard.press('ControlOrMeta+z');
        await page.keyboard.press('ControlOrMeta+Shift+z');
      },
      switchDocument: (number) => show(names[number % 2]),
    };
    const turns = fc.sample(fc.tuple(fc.constantFrom(...Object.keys(actions)), fc.nat()), {
      seed,
      numRuns: 24,
      unbiased: true,
    });
    for (const [index, [action, number]] of turns.entries()) {
      await actions[action](number);
      if (index % 6 === 5) await expectAgreement();
    }

    for (const [index, first] of [handMade, review].entries()) {
      await show(names[index]);
      while (await studio.button('Undo').first().isEnabled()) await page.keyboard.press('ControlOrMeta+z');
      expect(await studio.text()).toBe(first);
      await expectAgreement();
    }
  });
}
