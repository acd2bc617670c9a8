import { KITCHEN, TRIPS } from './support/links';
import { expect, test } from './support/test';

const SMALL = { width: 800, height: 600 };

test('a small window fits, and gives the details’ room to the table unless they are asked for', async ({
  app,
}) => {
  await app.seed(TRIPS);
  const page = await app.open();
  await page.setViewportSize(SMALL);
  await expect(app.details).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(app.details).toBeVisible();

  await page.setViewportSize(SMALL);
  await expect(app.details).toBeHidden();
  await expect(app.button('Show or hide the details')).toBeInViewport({ ratio: 1 });
  await app.button('Show or hide the details').click();
  await expect(app.details).toBeVisible();
  await expect(app.row('Night trains').getByText('Night trains')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('?');
  await expect(app.dialog).toContainText('Move to the Trash');
  await app.expectAccessible();
});

test('the details start from the title for each bookmark, and invite no choice from nothing', async ({
  app,
}) => {
  await app.seed(KITCHEN);
  const page = await app.open();
  await page.setViewportSize({ width: 1280, height: 600 });
  const title = app.details.getByLabel('Title');
  await expect(app.details).toContainText('Select a bookmark');
  await app.row('Onion soup').click();
  await app.details.getByRole('region', { name: 'Recommended' }).scrollIntoViewIfNeeded();
  await expect(title).not.toBeInViewport();
  await app.row('Apple pie').click();
  await expect(title).toBeInViewport();

  await app.sidebarItem('Trash').click();
  await expect(app.details).toHaveText('');
});

test('the main menu says what Undo would take back', async ({ app }) => {
  await app.seed(KITCHEN);
  const page = await app.open();
  await app.chooseFromMenu(app.row('Apple pie'), 'Move to the Trash');
  await expect(app.rows).toHaveCount(2);
  await app.button('Main menu').click();
  await page.getByRole('menuitem', { name: 'Undo: Moved 1 bookmark to the Trash' }).click();
  await expect(app.rows).toHaveCount(3);
});
