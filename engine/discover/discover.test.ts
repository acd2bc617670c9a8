import { describe, expect, test, vi } from 'vitest';
import { GOOD_SCORE } from '../../shared/discovery';
import { folderAt } from '../testing/seed-topics';
import { allBookmarks, importLinks, testEngine } from '../testing/test-engine';
import { htmlPage, redirect } from '../web/testing/serve';
import { testSite } from '../web/testing/test-site';
import { BIRD_PATHS, birdPage, linkTo, smallWeb } from './testing/small-web';

/** A library whose folder Birds holds these pages of a site. */
async function setUp(answers, paths = ['/robin']) {
  const web = await testSite(answers);
  const engine = testEngine();
  const links = paths.map((path) => ({ url: web.origin + path, title: path, folder: 'Birds' }));
  await importLinks(engine, links, true);
  await engine.call('preferences.set', { network: 'allowed', allowLocal: true });
  const folderId = await folderAt(engine, 'Birds');
  const start = (budget, further = false) =>
    engine.call('discover.start', { folderId, budget, further });
  const results = () => engine.call('discover.results', { folderId });
  const ended = async () => {
    await vi.waitUntil(async () => (await results()).state !== 'running', 20_000);
    const discovery = await results();
    return { ...discovery, paths: discovery.finds.map(({ url }) => url.replace(web.origin, '')) };
  };
  const discover = (budget, further = false) => start(budget, further).then(ended);
  const asked = () => web.asked.filter((path) => path !== '/robots.txt');
  return { engine, web, folderId, start, results, ended, discover, asked };
}

describe('what is found', () => {
  test('the subject comes first, is scored higher, and nothing is added unasked', async () => {
    const { engine, discover } = await setUp(smallWeb(), ['/robin', '/wren']);
    const { finds, paths, state, spent } = await discover(50);
    expect({ state, spent }).toEqual({ state: 'exhausted', spent: 12 });
    // Every good page points at the money pages, so it may take one of them to learn better.
    expect(paths.slice(0, 7)).toEqual(expect.arrayContaining(BIRD_PATHS.slice(2)));
    expect(finds.map(({ score }) => score >= GOOD_SCORE)).toEqual(
      paths.map((path) => BIRD_PATHS.includes(path)),
    );
    expect(finds[0].via).toMatch(/Robin|Wren/);
    expect(finds[0].summary).toContain('is a bird');
    expect(finds[0].words).toContain('bird');
    expect(finds[0].words).not.toContain('its');
    expect(await allBookmarks(engine)).toHaveLength(2);
  });

  test('the budget leaves out the folder’s own pages, and looking further repeats nothing', async () => {
    const { discover, asked } = await setUp(smallWeb());
    expect(await discover(3)).toMatchObject({ state: 'done', spent: 3 });
    expect(asked()).toHaveLength(4);
    const { paths, spent, budget } = await discover(4, true);
    expect([new Set(paths).size, spent, budget, asked().length]).toEqual([7, 7, 7, 8]);
  });

  test('bookmarks are not found again, even from the Trash, and an added find is marked', async () => {
    const { engine, web, folderId, discover, results, asked } = await setUp(smallWeb());
    const add = (path) => engine.call('bookmarks.add', { links: [{ url: web.origin + path }] });
    const [[trashed], [purged]] = [await add('/wren'), await add('/owl'), await add('/pension/')];
    await engine.call('bookmarks.trash', { ids: [trashed.id, purged.id] });
    await engine.call('bookmarks.purge', { ids: [purged.id] });
    const { finds } = await discover(50);
    expect(asked().filter((path) => /wren|owl|pension/.test(path))).toEqual([]);
    await engine.call('bookmarks.add', { links: [finds[1]], folderId });
    expect((await results()).finds.filter((find) => find.isBookmarked)).toMatchObject([
      { url: finds[1].url },
    ]);
  });

  test('a page counts once under all its addresses, and a wall not at all', async () => {
    const links = ['wren', 'wren?utm_source=a', 'copy', 'old', 'amp', 'home', 'wall', 'gone'];
    const { discover } = await setUp({
      '/robin': birdPage('Robin', links.map((to) => `<a href="/${to}">Wren</a>`).join(' ')),
      '/wren': birdPage('Wren'),
      '/copy': birdPage('Wren'),
      '/old': redirect('/wren'),
      '/amp': birdPage('Wren, briefly', '<link rel="canonical" href="/wren">'),
      '/home': redirect('/robin'),
      '/wall': htmlPage('Just a moment...', 'Checking your browser'),
    });
    expect(await discover(50)).toMatchObject({ paths: ['/wren'], spent: 7 });
  });

  test('a link in the content beats the same words in a menu', async () => {
    const menu = '<nav><a href="/menu">Wren</a></nav>';
    const { discover } = await setUp({
      '/robin': birdPage('Robin', linkTo('Wren')).replace('<h1>', `${menu}<h1>`),
      '/wren': birdPage('Wren'),
      '/menu': birdPage('Menu'),
    });
    expect((await discover(1)).paths).toEqual(['/wren']);
  });

  test('of links that read alike, the one in the bookmark’s part of the site goes first', async () => {
    const paths = [...Array.from({ length: 12 }, (_, at) => `/shop/${at}`), '/guide/wren'];
    const links = paths.map((path) => `<a href="${path}">Wren</a>`).join(' ');
    const { discover } = await setUp((path) => birdPage(path, links), ['/guide/robin']);
    expect((await discover(1)).paths).toEqual(['/guide/wren']);
  });

  test('later bookmarks are tried when the first ones are gone', async () => {
    const paths = Array.from({ length: 25 }, (_, at) => `/robin/${at}`);
    for (const alive of [paths[0], paths[24]]) {
      const answers = { [alive]: birdPage('Robin', linkTo('Wren')), '/wren': birdPage('Wren') };
      const { discover } = await setUp(answers, paths);
      expect((await discover(5)).paths).toEqual(['/wren']);
    }
  });
});

describe('what is kept', () => {
  test('the finds outlast a restart, and the crawl goes on beyond them', async () => {
    const { engine, folderId, discover } = await setUp({
      '/robin': birdPage('Robin', linkTo('Wren')),
      '/wren': birdPage('Wren', linkTo('Owl') + linkTo('Robin')),
      '/owl': birdPage('Owl'),
    });
    const { finds } = await discover(1);
    await engine.reopen();
    expect(await engine.call('discover.results', { folderId })).toMatchObject({
      state: 'done',
      spent: 1,
      finds,
    });
    expect(await discover(5, true)).toMatchObject({ paths: ['/wren', '/owl'], spent: 2 });
    expect((await discover(1)).paths).toEqual(['/wren']);
  });

  test('they go with their folder, and come back with it', async () => {
    const { engine, folderId, discover, results } = await setUp(smallWeb());
    await discover(3);
    const before = await results();
    await engine.call('folders.delete', { folderId });
    expect(await results()).toBeNull();
    await engine.call('history.undo', {});
    expect(await results()).toEqual(before);
  });

  test('a crawl that cannot be stored says so', async () => {
    const { engine, start } = await setUp(smallWeb());
    const events = [];
    engine.subscribe((event) => events.push(event));
    engine.library.database.exec('PRAGMA query_only = ON');
    await start(3);
    await vi.waitUntil(() => events.some(({ type }) => type === 'notice'), 20_000);
    expect(events).toContainEqual({ type: 'notice', message: expect.stringMatching(/read.?only/) });
  });

  test('deleting the folder ends its crawl', async () => {
    let answer;
    const { engine, folderId, start, asked } = await setUp({
      '/robin': birdPage('Robin', linkTo('Wren')),
      '/wren': (_, response) => (answer = response),
    });
    await start(50);
    await vi.waitUntil(() => answer, 20_000);
    await engine.call('folders.delete', { folderId });
    answer.end(birdPage('Wren', linkTo('Owl')));
    await vi.waitUntil(() => engine.jobs.list().length === 0, 20_000);
    expect(asked()).toEqual(['/robin', '/wren']);
  });
});

describe('manners', () => {
  test('robots.txt, nofollow, sign-in pages and links that act are respected', async () => {
    const links = ['Wren', 'Owl', 'Login', 'Unsubscribe'].map(linkTo).join(' ');
    const { discover, asked } = await setUp({
      '/robots.txt': 'User-agent: *\nDisallow: /wren',
      '/robin': birdPage('Robin', links),
      '/owl': birdPage('Owl', `<meta name="robots" content="nofollow">${linkTo('Heron')}`),
    });
    expect((await discover(50)).spent).toBe(1);
    expect(asked()).toEqual(['/robin', '/owl']);
  });

  test('an endless calendar on the very subject is left', async () => {
    const { discover, asked } = await setUp((path) => {
      const month = Number(/month=(\d+)/.exec(path)?.[1] ?? 0);
      const next = `<a href="/walks?month=${month + 1}">Bird walks</a>`;
      return birdPage(path, path === '/robin' ? next + linkTo('Wren') : next);
    });
    expect((await discover(100)).state).toBe('exhausted');
    expect(asked()).toContain('/wren');
    expect(asked().length).toBeLessThan(10);
  });

  test('an endless chain that no address gives away does not take the whole budget', async () => {
    const { discover, asked } = await setUp((path) => {
      const next = `<a href="/bird-${path.length > 9 ? path.slice(6) : ''}xxxxx">Robin bird</a>`;
      return birdPage(path, path === '/robin' ? next + linkTo('Pension') : next);
    });
    await discover(40);
    expect(asked()).toContain('/pension');
  });

  test('equally good sites share the budget, and each has one request at a time', async () => {
    let most = 0;
    const slowSite = () => {
      let open = 0;
      return testSite((path) => (_, response) => {
        most = Math.max(most, ++open);
        setTimeout(() => (open--, response.end(birdPage(`Wren ${path}`))), 5);
      });
    };
    const sites = [await slowSite(), await slowSite(), await slowSite()];
    const links = sites.flatMap(({ origin }, number) =>
      Array.from({ length: 20 }, (_, at) => `<a href="${origin}/${number}-${at}">Wren</a>`),
    );
    const { discover } = await setUp({ '/robin': birdPage('Robin', links.join(' ')) });
    await discover(15);
    for (const { asked } of sites) expect(asked.length).toBeGreaterThan(2);
    expect(most).toBe(1);
  });
});

describe('stopping', () => {
  test.each([
    ['Stop', ({ engine, folderId }) => engine.call('discover.stop', { folderId })],
    ['the job’s Cancel', ({ engine }) => engine.jobs.cancel(engine.jobs.list()[0].id)],
    ['taking back consent', ({ engine }) => engine.call('preferences.set', { network: 'refused' })],
  ])('%s keeps the finds, and the crawl can go on', async (_, stop) => {
    const answers = {
      '/robin': birdPage('Robin', linkTo('Wren')),
      '/wren': birdPage('Wren', linkTo('Owl')),
      '/owl': () => undefined,
    };
    const crawl = await setUp(answers);
    await crawl.start(50);
    await vi.waitUntil(() => crawl.asked().includes('/owl'), 20_000);
    await expect(crawl.start(50)).rejects.toThrow('being searched already');
    await stop(crawl);
    expect(await crawl.ended()).toMatchObject({ state: 'stopped', paths: ['/wren'] });
    answers['/owl'] = birdPage('Owl');
    await crawl.engine.call('preferences.set', { network: 'allowed' });
    expect((await crawl.discover(50, true)).paths).toEqual(['/wren', '/owl']);
  });
});

describe('when it cannot start', () => {
  test('without consent, or leave to fetch local pages, nothing is requested', async () => {
    const { engine, web, start, discover } = await setUp(smallWeb());
    await engine.call('preferences.set', { network: 'unasked' });
    await expect(start(5)).rejects.toThrow('may not use the network');
    await engine.call('preferences.set', { network: 'allowed', allowLocal: false });
    expect((await discover(5)).problem).toContain('private network');
    expect(web.asked).toEqual([]);
  });

  test('dead links and an empty folder are explained', async () => {
    const { engine, start, discover } = await setUp({});
    expect(await discover(5)).toMatchObject({
      state: 'failed',
      problem: 'None of the folder’s pages could be read: the server answered 404 Not Found.',
    });
    engine.library.write(() => engine.library.run("UPDATE bookmarks SET health = 'dead'"));
    await expect(start(5)).rejects.toThrow('Every link in “Birds” is dead');
    await engine.call('bookmarks.trash', { ids: (await allBookmarks(engine)).map(({ id }) => id) });
    await expect(start(5)).rejects.toThrow('“Birds” is empty');
  });
});
