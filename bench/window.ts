import { cpSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { App } from '../e2e/support/app';
import { startBrowserHost } from '../e2e/support/browser-host';
import { launchChromium } from '../e2e/support/chromium';
import { libraryWithPages } from './support/library-with-pages';
import { percentile, printTable } from './support/measure';
import { installProbe } from './support/window-probe';
import { SCENES } from './support/window-scenes';

// The real window in headless Chromium, without a graphics card:
// `npm run bench -- window [COUNT] [--pages N] [--keep DIR] [--scene NAME]…`.
// Up to 100,000 of the bookmarks have a saved page. `--keep` keeps that library for the next run.
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    pages: { type: 'string' },
    keep: { type: 'string' },
    scene: { type: 'string', multiple: true, default: ['start', ...Object.keys(SCENES)] },
  },
});
const count = Number(positionals[0] ?? 100_000);
const pages = Number(values.pages ?? Math.min(count, 100_000));
const prepared = await libraryWithPages(count, pages, values.keep);

const browser = await launchChromium();
const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
const page = await context.newPage();
await installProbe(page);
const app = new App((sandbox) => startBrowserHost(sandbox, page));
const results = new Map<string, number[]>();

const record = (action: string, ...times: number[]): void =>
  void results.set(action, [...(results.get(action) ?? []), ...times]);

async function measureStart(): Promise<void> {
  for (let run = 0; run < 5; run++) {
    const started = Date.now();
    await app.open();
    const [origin, ms] = await page.evaluate(async () => [
      performance.timeOrigin,
      await probe.firstRows,
    ]);
    record('Start of the process to first rows', origin + ms - started);
    record('Of that, from loading the page', ms);
    await app.close();
  }
}

try {
  cpSync(prepared, app.library, { recursive: true });
  // The first commit waits until the whole copy is on the disk.
  await app.cli('folder', 'create', 'Aardvark');
  await app.cli('undo');
  if (values.scene.includes('start')) await measureStart();
  await app.open();
  // The tests' route would send each call to the engine on a detour through this process.
  await context.unrouteAll();
  for (const [name, play] of Object.entries(SCENES)) {
    if (!values.scene.includes(name)) continue;
    await app.sidebarItem('Trash').click();
    await app.sidebarItem('All bookmarks').click();
    await page.getByRole('grid').evaluate((table) => (table.scrollTop = 0));
    await play({ app, count, record });
  }
} finally {
  printTable(
    [
      `${count.toLocaleString('en')} bookmarks, ${pages.toLocaleString('en')} pages, in ms`,
      'Samples',
      'Median',
      '95%',
      'Worst',
    ],
    [...results].map(([action, times]) => [
      action,
      times.length,
      percentile(times, 0.5),
      percentile(times, 0.95),
      Math.max(...times),
    ]),
  );
  await app.close();
  app.remove();
  await browser.close();
}
