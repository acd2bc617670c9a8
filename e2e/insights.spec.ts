import { expect, test } from './support/test';

const SUBJECTS = [
  ['Bread', 'Sourdough bread baking and cooking recipes', 14, '2019-03-10'],
  ['Python', 'Python programming language tutorial', 9, '2021-07-10'],
  ['Golf', 'Golf swing tips for the golf course', 6, '2022-11-10'],
  ['Stars', 'Astronomy of galaxies through a telescope', 4, '2022-11-12'],
] as const;

const links = SUBJECTS.flatMap(([folder, title, count, added]) =>
  Array.from({ length: count }, (_, at) => ({
    url: `https://notes.example/${folder}/${at}`,
    title: `${title} ${at}`,
    folder: [folder],
    added,
  })),
);

test('each picture leads to the bookmarks that it counts', async ({ app }) => {
  await app.seed(links);
  const page = await app.open();
  const back = () => page.getByRole('button', { name: 'Back' }).click();
  await app.sidebarItem('Insights').click();

  const treemap = page.getByRole('group', { name: 'Bookmarks by topic' });
  await expect(treemap.getByRole('button', { name: /^Home.*, 14 bookmarks/ })).toBeVisible();
  await app.expectAccessible();
  await treemap.getByRole('button', { name: /^Sports.*, 6 bookmarks/ }).click();
  await expect(app.row('Golf swing')).toHaveCount(6);
  await expect(app.rows).toHaveCount(6);
  await back();

  await treemap.getByRole('button', { name: 'Look into Home' }).click();
  await expect(treemap.getByRole('button', { name: /^Sports/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'All topics' }).click();

  await page.getByRole('radio', { name: 'Map' }).click();
  const map = page.getByRole('group', { name: 'Map of folders' });
  await expect(map.getByRole('button')).toHaveText(['Bread', 'Python', 'Golf', 'Stars']);
  await app.expectAccessible();
  await map.getByRole('button', { name: 'Python, 9 bookmarks' }).hover();
  await expect(page.getByText(/Python, 9 bookmarks\. Most like/)).toBeVisible();
  await map.getByRole('button', { name: 'Python, 9 bookmarks' }).click();
  await expect(app.row('Python programming')).toHaveCount(9);
  await back();

  await page.getByRole('radio', { name: 'Over time' }).click();
  const timeline = page.getByRole('group', { name: 'Interests over time' });
  await timeline.getByRole('button', { name: 'Science 4' }).focus();
  await app.expectAccessible();
  await page.keyboard.press('ArrowRight');
  await expect(timeline.getByRole('button', { name: 'Science, Nov 2022: 4' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Science, Nov 2022' })).toBeVisible();
  await expect(app.rows).toHaveCount(4);
});

test('a library too small or too bare for a picture says why', async ({ app }) => {
  await app.seed([{ url: 'https://notes.example/', title: 'Golf', folder: ['Golf'] }]);
  const page = await app.open();
  await app.sidebarItem('Insights').click();
  await page.getByRole('radio', { name: 'Map' }).click();
  await expect(page.getByText('Too few folders for a map')).toBeVisible();
  await page.getByRole('radio', { name: 'Over time' }).click();
  await expect(page.getByText('No dates to go by')).toBeVisible();
});

test('in a small window the captions are whole, and the map has room for its names', async ({
  app,
}) => {
  await app.seed([...links, { url: 'https://notes.example/undated', title: 'Golf' }]);
  const page = await app.open();
  await page.setViewportSize({ width: 800, height: 600 });
  await app.sidebarItem('Insights').click();
  for (const [picture, words] of [
    ['Topics', 'The larger the tile'],
    ['Over time', 'Bookmarks saved each'],
    ['Map', 'Folders that are near'],
  ]) {
    await page.getByRole('radio', { name: picture }).click();
    const hidden = await page
      .getByText(words)
      .evaluate((box) => box.scrollWidth - box.clientWidth + box.scrollHeight - box.clientHeight);
    expect(hidden, picture).toBe(0);
  }
  const { width } = await page.getByRole('group', { name: 'Map of folders' }).boundingBox();
  expect(width).toBeGreaterThan(500);
});
