import { KITCHEN, linksIn, TRIPS } from './support/links';
import { expect, test } from './support/test';

test('searches as it is typed, marks matches, and saves a search', async ({ app }) => {
  await app.seed([
    ...KITCHEN,
    ...TRIPS,
    ...linksIn(['Bench'], ['Wiring the MPU6050', 'Crème brûlée', '東京の地下鉄']),
  ]);
  const page = await app.open();
  const field = page.getByRole('searchbox', { name: 'Search' });
  const heading = page.getByRole('heading', { level: 1 });
  await app.sidebarItem('Trips').click();

  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('6050');
  await expect(app.rows.first().locator('mark').first()).toHaveText('6050');
  await app.expectAccessible();
  for (const [query, title] of [
    ['CREME', 'Crème brûlée'],
    ['地下鉄', '東京の地下鉄'],
    ['sourdouhg', 'Sourdough bread'],
    ['in:kitchen -soup -bread', 'Apple pie'],
    ['site:trips1.example', 'Night trains'],
  ]) {
    await field.fill(query);
    await expect(app.rows.first()).toContainText(title);
  }
  await field.fill('"(*) zzqq');
  await expect(page.getByText('Nothing found')).toBeVisible();

  await test.step('Escape goes back to where the search began', async () => {
    await field.press('Escape');
    await expect(heading).toHaveText('Trips');
  });

  await test.step('a saved search sits in the sidebar', async () => {
    await field.fill('"soup"');
    await app.button('Save search').click();
    await app.answer('Soups');
    await app.run('All bookmarks');
    await expect(field).toHaveValue('');
    await app.cli('add', 'https://example.org/pea', '--title', 'Pea soup');
    await app.sidebarItem('Soups').click();
    await expect(heading).toHaveText('Soups');
    await expect(app.rows).toHaveCount(2);
    await page.keyboard.press('Delete');
    await expect(app.sidebarItem('Soups')).toBeHidden();
  });
});

test('says why a date cannot be read, but not while it is being typed', async ({ app }) => {
  await app.seed(KITCHEN);
  const page = await app.open();
  const field = page.getByRole('searchbox', { name: 'Search' });
  const complaint = page.getByText('is not a date');

  await field.fill('soup after:banana');
  await expect(complaint).toContainText('“banana”');
  await expect(app.rows).toHaveCount(0);

  await field.fill('soup after:20');
  await expect(app.rows.first()).toContainText('soup', { ignoreCase: true });
  await expect(complaint).toBeHidden();
  await field.press('Enter');
  await expect(complaint).toContainText('“20”');

  await expect(app.cli('search', 'soup', 'after:20')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('“20” is not a date'),
  });
});
