import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/test';

const LINKS = ['Bread', 'Soup'].map((title) => ({ url: `https://example.com/${title}`, title }));

test('a backup is made and restored in the window', async ({ app }) => {
  await app.seed(LINKS);
  const page = await app.open();
  await app.cli('add', 'https://example.org/later');
  await app.run('Back up or restore');
  await page.getByRole('button', { name: 'Back up now' }).click();
  const backups = page.getByRole('list', { name: 'Backups' }).getByRole('listitem');
  await expect(backups).toHaveText([/3 bookmarks · Made by you/, /2 bookmarks · Automatic/]);
  await app.expectAccessible();

  await backups.last().getByRole('button', { name: 'Restore' }).click();
  await app.dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(backups.first()).toContainText('3 bookmarks · Before a restore');
  await page.keyboard.press('Alt+ArrowLeft');
  await expect(app.rows).toHaveCount(2);

  await test.step('Undo takes back the restore, and then what came before it', async () => {
    await page.keyboard.press('ControlOrMeta+z');
    await expect(app.toast('Undone: Restored a backup')).toBeVisible();
    await expect(app.rows).toHaveCount(3);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(app.rows).toHaveText([/Soup|Bread/, /Soup|Bread/]);
  });
});

test('a damaged library offers its last good backup, and then works as before', async ({ app }) => {
  await app.seed(LINKS);
  // A log that is still there would supply the pages that are cut off.
  rmSync(join(app.library, 'library.sqlite-wal'), { force: true });
  truncateSync(join(app.library, 'library.sqlite'), 5000);
  const page = await app.open();
  await expect(page.getByRole('heading', { name: 'The library is damaged' })).toBeVisible();
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Restore the last good backup' }).click();
  await expect(app.dialog).toContainText('The damaged library is kept in');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(app.rows).toHaveCount(2);
  await app.cli('add', 'https://example.org/later');
  await expect(app.rows).toHaveCount(3);
});

test('an open window stops when another process finds damage, and follows its restore', async ({
  app,
}) => {
  await app.seed(LINKS);
  const page = await app.open();
  app.write('library/library-is-damaged', '');
  await expect(page.getByRole('heading', { name: 'The library is damaged' })).toBeVisible();
  await app.cli('backups', 'restore');
  await expect(app.rows).toHaveCount(2);
});
