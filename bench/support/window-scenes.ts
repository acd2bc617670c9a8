import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import type { App } from '../../e2e/support/app';
import { seededRandom } from '../../training/random';
import { generateLinks, writeBookmarkFile } from './collection';
import { PAGE_QUERIES } from './page-text';
import { timed, type Sight } from './window-probe';

interface Stage {
  app: App;
  /** How many bookmarks the library holds. */
  count: number;
  /** Adds a time in milliseconds to a line of the table. */
  record: (action: string, ...times: number[]) => void;
}

const QUERIES = ['python tutorial', 'bread', 'site:github.com rust', 'guitar chords', 'astronmy'];
/** A quick typist's pause between two keys. */
const KEY_PAUSE_MS = 120;
/** Long enough for the window to notice what the command line did. */
const SETTLING_MS = 800;
const ROUNDS = 20;
const TITLE_FIELD = 'textarea[aria-label=Title]';

const random = seededRandom(1);
/** A quick worker's pause between two acts. It varies, so acts meet background work as they would. */
const pause = (): Promise<void> => sleep(200 + 800 * random());

const counted = (count: number): string => count.toLocaleString('en');
const rowAt = (index: number): string => `[role=row][aria-rowindex="${index + 2}"]`;
const titleAt = (app: App, index: number): Promise<string> =>
  app.page.locator(`${rowAt(index)} .truncate`).innerText();

/** Playwright's own click checks the page at every frame, which would be measured too. */
async function pointAt(target: Locator): Promise<Page> {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await sleep(KEY_PAUSE_MS);
  return page;
}

async function click(target: Locator, ...shown: Sight[]): Promise<number> {
  const page = await pointAt(target);
  return timed(page, () => page.mouse.down().then(() => page.mouse.up()), ...shown);
}

async function press({ page }: App, key: string, ...shown: Sight[]): Promise<number> {
  await sleep(KEY_PAUSE_MS);
  return timed(page, () => page.keyboard.press(key), ...shown);
}

/** A row answers to the press of the button, not to its release. */
async function select(app: App, index: number): Promise<number> {
  const page = await pointAt(app.page.locator(rowAt(index)));
  const ms = await timed(page, () => page.mouse.down(), [TITLE_FIELD, await titleAt(app, index)]);
  await page.mouse.up();
  await pause();
  return ms;
}

async function chooseDestination(app: App, name: string): Promise<void> {
  await app.page.keyboard.press('m');
  await app.page.getByRole('combobox', { name: 'Move to' }).fill(name);
  await pause();
}

async function browse({ app, record }: Stage): Promise<void> {
  const folders = await app.page.getByRole('tree', { name: 'Folders' }).getByRole('treeitem').all();
  const views = ['Recent', 'Others', 'Duplicates', 'Trash', 'All bookmarks'];
  for (let round = 0; round < 3; round++) {
    for (const item of [...folders, ...views.map((name) => app.sidebarItem(name))])
      record('Switch folder or view', await click(item));
  }
  for (let round = 0; round < 5; round++) {
    for (const name of ['Title', 'Title', 'Site', 'Site', 'Topic', 'Topic', 'Added', 'Added'])
      record('Sort all bookmarks', await click(app.button(name)));
  }
}

async function scroll({ app: { page }, record }: Stage): Promise<void> {
  record('Frame, scrolling 3 rows a frame', ...(await page.evaluate(() => probe.scroll(100, 300))));
  record('Frame, dragging the scroll bar', ...(await page.evaluate(() => probe.scroll(9000, 200))));
}

async function inspect({ app, record }: Stage): Promise<void> {
  for (let round = 0; round < 2 * ROUNDS; round++)
    record('Select a row, to its details', await select(app, (round * 7 + 1) % 15));
  await select(app, 0);
  for (let index = 1; index <= 3 * ROUNDS; index++)
    record('Arrow key', await press(app, 'ArrowDown', [`${rowAt(index)}[aria-selected=true]`]));
}

async function search({ app, record }: Stage): Promise<void> {
  for (const query of [...QUERIES, ...Object.values(PAGE_QUERIES)]) {
    await app.page.getByRole('searchbox').click();
    await pause();
    for (const key of query) record('Keystroke to results', await press(app, key));
    await app.page.keyboard.press('Escape');
  }
}

async function palette({ app, record }: Stage): Promise<void> {
  for (let round = 0; round < 2 * ROUNDS; round++) {
    record('Open the palette', await press(app, 'ControlOrMeta+k', ['[role=option]']));
    await app.page.keyboard.press('Escape');
  }
}

/** Each act counts until the table and the sidebar both show it, and is then undone. */
async function change({ app, count, record }: Stage): Promise<void> {
  const undo = async (...shown: Sight[]): Promise<void> => {
    await pause();
    record('Undo', await press(app, 'ControlOrMeta+z', ...shown));
    await pause();
  };
  const inFolder = async (name: string, more: number): Promise<Sight> => {
    const now = (await app.sidebarItem(name).getAttribute('aria-description')) ?? '0';
    return [`[aria-label="${name}"]`, counted(Number(now.replace(/\D/g, '')) + more)];
  };
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const index = (round * 7) % 15;
    const [title, next] = [await titleAt(app, index), await titleAt(app, index + 1)];
    await select(app, index);
    await app.page.locator(TITLE_FIELD).fill('A new title');
    record('Edit a title', await press(app, 'Enter', [rowAt(index), 'A new title']));
    await undo([rowAt(index), title]);

    const [before, after] = [await inFolder('Others', 0), await inFolder('Others', 1)];
    if (!(await app.details.getByText('File it under').isVisible())) {
      await chooseDestination(app, 'Others');
      record('Move one', await press(app, 'Enter', after));
      await undo(before);
    }

    const total = (all: number): Sight => ['[aria-label="All bookmarks"]', counted(all)];
    record('Delete one', await press(app, 'Delete', [rowAt(index), next], total(count - 1)));
    await undo([rowAt(index), title], total(count));
  }
}

/** After a change each time, so that nothing is remembered. */
async function insights({ app, record }: Stage): Promise<void> {
  const pictures = { Map: 'Map of folders', 'Over time': 'Interests over time' };
  const drawn = (label: string): Sight => [`[aria-label="${label}"] > *`];
  for (let round = 0; round < ROUNDS / 2; round++) {
    await app.cli('folder', 'create', 'Aardvark');
    await app.cli('undo');
    await sleep(SETTLING_MS);
    record('Open Insights', await click(app.sidebarItem('Insights'), drawn('Bookmarks by topic')));
    for (const [name, label] of Object.entries(pictures))
      record(
        'Switch picture',
        await click(app.page.getByText(name, { exact: true }), drawn(label)),
      );
    await app.sidebarItem('All bookmarks').click();
  }
}

async function moveMany({ app, count, record }: Stage): Promise<void> {
  const { page } = app;
  const moved = Math.min(10_000, Math.round(count / 10));
  await app.cli('folder', 'create', 'Aardvark');
  for (let run = 0; run < 3; run++) {
    const grid = page.getByRole('grid');
    await grid.press('Home');
    await page.locator(`${rowAt(0)}[aria-selected=true]`).waitFor();
    await grid.evaluate(
      (table, share) => (table.scrollTop = share * table.scrollHeight),
      (moved - 5) / count,
    );
    await page.locator(rowAt(moved - 1)).click({ modifiers: ['Shift'] });
    await page.getByRole('contentinfo').getByText('selected').waitFor();
    await chooseDestination(app, 'Aardvark');
    const shown: Sight = ['[aria-label=Aardvark]', counted(moved)];
    record(`Move ${counted(moved)} rows`, await press(app, 'Enter', shown));
    await page.keyboard.press('ControlOrMeta+z');
    await app.toast('Undone').waitFor();
    await pause();
  }
  await app.cli('undo');
}

async function duringImport({ app, record }: Stage): Promise<void> {
  const links = [...generateLinks(100_000, 'flat')].map((link) => ({
    ...link,
    url: `${link.url}/more`,
  }));
  const file = writeBookmarkFile(app.write('more.html', ''), links);
  await app.host.chooseFiles([file], () => app.button('Import').click());
  await app.page.getByRole('progressbar').waitFor();
  while (!(await app.toast('Imported').isVisible())) {
    for (const name of ['Arts', 'Computers'])
      record('Switch folder while 100,000 are imported', await click(app.sidebarItem(name)));
  }
}

/** Each starts in All bookmarks. All but the last leave the bookmarks as they were. */
export const SCENES = {
  browse,
  scroll,
  inspect,
  search,
  palette,
  change,
  insights,
  moveMany,
  duringImport,
};
