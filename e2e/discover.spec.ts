import { birdPage, linkTo, smallWeb } from '../engine/discover/testing/small-web';
import { serve, type Answer } from '../engine/web/testing/serve';
import type { App } from './support/app';
import { allowLoopback } from './support/network';
import { expect, test } from './support/test';

async function openDiscovery(app: App, url: string) {
  await app.seed([{ url, title: 'Robin', folder: ['Birds'] }]);
  const page = await app.open();
  await allowLoopback(app);
  await app.chooseFromMenu(app.sidebarItem('Birds'), 'Find more like this folder');
  await page.getByRole('button', { name: 'Start' }).click();
  return page;
}

test('finds arrive with a reason, can be added, and the crawl stops and goes on', async ({
  app,
}) => {
  const answers: Record<string, Answer> = {
    ...smallWeb(),
    '/robin': birdPage('Robin', linkTo('Wren')),
    '/wren': birdPage('Wren', linkTo('Owl')),
    // Never answers, so the crawl is still running when it is stopped.
    '/owl': () => undefined,
  };
  const site = await serve(answers);
  const page = await openDiscovery(app, `${site.origin}/robin`);
  await app.dialog.waitFor();
  expect(site.asked).toEqual([]);
  await page.getByRole('button', { name: 'Allow' }).click();

  const good = page.getByRole('region', { name: 'Good matches' });
  await expect(good.getByRole('listitem')).toContainText([/Shares .* Linked from “Robin”/]);
  await good.getByRole('button', { name: 'Add Wren' }).click();
  await expect(good.getByRole('button', { name: 'Added Wren' })).toBeDisabled();
  await app.button('Stop').click();
  await expect(page.getByText('Stopped after 1 page.')).toBeVisible();

  answers['/owl'] = smallWeb()['/owl']!;
  await page.getByRole('button', { name: 'Look further' }).click();
  await page.getByRole('menuitem', { name: '50 more pages' }).click();
  await expect(page.getByText('There are no more links to follow.')).toBeVisible();
  await expect(good.getByRole('listitem')).toHaveCount(7);
  await page.getByRole('button', { name: 'Show 6 pages' }).click();
  await expect(page.getByRole('region', { name: 'Weaker matches' })).toContainText('Mortgage');
  await app.expectAccessible();
  const owl = good.getByRole('button', { name: 'Owl', exact: true });
  expect(await app.host.openedLink(() => owl.click())).toBe(`${site.origin}/owl`);

  await good.getByRole('button', { name: 'Add all 6' }).click();
  await app.sidebarItem('Birds').click();
  await expect(app.rows).toHaveCount(8);
  await site.close();
});

test('a folder of dead links is explained', async ({ app }) => {
  const site = await serve({});
  const page = await openDiscovery(app, `${site.origin}/robin`);
  await page.getByRole('button', { name: 'Allow' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/404 Not Found|is dead/);
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  await site.close();
});

test('when the finds cannot be read, the screen says why', async ({ app }) => {
  test.skip(Boolean(process.env.CATERBOOK_HOST), 'Only the browser’s calls can be answered here.');
  await app.seed([{ url: 'https://birds.example/robin', title: 'Robin', folder: ['Birds'] }]);
  const page = await app.open();
  await page.route('**/call/discover.results', (route) =>
    route.fulfill({ json: { ok: false, message: 'The disk failed.' } }),
  );
  await app.chooseFromMenu(app.sidebarItem('Birds'), 'Find more like this folder');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('The disk failed.');
});

test('the command prints each page as it is fetched', async ({ app }) => {
  const site = await serve(smallWeb());
  await app.seed([{ url: `${site.origin}/robin`, title: 'Robin', folder: ['Birds'] }]);
  await expect(app.cli('discover', 'Birds')).rejects.toThrow('--allow-local');
  const lines = await app.cli('discover', 'Birds', '--budget', '3', '--allow-local');
  const fetched = site.asked.filter((path) => !/robin|robots/.test(path));
  expect(lines.map(({ url }) => url)).toEqual(fetched.map((path) => site.origin + path));
  expect(lines).toHaveLength(3);
  expect(lines[0]).toMatchObject({ title: expect.any(String), score: expect.any(Number) });
  await site.close();
});
