import { rdfDump } from '../engine/directory/testing/dumps';
import { expect, test } from './support/test';

const links = ['bread', 'loaf', 'starter', 'baguette', 'rye bread'].map((word, at) => ({
  url: `https://notes.example/${at}`,
  title: `Baking sourdough ${word}: a recipe for home cooking`,
  folder: ['Weekend'],
}));

test('a recommended site is opened, added and dismissed', async ({ app }) => {
  await app.seed(links);
  const page = await app.open();
  await app.sidebarItem('Weekend').click();
  const panel = app.details.getByRole('region', { name: 'Recommended sites' });
  await expect(panel.getByRole('listitem')).toHaveCount(10);
  await app.expectAccessible();

  const opened = await app.host.openedLink(() =>
    panel.getByRole('button', { name: /^The Perfect Loaf/ }).click(),
  );
  expect(opened).toContain('theperfectloaf.com');

  await panel.getByRole('button', { name: 'Add The Perfect Loaf' }).click();
  await expect(app.row('The Perfect Loaf')).toHaveCount(1);
  await expect(panel.getByText('The Perfect Loaf')).toHaveCount(0);

  await panel.getByRole('button', { name: 'Dismiss The Fresh Loaf' }).click();
  await expect(panel.getByText('The Fresh Loaf')).toHaveCount(0);
  await expect(panel.getByRole('listitem')).toHaveCount(10);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(panel.getByRole('button', { name: 'Add The Fresh Loaf' })).toBeVisible();

  await app.row('sourdough starter').click();
  await expect(panel.getByRole('listitem')).toHaveCount(3);
  await panel.getByRole('button', { name: 'Show all 10' }).click();
  await expect(panel.getByRole('listitem')).toHaveCount(10);
  const related = app.details.getByRole('region', { name: 'Like this, in your library' });
  await expect(related.getByText('Baking sourdough loaf')).toBeVisible();
  // They answer last, so they must have nothing below them to push down.
  const sections = await app.details.getByRole('heading').allTextContents();
  expect(sections.slice(-4)).toEqual([
    'Contact',
    'Site',
    'Recommended sites',
    'Like this, in your library',
  ]);
});

test('a directory dump joins the recommendations, with its credit', async ({ app }) => {
  await app.seed(links);
  const topics = ['Home/Cooking', 'Home/Cooking/Baking_and_Confections/Breads'];
  const dump = rdfDump(
    topics.map((topic) => ['http://crust.example/', 'Crust', links[0]!.title, topic]),
  );
  const page = await app.open();
  await app.sidebarItem('Weekend').click();
  await expect(app.details.getByRole('button', { name: 'Add The Perfect Loaf' })).toBeVisible();
  await app.run('Preferences');
  const section = page.getByRole('region', { name: 'Recommendations' });
  const choose = (text: string) =>
    app.host.chooseFiles([app.write('content.rdf.u8', text)], () =>
      section.getByRole('button', { name: 'Load a directory dump' }).click(),
    );

  await choose(dump.slice(0, -40));
  await expect(section.getByRole('alert')).toContainText('content.rdf.u8 is cut short');
  await choose(dump);
  await expect(section).toContainText('2 sites from the directory');
  await expect(section).toContainText('Help build the largest human-edited directory');
  await app.expectAccessible();

  const mark = app.sidebarItem('Weekend').getByRole('img', { name: 'New recommendations' });
  await expect(mark).toBeVisible();
  await app.run('Mark everything as seen');
  await expect(mark).toHaveCount(0);

  await app.sidebarItem('Weekend').click();
  await expect(app.details.getByRole('button', { name: 'Add Crust' })).toBeVisible();
  await expect(app.details).toContainText('Open Directory Project');

  await app.run('Preferences');
  await section.getByRole('button', { name: 'Remove the directory' }).click();
  await expect(section.getByRole('button', { name: 'Load a directory dump' })).toBeVisible();
});
