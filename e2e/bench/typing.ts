import { setTimeout as pause } from 'node:timers/promises';
import { largeRuleset } from '../support/documents.ts';
import { expect, test } from '../support/studio.ts';

const typed = ' and then a few more words are typed in at the end of it all';

/** Times each key from `keydown` to the task after the next frame. Every fifth pause lets deferred work fire. */
async function timeKeys(page) {
  const timer = await page.evaluateHandle(() => {
    const times = [];
    const listening = new AbortController();
    const onKey = ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    addEventListener('keydown', onKey, { capture: true, signal: listening.signal });
    return { times, listening };
  });
  for (const [index, key] of typed.split('').entries()) {
    await page.keyboard.press(key);
    await pause(index % 5 === 4 ? 200 : 70);
  }
  const times = await timer.evaluate((running) => {
    running.listening.abort();
    return running.times.toSorted((a, b) => a - b);
  });
  return [0.5, 0.95].map((share) => times[Math.floor(times.length * share)].toFixed(0)).join(' / ');
}

for (const rules of [50, 5000, 50_000]) {
  test(`${rules} rules`, async ({ studio, page }) => {
    const text = largeRuleset(rules);
    const step = rules / 10;
    await studio.open(text);
    await expect(studio.status).toHaveText('No problems');
    await studio.caretAfter(`goal number ${step}`);
    await pause(3000);
    const inSource = await timeKeys(page);
    await studio.field('Title').press('End');
    const inForm = await timeKeys(page);
    const wanted = text
      .replace(`goal number ${step}"`, `goal number ${step}${typed}"`)
      .replace(`Step ${step}"`, `Step ${step}${typed}"`);
    expect((await studio.text()) === wanted).toBe(true);
    console.log(
      `${rules} rules, ${(text.length / 1e6).toFixed(2)} MB: a key takes ${inForm} ms in the form and ${inSource} ms in Source (median / 95th percentile)`,
    );
  });
}
