import { describe, expect, test } from 'vitest';
import { quietProgress } from '../host/jobs';
import { readAll } from '../pages/testing/reading';
import { allBookmarks, importLinks, testEngine } from '../testing/test-engine';
import { article, htmlPage, pretendNames, prose, redirect } from '../web/testing/serve';
import { testSite } from '../web/testing/test-site';
import { deadIds } from './lost';
import { rescue } from './search';
import { linkSignature } from './signature';

const SAVED = Date.UTC(2015, 5, 7) / 1000;
const locate = pretendNames({
  'old.example': 'public',
  'new.example': 'public',
  'archive.example': 'public',
  'office.example': 'private',
});
const json = (value) => ({
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(value),
});
const link = (path, text) => `<p>See <a href="${path}">${text}</a> for more.</p>`;
const snapshot = (status = '200') =>
  json({
    archived_snapshots: {
      closest: {
        available: true,
        url: 'http://archive.example/',
        timestamp: '20150601120000',
        status,
      },
    },
  });
const NO_SNAPSHOT = json({ archived_snapshots: {} });
const THROTTLED = { status: 429, headers: { 'retry-after': '600' } };

/** Looks for the dead bookmarks, with stand-ins for both outside services. */
async function look(engine, { available = NO_SNAPSHOT, archived, results, ...options } = {}) {
  const archive = await testSite((path) => (path.startsWith('/available') ? available : archived));
  const searxng = await testSite(() => results);
  const base = archive.originAs('archive.example');
  const rescues = [];
  await rescue(
    engine.library,
    deadIds(engine.library),
    {
      allowLocal: true,
      locate,
      limits: { gap: 0 },
      wayback: { availability: `${base}/available`, snapshots: `${base}/web` },
      searxngAddress: results ? searxng.origin : '',
      onSite: (found) => rescues.push(...found),
      ...options,
    },
    quietProgress(),
  );
  return { ...rescues[0], rescues, archive, searxng };
}

async function library(links) {
  const engine = testEngine();
  await importLinks(
    engine,
    links.map((each) => ({ added: SAVED, ...each })),
  );
  await readAll(engine, { locate });
  return engine;
}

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

describe('elsewhere', () => {
  async function lostSite(name = 'old.example') {
    const url = (await testSite({})).originAs(name) + '/17';
    return { url, engine: await library([{ url, title: 'Otter rafts explained' }]) };
  }

  test('a page already read is found by what another bookmarked page called the lost one', async () => {
    const url = `${(await testSite({})).origin}/17`;
    const other = await testSite({
      '/list': article('Links', 'list', link(url, 'Otter rafts explained')),
      '/copy': article('Otter rafts explained', 'otter'),
    });
    const { signature, candidates } = await look(
      await library([{ url }, { url: `${other.origin}/list` }, { url: `${other.origin}/copy` }]),
    );
    expect(signature.toSorted()).toEqual(['explained', 'otter', 'rafts']);
    expect(candidates).toMatchObject([{ url: `${other.origin}/copy`, via: 'library' }]);
  });

  test('the archive is asked for the day of saving, and its text verifies what SearXNG finds', async () => {
    const web = await testSite({
      '/same': article('Rafts', 'otter'),
      '/other': article('Otter toys', 'toy'),
    });
    const [same, other, gone] = ['/same', '/other', '/gone'].map(
      (path) => web.originAs('new.example') + path,
    );
    const { url, engine } = await lostSite();
    const { candidates, archive, searxng } = await look(engine, {
      available: snapshot(),
      archived: article('Rafts', 'otter'),
      results: json({
        results: [gone, other, 'magnet:?x', same].map((each) => ({ url: each })),
        unresponsive_engines: [],
      }),
    });
    expect(archive.asked).toEqual([
      `/available?url=${encodeURIComponent(url)}&timestamp=20150607`,
      `/web/20150601120000id_/${url}`,
    ]);
    expect(searxng.asked[0]).toMatch(/^\/search\?q=\w+(\+\w+){3}&format=json$/);
    expect(candidates).toMatchObject([
      { url: same, via: 'searxng', isSure: true },
      { url: `${archive.originAs('archive.example')}/web/20150601120000/${url}`, via: 'archive' },
    ]);
  });

  test.each([
    [{ available: NO_SNAPSHOT }, 'The Wayback Machine has no copy'],
    [{ available: snapshot('404') }, 'The Wayback Machine has no copy'],
    [
      { available: snapshot(), archived: htmlPage('Hello', 'This domain is for sale') },
      'shows a notice',
    ],
    [
      { available: THROTTLED },
      'The Wayback Machine could not be asked: the server asked for a pause',
    ],
    [{ available: '<h1>Temporarily offline</h1>' }, 'not understood'],
    [{ results: json({ results: [] }) }, 'Searched with SearXNG'],
    [
      { results: json({ results: [], unresponsive_engines: [['google', 'CAPTCHA']] }) },
      'its search engines did not answer',
    ],
    [{ results: { status: 403 } }, 'does not allow the JSON format'],
    [{ results: THROTTLED }, 'SearXNG could not be asked: the server asked for a pause'],
  ])('an empty or refused answer gives no candidate, and a note (%#)', async (services, note) => {
    const { candidates, notes } = await look((await lostSite()).engine, services);
    expect(candidates).toEqual([]);
    expect(notes.join(' ')).toContain(note);
  });

  test.each(['127.0.0.1', 'office.example'])(
    'nothing about a page on %s goes to an outside service',
    async (name) => {
      const { rescues, archive, searxng } = await look((await lostSite(name)).engine, {
        results: json({ results: [] }),
      });
      expect(rescues).toHaveLength(1);
      expect([...archive.asked, ...searxng.asked]).toEqual([]);
    },
  );

  test('an office’s page stays private away from the office, where its name is not found', async () => {
    const { engine } = await lostSite('office.example');
    const atHome = pretendNames({ 'archive.example': 'public' });
    const { rescues, archive, searxng } = await look(engine, {
      results: json({ results: [] }),
      locate: atHome,
    });
    expect(rescues).toHaveLength(1);
    expect([...archive.asked, ...searxng.asked]).toEqual([]);
  });

  test('what an office’s page calls a public one is not sent', async () => {
    const url = `${(await testSite({})).originAs('old.example')}/17`;
    const office = await testSite({
      '/plan': article('Plan', 'plan', link(url, 'Takeover target')),
    });
    const engine = await library([
      { url, title: 'Otter rafts' },
      { url: `${office.originAs('office.example')}/plan` },
    ]);
    const { searxng } = await look(engine, { results: json({ results: [] }) });
    expect(searxng.asked.join()).toContain('otter');
    expect(searxng.asked.join()).not.toContain('takeover');
  });

  test('a local SearXNG may be asked, but cannot send CaterBook to local pages', async () => {
    const inner = await testSite({ '/': htmlPage('Otter rafts explained', prose('otter')) });
    const { searxng } = await look((await lostSite()).engine, {
      allowLocal: false,
      results: json({ results: [{ url: inner.origin }] }),
    });
    expect(searxng.asked).not.toEqual([]);
    expect(inner.asked).toEqual([]);
  });
});
