import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve, writeFiles } from '../support/command.ts';
import { altered } from '../support/documents.ts';
import { dropFolder } from '../support/picked-repository.ts';
import { expect, studioOn, test } from '../support/studio.ts';
import { longestTask, summary } from './measuring.ts';

const [fileCount, runs] = [5000, 3];
const task = 'A voucher can be redeemed twice when two checkouts run at the same time';
/** Its path has none of the task's words, so only its text can put it first. */
const wanted = 'packages/shop/src/payment.ts';
let root;

test.describe.configure({ mode: 'default' });
test.beforeAll(() => {
  // Copies of this project's source, so that the files have real sizes and words.
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.tsx?$/.test(path),
  );
  const files = {
    'AGENTS.md': '# Shop\n\n- Keep money in cents.\n',
    [wanted]: 'export function redeemVoucher(checkout, voucher) {\n  voucher.isRedeemed = true;\n}\n',
  };
  for (let index = 0; index < fileCount - 2; index += 1) {
    const path = sources[index % sources.length];
    files[`packages/p${Math.floor(index / sources.length)}/${path}`] = readFileSync(
      join('src', path),
      'utf8',
    );
  }
  root = mkdtempSync(join(tmpdir(), 'suggestions-'));
  writeFiles(root, files);
  console.log(`${fileCount} files, ${(Object.values(files).join('').length / 1e6).toFixed(0)} MB`);
});
test.afterAll(() => rmSync(root, { recursive: true }));

/** From the click to the first suggestions, and to the complete ones. */
async function timeSuggestions(page) {
  const dialog = page.getByRole('dialog', { name: 'Suggested files' });
  const timer = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => {
      const onClick = ({ timeStamp }) => {
        let first;
        const look = () => {
          const box = document.querySelector('dialog [type="checkbox"]');
          const isComplete = box && !document.querySelector('dialog progress');
          const top = box?.labels[0].textContent;
          if (box)
            setTimeout(() => {
              const time = performance.now() - timeStamp;
              first ??= { time, top };
              if (isComplete) resolve({ first: first.time, firstTop: first.top, complete: time });
            });
          if (!isComplete) requestAnimationFrame(look);
        };
        look();
      };
      addEventListener('click', onClick, { capture: true, once: true });
    }),
  }));
  let times;
  const longest = await longestTask(page, async () => {
    await studioOn(page).button('Suggest files').click();
    times = await timer.evaluate(({ done }) => done);
  });
  await expect(dialog.getByRole('checkbox').first()).toHaveAccessibleName(wanted);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  return { ...times, longest };
}

/** Each run has a new browser profile. The folder is listed before the click, and its code is not yet read. */
async function measure(browser, openFolder) {
  const results = { First: [], Second: [] };
  for (let run = 0; run < runs; run += 1) {
    const context = await browser.newContext();
    const page = await context.newPage();
    await openFolder(page);
    const repository = page.getByRole('navigation', { name: 'Repository' });
    await expect(repository).toContainText('AGENTS.md', { timeout: 60_000 });
    await expect(repository.getByRole('progressbar')).toBeHidden({ timeout: 60_000 });
    await studioOn(page).open(altered('new.pack.json', (pack) => Object.assign(pack, { task })));
    results.First.push(await timeSuggestions(page));
    results.Second.push(await timeSuggestions(page));
    await context.close();
  }
  for (const [name, measured] of Object.entries(results)) {
    const timesOf = (stage) => {
      const times = measured.map((result) => Math.round(result[stage]));
      return `${stage} suggestions median ${summary(times).median} ms, of ${times.join(', ')}`;
    };
    const hits = measured.filter(({ firstTop }) => firstTop === wanted).length;
    const longest = measured.map((result) => Math.round(result.longest));
    const figures = [
      timesOf('first'),
      timesOf('complete'),
      `the wanted file led from the start in ${hits} of ${runs}`,
      `longest tasks ${longest.join(', ')}`,
    ];
    console.log(`${name} search: ${figures.join('; ')}`);
  }
}

test('suggested files in a served folder', async ({ browser }) => {
  const server = await serve(['serve', root, '--port', '0']);
  try {
    await measure(browser, (page) => page.goto(server.address));
  } finally {
    server.stop();
  }
});

test('suggested files in a dropped folder', async ({ browser }) => {
  await measure(browser, async (page) => {
    await page.goto('./', { waitUntil: 'networkidle' });
    await dropFolder(page, root);
  });
});
