import { readFileSync } from 'node:fs';
import { type Answer, htmlPage, serve, type Site } from '../engine/web/testing/serve';
import { allowLoopback } from './support/network';
import { expect, test } from './support/test';

const list = (links: Record<string, string>) =>
  `<ul>${Object.entries(links)
    .map(([href, text]) => `<li><a href="${href}">${text}</a>`)
    .join('')}</ul>`;
const INTRODUCTION = htmlPage(
  'Introduction',
  '<p>Start here, with a few easy kinds that forgive a beginner and crop well.',
);

let site: Site;
let answers: Record<string, Answer>;
test.beforeEach(async () => {
  answers = {
    '/': htmlPage('The garden manual', list({ '/a': 'Fruit trees', '/b': 'Vegetables' })),
    '/a': htmlPage('Fruit trees', list({ '/a1': 'Introduction', '/a2': 'Pruning' })),
    '/a1': INTRODUCTION,
    '/a2': htmlPage('Pruning', '<p>Cut in winter.'),
    '/b': htmlPage('Vegetables', list({ '/b1': 'Introduction' })),
    '/b1': INTRODUCTION,
  };
  site = await serve(answers);
});
test.afterEach(() => site.close());

test('an outline grows, is searched, bookmarked from and exported, and is there after a restart', async ({
  app,
}) => {
  const held = new Promise<() => void>((resolve) => {
    answers['/b1'] = (_, response) => resolve(() => response.end(INTRODUCTION));
  });
  await app.seed([{ url: `${site.origin}/`, title: 'Garden' }]);
  const page = await app.open();
  await allowLoopback(app);
  await app.row('Garden').click();
  await app.details.getByRole('button', { name: 'Outline this site' }).click();
  expect(site.asked).toEqual([]);
  await app.button('Allow').click();

  const outline = page.getByRole('treegrid', { name: 'Outline' });
  const row = (name: string) => outline.getByRole('row', { name, exact: true });
  await expect(row('Fruit trees')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Stop' })).toBeVisible();
  (await held)();
  await expect(page.getByText(/6 pages · read /)).toBeVisible();
  await expect(
    row('The garden manual').getByRole('button', { name: 'Show my bookmark' }),
  ).toBeVisible();

  await expect(row('Pruning')).toBeHidden();
  await row('Fruit trees').focus();
  await page.keyboard.press('ArrowRight');
  expect(await app.host.openedLink(() => row('Pruning').click())).toBe(`${site.origin}/a2`);
  await row('Fruit trees').getByRole('button', { name: 'Bookmark this section (3 pages)' }).click();
  await expect(row('Pruning').getByRole('button', { name: 'Show my bookmark' })).toBeVisible();
  await app.expectAccessible();

  await page.getByRole('textbox', { name: 'Search this site' }).fill('vegetable introduction');
  const best = page.getByRole('list', { name: 'Matching pages' }).getByRole('listitem').first();
  await expect(best).toContainText('VegetablesIntroduction');
  await best.getByRole('button', { name: 'Bookmark this page' }).click();
  await expect(best.getByRole('button', { name: 'Show my bookmark' })).toBeVisible();
  await app.expectAccessible();

  const path = app.write('site.ttl', '');
  await app.host.saveAs(path, () => page.getByRole('button', { name: 'Export as Turtle' }).click());
  expect(readFileSync(path, 'utf8').match(/wdt:HierarchicalRelation/g)).toHaveLength(5);

  await app.restart();
  await app.sidebarItem('Site outlines').click();
  await app.page.getByRole('button', { name: /^The garden manual/ }).click();
  await expect(app.page.getByRole('row', { name: 'Vegetables' })).toBeVisible();
});

test('says why an outline is short, and reads on when asked', async ({ app }) => {
  const url = `${site.origin}/`;
  await app.seed([{ url, title: 'Garden' }]);
  await app.cli('sitemap', url, '--limit', '2', '--allow-local');
  const page = await app.open();
  await allowLoopback(app);
  await app.chooseFromMenu(app.row('Garden'), 'Outline this site');
  await expect(page.getByText('more pages than the limit of 2')).toBeVisible();
  await page.getByRole('button', { name: 'Read up to 8 pages' }).click();
  await app.button('Allow').click();
  await expect(page.getByText(/6 pages · read /)).toBeVisible();

  delete answers['/'];
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(page.getByRole('alert')).toContainText('404');
  await expect(page.getByRole('row', { name: 'Vegetables' })).toBeVisible();
});

test('the command line lists parents, and searches without a second crawl', async ({ app }) => {
  const url = `${site.origin}/`;
  await expect(app.cli('sitemap', url)).rejects.toThrow(/--allow-local/);
  const lines = await app.cli('sitemap', url, '--allow-local');
  expect(lines.slice(0, 3)).toMatchObject([
    { url, title: 'The garden manual', parent: null },
    { url: `${url}a`, parent: url },
    { url: `${url}a1`, parent: `${url}a` },
  ]);
  site.asked.length = 0;
  const [best] = await app.cli('sitemap', url, '--search', 'fruit introduction', '--allow-local');
  expect(best).toMatchObject({ url: `${url}a1`, path: ['Fruit trees'] });
  expect(site.asked).toEqual([]);
});
