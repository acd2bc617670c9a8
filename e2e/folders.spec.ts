import { bookmarkFile } from './support/bookmark-file';
import { KITCHEN, linksIn, TRIPS } from './support/links';
import { expect, test } from './support/test';

test('makes, renames, moves and deletes folders, and follows the command line', async ({ app }) => {
  await app.seed([...KITCHEN, ...TRIPS]);
  const page = await app.open();
  const heading = page.getByRole('heading', { level: 1 });

  await app.chooseFromMenu(app.sidebarItem('Kitchen'), 'New subfolder…');
  await app.answer('Baking');
  await app.sidebarItem('Baking').click();
  await expect(page.getByText('This folder is empty')).toBeVisible();
  const [pie] = await app.cli('search', 'apple pie');
  await app.cli('move', String(pie.id), 'Kitchen/Baking');
  await expect(app.rows).toHaveText([/Apple pie/]);

  await page.keyboard.press('F2');
  await app.answer('Cakes');
  await expect(heading).toHaveText('Cakes');
  await app.run('Move folder to');
  await app.answer('trips');
  await expect(app.sidebarItem('Trips')).toContainText('3');

  await app.chooseFromMenu(app.sidebarItem('Kitchen'), 'Rename folder…');
  await app.dialog.getByRole('textbox').fill('Trips');
  await page.keyboard.press('Enter');
  await expect(app.dialog.getByRole('alert')).toContainText('Trips');
  await app.button('Cancel').click();

  await app.chooseFromMenu(app.sidebarItem('Cakes'), 'Delete folder');
  await app.button('Delete').click();
  await expect(heading).toHaveText('Trips');
  await expect(app.sidebarItem('Trash')).toContainText('1');
  await app.toast('Deleted “Cakes”').getByRole('button', { name: 'Undo' }).click();
  await expect(app.sidebarItem('Cakes')).toContainText('1');
});

test('offers a split and a merge at the preferred sizes, with a preview', async ({ app }) => {
  const about = (subject: string) =>
    ['tutorial', 'reference', 'examples', 'guide', 'basics', 'course'].map(
      (kind) => `${subject} ${kind}`,
    );
  await app.seed(linksIn([], [...about('Python programming'), ...about('Linux operating system')]));
  const page = await app.open();
  const setSize = async (name: string, size: number) => {
    await app.run('Preferences');
    await page.getByRole('textbox', { name }).fill(String(size));
    await page.keyboard.press('Enter');
  };
  const tree = async () => (await app.cli('tree')).filter(({ path }) => path[0] === 'Computers');
  expect(await tree()).toMatchObject([{ own: 12 }]);

  await setSize('Smallest size', 50);
  await expect(app.toast('must be below the largest')).toBeVisible();
  await setSize('Largest size', 10);
  await app.expectAccessible();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  await app.sidebarItem('Computers').click();
  await expect(page.getByText('has grown to 12 bookmarks')).toBeVisible();
  await app.button('Preview').click();
  await expect(app.dialog).toContainText('12 bookmarks move into 2 subfolders');
  await expect(app.dialog.getByRole('listitem')).toHaveCount(6);
  const promised = await app.dialog.locator('summary .truncate').allTextContents();
  await app.expectAccessible();
  await app.dialog.getByRole('button', { name: 'Split' }).click();
  await expect(app.toast('Split “Computers”')).toBeVisible();
  const subfolders = (await tree()).slice(1).map(({ path }) => path);
  expect(subfolders.map((path) => path.slice(1).join(' › ')).sort()).toEqual(promised.sort());

  await app.chooseFromMenu(app.sidebarItem(subfolders[0].at(-1)), 'Merge into parent…');
  await app.dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(app.sidebarItem(subfolders[0].at(-1))).toBeHidden();

  await setSize('Smallest size', 8);
  await app.button('1 folder to tidy').click();
  await expect(app.dialog.getByRole('listitem')).toContainText('It has only 6 bookmarks');
  await app.expectAccessible();
  await app.button('Accept all').click();
  await expect(app.sidebarItem(subfolders[1].at(-1))).toBeHidden();
});

test('marks what arrives by itself until it is seen, and splits unasked if preferred', async ({
  app,
}) => {
  const links = linksIn(
    [],
    ['tutorial', 'reference', 'examples', 'guide', 'basics'].flatMap((kind) => [
      `Python programming ${kind}`,
      `Linux operating system ${kind}`,
    ]),
  );
  await app.cli('sources', 'add', app.write('watched.html', bookmarkFile(links)));
  const page = await app.open();
  const marker = (name: string) =>
    page.getByRole('tree', { name: 'Folders' }).getByRole('img', { name });
  await app.run('Preferences');
  await page.getByRole('textbox', { name: 'Largest size' }).fill('10');
  await page.getByRole('switch', { name: 'Split and merge automatically' }).check();
  await app.sidebarItem('Computers').click();

  app.write(
    'watched.html',
    bookmarkFile([
      ...links,
      { url: 'https://new.example/python', title: 'Python programming course' },
    ]),
  );
  await expect(marker('1 new in subfolders')).toBeVisible();
  await app.sidebarItem('Computers').press('ArrowRight');
  await expect(marker('1 new here')).toBeVisible();
  await expect(app.row('course').getByRole('img', { name: 'New' })).toBeVisible();
  await app.row('course').click();
  await expect(marker('1 new')).toHaveCount(0);
});
