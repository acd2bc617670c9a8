import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { bookmarkFile } from './support/bookmark-file';
import { KITCHEN, linksIn, TRIPS } from './support/links';
import { expect, test } from './support/test';

test('imports a file, keeps a drag across a restart, and exports XBEL', async ({ app }) => {
  const file = app.write('bookmarks.html', bookmarkFile([...KITCHEN, ...TRIPS, TRIPS[0]]));
  const page = await app.open();
  await expect(page.getByRole('heading', { name: 'Bookmarks that file themselves' })).toBeVisible();
  await app.expectAccessible();

  await app.host.chooseFiles([file], () => app.button('Choose a file…').click());
  await expect(app.dialog).toContainText('Import 6 links');
  await expect(app.dialog).toContainText('1 link is already in the library, or listed twice.');
  await app.dialog.getByRole('radio', { name: 'Keep my folders' }).check();
  await expect(app.dialog.getByRole('listitem')).toHaveText(['Kitchen3', 'Trips2']);
  await app.expectAccessible();
  await app.dialog.getByRole('button', { name: 'Import' }).click();
  await expect(app.rows).toHaveCount(5);

  await app.sidebarItem('Kitchen').click();
  await expect(app.rows).toHaveCount(3);
  await app.row('Onion soup').dragTo(app.sidebarItem('Trips'));
  await app.toast('Moved 1 bookmark to “Trips”').getByRole('button', { name: 'Undo' }).click();
  await expect(app.toast('Undone')).toBeVisible();
  await expect(app.rows).toHaveCount(3);
  await app.row('Apple pie').dragTo(app.sidebarItem('Trips'));
  await expect(app.rows).toHaveCount(2);

  await app.restart();
  await app.sidebarItem('Trips').click();
  await expect(app.rows).toHaveCount(3);
  expect(await app.host.openedLink(() => app.row('Apple pie').dblclick())).toBe(KITCHEN[2].url);

  const exported = join(app.folder, 'out.xbel');
  await app.run('Export everything');
  await app.host.saveAs(exported, () => app.button('Export').click());
  const { xbel } = new XMLParser().parse(readFileSync(exported));
  const trips = xbel.folder.find(({ title }) => title === 'Trips');
  expect(trips.bookmark.map(({ title }) => title).sort()).toEqual([
    'Apple pie',
    'Choosing a tent',
    'Night trains',
  ]);

  await test.step('undo outlives the restart', async () => {
    await expect(app.dialog).toBeHidden();
    await app.page.keyboard.press('ControlOrMeta+z');
    await expect(app.rows).toHaveCount(2);
    await app.page.keyboard.press('ControlOrMeta+Shift+z');
    await expect(app.rows).toHaveCount(3);
  });
});

test('takes dropped files, and typed, pasted and dropped links', async ({ app }) => {
  const page = await app.open();
  const main = page.getByRole('main');
  const status = page.getByRole('contentinfo');
  const drop = async (name: string, text: string) => {
    // The desktop reads a dropped file by its path, which a made-up one lacks.
    if (process.env.CATERBOOK_HOST)
      await app.host.chooseFiles([app.write(name, text)], () => app.button('Import').click());
    else await app.dropFromOutside(main, { file: [name, text] });
  };

  await test.step('a bad file is named, with the cause', async () => {
    await drop('nothing.html', '');
    await expect(app.dialog).toContainText(/nothing\.html.*empty/);
    await app.button('Done').click();
    await expect(status).toContainText('0 bookmarks');
  });

  await test.step('of a cut-off file, the start is imported', async () => {
    const whole = bookmarkFile(linksIn([], ['Python programming tutorial', 'Lost at the end']));
    await drop('cut.html', whole.slice(0, whole.indexOf('loose1') - 12));
    await expect(app.dialog).toContainText(/cut off/);
    await app.button('Done').click();
    await expect(app.rows).toHaveText([/Python programming tutorial/]);
  });

  await test.step('filing by topic makes none of the file’s folders', async () => {
    await drop(
      'folders.html',
      bookmarkFile(linksIn(['Stuff'], ['Python programming language reference'])),
    );
    await expect(app.dialog.getByRole('listitem')).toHaveText(['Computers1']);
    await app.dialog.getByRole('button', { name: 'Import' }).click();
    await expect(app.rows).toHaveCount(2);
    await expect(app.sidebarItem('Stuff')).toBeHidden();
    await app.row('language reference').click();
    await expect(app.details.getByRole('region', { name: 'Came from' })).toContainText(
      'folders.html › Stuff',
    );
  });

  await test.step('the address field adds a link and shows where it went', async () => {
    const field = page.getByRole('textbox', { name: 'Add a link' });
    await field.fill('not an address');
    await field.press('Enter');
    await expect(app.toast('not an address')).toBeVisible();
    await expect(field).toHaveValue('not an address');
    await field.fill('example.org/typed');
    await field.press('Enter');
    await expect(app.row('example.org/typed')).toHaveAttribute('aria-selected', 'true');
    await expect(field).toHaveValue('');
  });

  await test.step('pasting adds every link in the text', async () => {
    await app.sidebarItem('All bookmarks').click();
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'See https://one.example/a\nand https://two.example/b');
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    });
    await expect(app.rows).toHaveCount(5);
  });

  await test.step('a link from a browser lands in the folder under it, with its text', async () => {
    await app.button('New folder').click();
    await app.answer('Later');
    const url = 'https://three.example/c';
    await app.dropFromOutside(app.sidebarItem('Later'), {
      types: { 'text/uri-list': url, 'text/html': `<a href="${url}">Dragged over</a>` },
    });
    await app.sidebarItem('Later').click();
    await expect(app.rows).toHaveText([/Dragged over/]);
  });
});
