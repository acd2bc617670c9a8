import { linksIn, TRIPS } from './support/links';
import { expect, test } from './support/test';

test('sorts Others from the keyboard, and offers similar bookmarks along', async ({ app }) => {
  const breads = ['recipe', 'recipes', 'baking recipe'].map((kind) => `Sourdough bread ${kind}`);
  await app.seed([...TRIPS, ...linksIn([], ['Qzx', 'Wvk', 'Xjq', ...breads])]);
  const page = await app.open();
  const { keyboard } = page;

  await test.step('after a drag', async () => {
    await app.row('baking recipe').dragTo(app.sidebarItem('Trips'));
    await app.toast('2 similar bookmarks').getByRole('button', { name: 'Review' }).click();
    await app.dialog.getByRole('checkbox', { name: 'bread recipes' }).uncheck();
    await app.button('Move 1 bookmark').click();
    await expect(app.sidebarItem('Trips')).toContainText('4');
  });

  await test.step('a runner-up in the details is one click away', async () => {
    await app.row('Night trains').click();
    await expect(app.details.getByRole('region', { name: 'Filed in' })).toContainText('Trips');
    await app.details
      .getByRole('region', { name: 'Or move to' })
      .getByRole('listitem')
      .first()
      .click();
    await expect(app.sidebarItem('Trips')).toContainText('3');
  });

  await app.sidebarItem('Others').click();
  await app.button('Sort them').click();
  const current = page.getByRole('main').getByRole('heading', { level: 2 }).first();
  const suggestions = page.getByRole('group', { name: 'Suggestions' }).getByRole('button');
  await expect(current).toHaveText('Qzx');
  await expect(app.sidebarItem('Others')).toHaveAttribute('aria-selected', 'true');
  await expect(suggestions).toHaveCount(3);
  await app.expectAccessible();
  await keyboard.press('2');
  await expect(current).toHaveText('Wvk');
  await keyboard.press('ControlOrMeta+z');
  await expect(current).toHaveText('Qzx');
  await keyboard.press('ArrowRight');
  await expect(current).toHaveText('Wvk');
  await keyboard.press('Delete');
  await expect(current).toHaveText('Xjq');
  await keyboard.press('m');
  await app.answer('trips');
  await expect(current).toHaveText('That was the last one');
  await keyboard.press('Escape');
  await expect(app.rows).toHaveText([/Qzx/]);

  await test.step('similar links in Others go along', async () => {
    await app.row('Qzx').dragTo(app.sidebarItem('Trash'));
    await page.getByRole('searchbox').fill('"sourdough"');
    await expect(app.rows).toHaveCount(3);
    await keyboard.press('Enter');
    await expect(page.getByRole('grid')).toBeFocused();
    await keyboard.press('ControlOrMeta+a');
    await app.details.getByRole('button', { name: 'Move to…' }).click();
    await app.answer('others');
    await app.run('Sort Others');
    await expect(page.getByRole('region', { name: '2 similar links' })).toBeVisible();
    await expect(suggestions).toHaveCount(3);
    await keyboard.press('a');
    await keyboard.press('1');
    await expect(current).toHaveText('Others is empty');
  });
});
