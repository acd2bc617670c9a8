import { BAKING } from '../engine/pages/testing/baking';
import { type Answer, article, redirect, serve, type Site } from '../engine/web/testing/serve';
import { SMALL_PDF } from '../engine/web/testing/small-pdf';
import { allowLoopback } from './support/network';
import { expect, test } from './support/test';

const HOSTILE = `<p>At dusk the quokka leaves the thicket, and &lt;img src="/typed"&gt; is only text here.</p>
  <img src="/tracker.gif"><script>fetch('/ran')</script>`;

let site: Site;
let answers: Record<string, Answer>;
test.beforeEach(async () => {
  answers = {
    '/': article(
      'Field station',
      'station',
      '<p>Read <a href="/old">Feeding river otters</a> first.</p><a href="/otters">More</a>',
    ),
    '/notes': article('Island notes', 'island', HOSTILE),
    '/otters': article('Feeding river otters', 'otter'),
    '/tides': redirect('/tide-tables'),
    '/tide-tables': article('Tide tables', 'tide'),
  };
  site = await serve(answers);
});
test.afterEach(() => site.close());

test('reads nothing before consent, then finds a page by its text and shows the copy offline', async ({
  app,
}) => {
  await app.seed([{ url: `${site.origin}/notes`, title: '' }]);
  const page = await app.open();
  await allowLoopback(app);
  await page.getByRole('button', { name: 'Read my pages…' }).click();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Not now' }).click();
  await page.getByRole('button', { name: 'Read my pages…' }).click();
  expect(site.asked).toEqual([]);
  await app.button('Allow').click();
  await expect(app.row('Island notes')).toBeVisible();

  delete answers['/notes'];
  site.asked.length = 0;
  await page.getByRole('searchbox').fill('quokka');
  await expect(app.row('Island notes').locator('mark')).toHaveText('quokka');
  await app.row('Island notes').click();
  await app.details.getByRole('button', { name: 'Read saved copy' }).click();
  await expect(page.getByRole('article')).toContainText('<img src="/typed"> is only text');
  await expect(page.getByRole('article').locator('img, script')).toHaveCount(0);
  await app.expectAccessible();
  expect(site.asked).toEqual([]);
  await expect(page.getByRole('article')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(app.row('Island notes')).toHaveAttribute('aria-selected', 'true');
});

test('updates moved links, and rescues a dead one', async ({ app }) => {
  await app.seed([
    { url: `${site.origin}/old`, title: 'Feeding river otters' },
    { url: `${site.origin}/gone`, title: 'Penguin parade' },
    { url: `${site.origin}/tides`, title: 'Tides' },
  ]);
  await app.cli('read', '--allow-local');
  const addresses = async () =>
    (await app.cli('list')).map(({ url }) => new URL(url).pathname).sort();
  const page = await app.open();
  await allowLoopback(app);

  await app.sidebarItem('Broken').click();
  await expect(app.rows).toHaveCount(2);
  await app.row('Penguin parade').click();
  await expect(app.details.getByRole('heading').first()).toHaveText('Page');
  await expect(app.details.getByRole('heading').nth(1)).toHaveText('Rescue');
  await page.getByRole('button', { name: 'Moved 1' }).click();
  await expect(app.rows).toHaveText([/Tides/]);
  await expect(app.sidebarItem('Broken')).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('button', { name: 'Update 1 address' }).click();
  await expect(app.rows).toHaveCount(0);

  await page.getByRole('button', { name: 'Dead 2' }).click();
  await page.getByRole('button', { name: 'Find lost pages' }).click();
  await page.getByRole('button', { name: 'Look for 2 pages' }).click();
  await app.button('Allow').click();
  const [otters, penguins] = ['Feeding river otters', 'Penguin parade'].map((name) =>
    page.getByRole('region', { name }),
  );
  await expect(otters).toContainText('It has the same title.');
  await expect(penguins).toContainText('Nothing that CaterBook found fits');
  await app.expectAccessible();
  const search = await app.host.openedLink(() =>
    penguins.getByRole('button', { name: 'Search the web' }).click(),
  );
  expect(new URL(search).searchParams.get('q')).toContain('penguin');

  await otters.getByRole('button', { name: 'Use this address' }).click();
  await expect(otters).toBeHidden();
  expect(await addresses()).toEqual(['/gone', '/otters', '/tide-tables']);
  await app.toast('Rescued 1 bookmark').getByRole('button', { name: 'Undo' }).click();
  await expect(otters).toBeVisible();
  expect(await addresses()).toEqual(['/gone', '/old', '/tide-tables']);
});

test('offers the topic that a page’s text shows', async ({ app }) => {
  answers['/1'] = BAKING;
  await app.seed([{ url: `${site.origin}/1`, title: 'Football league results' }]);
  await app.cli('read', '--allow-local');
  const page = await app.open();
  await app.sidebarItem('Better topics').click();
  await expect(page.getByRole('main')).toContainText(/Sports → .* in Home/);
  await app.expectAccessible();
  await app.button('Leave “Football league results”').click();
  await expect(page.getByText('Nothing to suggest')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await app.button('Move 1 bookmark').click();
  await expect(page.getByText('Nothing to suggest')).toBeVisible();
  expect(await app.cli('list', 'Home')).toHaveLength(1);
});

test('the command line prints a page, link health and candidates', async ({ app }) => {
  await app.seed([{ url: `${site.origin}/old`, title: '' }]);
  await expect(app.cli('page', `${site.origin}/notes`)).rejects.toThrow(/--allow-local/);
  expect(await app.cli('page', `${site.origin}/notes`, '--allow-local')).toMatchObject([
    { title: 'Island notes', text: expect.stringContaining('quokka'), language: 'en' },
  ]);
  expect(await app.cli('page', app.write('survey.pdf', SMALL_PDF))).toMatchObject([
    { title: 'Otter survey' },
  ]);
  expect(await app.cli('read', '--allow-local')).toMatchObject([
    { url: `${site.origin}/old`, health: 'dead' },
  ]);
  expect(await app.cli('rescue', '--allow-local')).toMatchObject([
    {
      signature: expect.arrayContaining(['otters']),
      candidates: [{ url: `${site.origin}/otters`, via: 'crawl' }],
    },
  ]);
});
