import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { browserLocations } from '../engine/browsers/locations';
import { launchChromiumIn } from './support/chromium';
import { expect, test } from './support/test';

const folderOf = (app, browser) =>
  browserLocations({ platform: process.platform, home: app.home, env: app.env }).find(
    (location) => location.browser === browser,
  ).path;

const link = (name) => ({ type: 'url', name, url: `https://example.com/${encodeURI(name)}` });

const writeProfile = (app, browser, children) =>
  app.write(
    join(folderOf(app, browser), 'Default/Bookmarks'),
    JSON.stringify({ roots: { bookmark_bar: { name: 'Bookmarks bar', children } } }),
  );

test('a bookmark that is saved in a running Chromium arrives', async ({ app }) => {
  const chromium = await launchChromiumIn(folderOf(app, 'Chromium'));
  try {
    const manager = await chromium.newPage();
    await manager.goto('chrome://bookmarks');
    const save = (title, url) =>
      manager.evaluate((bookmark) => chrome.bookmarks.create(bookmark), { title, url });
    await save('Chess openings', 'https://example.com/chess');
    await expect
      .poll(() => app.cli('sources', 'browsers'), { timeout: 40_000 })
      .toMatchObject([{ name: 'Chromium', bookmarks: 1 }]);

    const page = await app.open();
    await page.getByRole('button', { name: 'Import 1 bookmark and watch' }).click();
    await expect(app.rows).toHaveText([/Chess openings/]);
    await save('Sourdough bread recipe', 'https://example.com/bread');
    await expect(app.row('Sourdough bread recipe')).toBeVisible({ timeout: 40_000 });
  } finally {
    await chromium.close();
  }
});

test('browsers are chosen at the first run, then browsed, paused and removed', async ({ app }) => {
  const kitchen = {
    name: 'Kitchen',
    children: [link('Onion soup'), { name: 'Baking', children: [link('Rye bread')] }],
  };
  const chrome = writeProfile(app, 'Chrome', [kitchen, link('Choosing a tent')]);
  writeProfile(app, 'Edge', [link('Timesheet')]);
  const page = await app.open();
  await page.setViewportSize({ width: 800, height: 600 });
  await expect(app.button('Import 4 bookmarks and watch')).toBeInViewport({ ratio: 1 });
  await page.getByRole('checkbox', { name: 'Edge' }).uncheck();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Import 3 bookmarks and watch' }).click();
  await expect(app.rows).toHaveCount(3);

  await app.sidebarItem('Sources').click();
  const card = page.getByRole('group', { name: 'Chrome' });
  await expect(page.getByRole('checkbox', { name: 'Edge' })).toBeVisible();
  await card.getByRole('button', { name: 'Pause' }).click();
  writeProfile(app, 'Chrome', [kitchen, link('Chess openings')]);
  await card.getByRole('button', { name: 'Resume' }).click();
  await expect(app.toast('Filed “Chess openings”')).toBeVisible();
  await expect(card).toContainText('1 deleted there and kept here');

  rmSync(chrome);
  await expect(card).toContainText('there is no such file');
  await card.getByRole('button', { name: 'Folders', exact: true }).click();
  await app.expectAccessible();
  await card.getByRole('button', { name: /^Kitchen/ }).click();
  await expect(app.rows).toHaveCount(2);

  await page.getByRole('button', { name: 'Cannot read Chrome' }).click();
  await card.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Remove, and keep its bookmarks' }).click();
  await expect(card).toBeHidden();
  expect(await app.cli('list')).toHaveLength(4);
});
