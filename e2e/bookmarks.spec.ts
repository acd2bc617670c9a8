import { KITCHEN, linksIn } from './support/links';
import { expect, test } from './support/test';

test('edits, tags, merges duplicates, deletes and restores', async ({ app }) => {
  const markup = '<img src=x onerror=alert(1)> & <b>bold</b>';
  await app.seed([
    ...KITCHEN,
    { url: 'javascript:alert(1)', title: markup, folder: ['Tools'] },
    {
      url: 'https://news.example.com/2020/long-story',
      title: 'A long story about rivers',
      folder: ['Tools'],
    },
    {
      url: 'https://m.news.example.com/2020/long-story',
      title: 'A long story about rivers',
      folder: ['Tools'],
      tags: ['water'],
    },
  ]);
  const page = await app.open();
  const { keyboard } = page;
  const field = (name: string) => app.details.getByLabel(name, { exact: true });

  await test.step('a title stays text, and a bookmarklet does not open', async () => {
    await app.row(markup).dblclick();
    await expect(app.toast('Only http and https')).toBeVisible();
  });

  await test.step('fields are saved when left, also for another bookmark', async () => {
    await app.row('Onion soup').click();
    await keyboard.press('F2');
    await expect(field('Title')).toBeFocused();
    await keyboard.type('Leek soup\n');
    await expect(app.row('Leek soup')).toBeVisible();
    await field('Title').fill('Never mind');
    await keyboard.press('Escape');
    await expect(field('Title')).toHaveValue('Leek soup');
    await field('Address').fill(KITCHEN[0].url);
    await keyboard.press('Enter');
    await expect(app.toast(/already/)).toBeVisible();
    await expect(field('Address')).toHaveValue(KITCHEN[1].url);
    await field('Add a tag').pressSequentially('winter,quick\n');
    await expect(app.sidebarItem('quick')).toBeVisible();
    await app.expectAccessible();
    await field('Note').fill('Needs more salt');
    await app.row('Apple pie').click();
    await expect(field('Title')).toHaveValue('Apple pie');
    await expect(field('Note')).toHaveValue('');
    const [soup] = await app.cli('search', 'leek');
    expect(soup).toMatchObject({
      title: 'Leek soup',
      note: 'Needs more salt',
      tags: ['quick', 'winter'],
    });
  });

  await test.step('tags are given by key and by drag, and renamed', async () => {
    await keyboard.press('t');
    await app.answer('wint');
    await app.row('Sourdough').dragTo(app.sidebarItem('winter'));
    await app.sidebarItem('winter').click();
    await expect(app.rows).toHaveCount(3);
    await app.chooseFromMenu(app.sidebarItem('winter'), 'Rename tag…');
    await app.answer('cold');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('#cold');
    await expect(app.rows).toHaveCount(3);
  });

  await test.step('only the selection’s own tags are offered for removal', async () => {
    await app.rows.first().click();
    await keyboard.press('ControlOrMeta+a');
    await app.details.getByRole('button', { name: 'Remove a tag…' }).click();
    await expect(page.getByRole('option')).toHaveText(['cold3', 'quick1']);
    await app.answer('quick');
    await expect(app.sidebarItem('quick')).toBeHidden();
  });

  await test.step('twins merge with one click', async () => {
    await app.sidebarItem('Duplicates').click();
    await expect(app.rows).toHaveCount(2);
    await app.button('Merge all').click();
    await expect(page.getByText('No duplicates')).toBeVisible();
    expect(await app.cli('search', 'rivers')).toMatchObject([
      { url: 'https://news.example.com/2020/long-story', tags: ['water'] },
    ]);
  });

  await test.step('the Trash gives back, and empties', async () => {
    await app.sidebarItem('Kitchen').click();
    await app.row('Apple pie').dragTo(app.sidebarItem('Trash'));
    await app.chooseFromMenu(app.row('Sourdough'), 'Move to the Trash');
    await expect(app.rows).toHaveCount(1);
    await app.sidebarItem('Trash').click();
    await app.chooseFromMenu(app.row('Apple pie'), 'Restore');
    await expect(app.rows).toHaveText([/Sourdough/]);
    await app.button('Empty…').click();
    await app.button('Empty the Trash').click();
    await expect(page.getByText('The Trash is empty')).toBeVisible();
    await app.sidebarItem('Kitchen').click();
    await expect(app.rows).toHaveText([/Leek soup/, /Apple pie/]);
  });
});

test('Delete straight after Ctrl+A takes every row, loaded or not', async ({ app }) => {
  const titles = Array.from({ length: 400 }, (_, at) => `Soup ${at}`);
  await app.seed(linksIn(['Kitchen'], titles));
  const page = await app.open();
  await app.rows.first().click();
  await page.evaluate(() => {
    const ctrlA = { key: 'a', [/Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey']: true };
    for (const key of [ctrlA, { key: 'Delete' }])
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
  });
  await expect(app.toast('Moved 400 bookmarks to the Trash')).toBeVisible();
});
