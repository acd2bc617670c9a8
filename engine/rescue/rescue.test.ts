import { describe, expect, test } from 'vitest';
import { readAll } from '../pages/testing/reading';
import { allBookmarks } from '../testing/test-engine';
import { article, htmlPage, redirect } from '../web/testing/serve';
import { testSite } from '../web/testing/test-site';
import { linkSignature } from './signature';
import { library, link, look } from './testing/search';

async function zoo() {
  const answers = {
    '/': article(
      'Zoo',
      'zoo',
      link('/guide', 'Guide') +
        link('/old/1', 'feeding river otters') +
        link('/old/3', 'Penguin parade'),
    ),
    '/guide': article(
      'Guide',
      'guide',
      link('/old/1', 'Feeding otters') + link('/old/2', 'Crab shelters') + link('/old/1', 'Next'),
    ),
    '/a': article('Feeding river otters | Zoo', 'otter'),
    '/b': article('Crab shelters | Zoo', 'crab'),
    '/c': article('Feeding times | Zoo', 'clock'),
  };
  const site = await testSite(answers);
  answers['/sitemap.xml'] =
    `<urlset>${['/a', '/b', '/c'].map((path) => `<url><loc>${site.origin}${path}</loc></url>`).join('')}</urlset>`;
  return {
    site,
    engine: await library([1, 2, 3].map((at) => ({ url: `${site.origin}/old/${at}` }))),
  };
}

test('the signature is four rare, frequent words from the anchors of ten pages', () => {
  const backlinks = [
    'click here',
    ...Array(9).fill('the Otter page'),
    'otters feeding rivers daily',
    'zebra zebra zebra',
  ];
  const rarity = (word) => ({ page: 0.01, daily: 0.5 })[word] ?? 1;
  expect(
    linkSignature(
      backlinks.map((text, from) => ({ text, from })),
      rarity,
    ),
  ).toEqual(['otter', 'feeding', 'rivers', 'daily']);
});

describe('on the same site', () => {
  test('one crawl finds moved pages by their links, and none for a deleted page', async () => {
    const { site, engine } = await zoo();
    const before = await allBookmarks(engine);
    const { rescues } = await look(engine);
    expect(rescues.map(({ candidates }) => candidates.map(({ url }) => url))).toEqual([
      [`${site.origin}/a`],
      [`${site.origin}/b`],
      [],
    ]);
    expect(rescues[0].candidates[0]).toMatchObject({
      via: 'sitemap',
      evidence: expect.arrayContaining([expect.stringContaining('“feeding river otters”')]),
    });
    expect(rescues[2].webSearch).toMatch(/q=(penguin\+parade|parade\+penguin)$/);
    expect(site.asked.filter((path) => path === '/guide')).toHaveLength(1);
    expect(await allBookmarks(engine)).toEqual(before);
  });

  test('accepting keeps the old address, and can be undone', async () => {
    const { site, engine } = await zoo();
    await engine.call('preferences.set', { network: 'allowed', allowLocal: true });
    expect(await engine.call('rescue.find', { ids: [1, 3] })).toEqual({ found: 1 });
    expect(await engine.call('rescue.unsought', {})).toEqual([2]);
    await expect(
      engine.call('rescue.accept', { choices: [{ id: 1, url: `${site.origin}/c` }] }),
    ).rejects.toThrow(/no longer a candidate/);
    await engine.call('rescue.accept', { choices: [{ id: 1, url: `${site.origin}/a` }] });
    expect(await engine.call('bookmarks.details', { id: 1 })).toMatchObject({
      url: `${site.origin}/a`,
      health: 'ok',
      formerAddresses: [`${site.origin}/old/1`],
    });
    await engine.call('history.undo', {});
    expect((await engine.call('rescue.list', { limit: 1 }))[0]).toMatchObject({
      url: `${site.origin}/old/1`,
      candidates: [{ url: `${site.origin}/a` }],
    });
  });

  test('a large site is searched likeliest first, within the budget', async () => {
    const posts = Array.from({ length: 300 }, (_, at) =>
      link(`/post/${at}`, at === 250 ? 'Otter rafts explained' : `Story ${at}`),
    );
    const site = await testSite((path) =>
      path === '/'
        ? htmlPage('Blog', posts.join(''))
        : path === '/post/250'
          ? article('Otter rafts explained', 'raft')
          : path.startsWith('/post/')
            ? article(path, 'story')
            : undefined,
    );
    const { candidates, notes } = await look(
      await library([{ url: `${site.origin}/17`, title: 'Otter rafts explained - Blog' }]),
      { budget: 20 },
    );
    expect(candidates).toMatchObject([{ url: `${site.origin}/post/250`, via: 'crawl' }]);
    expect(notes[0]).toMatch(/which has more/);
    expect(site.asked.filter((path) => path.startsWith('/post/')).length).toBeLessThan(20);
  });

  test('the saved copy finds a renamed page, and rules out a namesake', async () => {
    const answers = {
      '/': htmlPage('Home', link('/x', 'one') + link('/y', 'two')),
      '/old': article('Notes', 'otter'),
      '/x': article('Notes', 'crab'),
      '/y': article('Rafts', 'otter'),
    };
    const site = await testSite(answers);
    const engine = await library([{ url: `${site.origin}/old` }]);
    delete answers['/old'];
    await readAll(engine);
    expect((await look(engine)).candidates[0]).toMatchObject({
      url: `${site.origin}/y`,
      evidence: [expect.stringMatching(/^\d+% of its words/)],
    });
  });

  test('neither the home page nor another site’s page of the same short name is offered', async () => {
    const site = await testSite({ '/': article('Otter Trust of Kent', 'trust') });
    const other = await testSite({ '/a': article('Introduction', 'introduction') });
    const { rescues } = await look(
      await library([
        { url: `${site.origin}/1`, title: 'Otter Trust of Kent' },
        { url: `${site.origin}/2`, title: 'Introduction' },
        { url: `${other.origin}/a` },
      ]),
    );
    expect(rescues.map(({ candidates }) => candidates)).toEqual([[], []]);
  });

  test('a site whose home page has moved is searched at its new name', async () => {
    const moved = await testSite({
      '/': article('Home', 'home'),
      '/otter-rafts': article('Otter rafts', 'otter'),
    });
    const old = await testSite({ '/': redirect(moved.originAs('new.example')) });
    const { candidates } = await look(
      await library([{ url: `${old.originAs('old.example')}/otter-rafts` }]),
    );
    expect(candidates).toMatchObject([{ url: `${moved.originAs('new.example')}/otter-rafts` }]);
  });
});
