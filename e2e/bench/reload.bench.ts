import { largeRuleset } from '../support/documents.ts';
import { expect, test } from '../support/studio.ts';
import { heapOf, summary } from './measuring.ts';

const text = largeRuleset(500);

/** Notes when the outline is first drawn, and when the list has every document. */
function watchLoading(amount) {
  const timeOf = (isDone) =>
    new Promise((resolve) => {
      const look = () =>
        isDone() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      look();
    });
  window.loadTimes = Promise.all([
    timeOf(() => document.querySelector('[role=treeitem]')),
    timeOf(() => document.querySelectorAll('[aria-label=Documents] li').length === amount),
  ]);
}

for (const amount of [1, 200]) {
  test(`reloading with ${amount} documents`, async ({ studio, page }) => {
    const files = Array.from({ length: amount }, (_file, index) => ({
      name: `${index}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    }));
    await studio.documents.first().hover();
    await studio.choose('Actions for code-review.rules.json', 'Delete');
    await page.getByLabel('Open', { exact: true }).setInputFiles(files);
    await expect(studio.documents).toHaveCount(amount, { timeout: 300_000 });
    await expect(studio.storage).toHaveText('Saved in this browser', { timeout: 300_000 });
    await page.addInitScript(watchLoading, amount);

    const runs = [];
    for (let run = 0; run < 7; run += 1) {
      await page.reload();
      runs.push(await page.evaluate(() => window.loadTimes));
      await expect(studio.status).toHaveText('No problems');
    }
    const [shown, listed] = [0, 1].map((index) =>
      summary(runs.map((times) => times[index])).median.toFixed(0),
    );
    const heap = (await heapOf(page)).toFixed(0);
    console.log(
      `| ${amount} × ${(text.length / 1000).toFixed(0)} kB | shown: ${shown} ms | all listed: ${listed} ms | ${heap} MB |`,
    );
  });
}
