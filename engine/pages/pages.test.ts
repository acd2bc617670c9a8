import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { allBookmarks, importLinks, temporaryDirectory, testEngine } from '../testing/test-engine';
import { article, htmlPage, pretendNames, prose, redirect } from '../web/testing/serve';
import { endless, testSite } from '../web/testing/test-site';
import { dueIds, unreadIds } from './checks';
import { readAll } from './testing/reading';

async function bookmarked(answers, paths = Object.keys(answers), engine = testEngine()) {
  const site = await testSite(answers);
  for (const path of paths) await importLinks(engine, [{ url: site.origin + path }]);
  return { engine, site };
}

const healthOf = (verdicts) =>
  Object.fromEntries(Object.entries(verdicts).map(([path, { health }]) => [path, health]));
const copyOf = async (engine, id = 1) =>
  (await engine.call('pages.copy', { id }))?.passages.map(({ text }) => text).join();
const eventually = (check) => vi.waitFor(check, { timeout: 50_000, interval: 50 });

describe('link health', () => {
  test('each kind of answer is judged, and no bad one stops the rest', async () => {
    const cases = {
      '/fine': [article('Fine', 'otter'), 'ok'],
      '/endless': [endless, 'ok'],
      '/image': [{ headers: { 'content-type': 'image/png' } }, 'ok'],
      '/temporary': [redirect('/fine', 302), 'ok'],
      '/permanent': [redirect('/fine'), 'moved'],
      '/404': [{ status: 404 }, 'dead'],
      '/410': [{ status: 410 }, 'dead'],
      '/soft': [htmlPage('Page not found', 'Sorry.'), 'dead'],
      '/parked': [htmlPage('Welcome', 'Buy this domain today'), 'dead'],
      '/deep/link': [redirect('/'), 'dead'],
      '/deep/en': [redirect('/en/'), 'dead'],
      '/golang': [redirect('/go'), 'moved'],
      '/403': [{ status: 403 }, 'unreachable'],
      '/500': [{ status: 500 }, 'unreachable'],
      '/loop': [redirect('/loop'), 'unreachable'],
      '/robot': [htmlPage('Just a moment...', ''), 'unreachable'],
      '/members': [redirect('/login', 302), 'unreachable'],
    };
    const column = (at) =>
      Object.fromEntries(Object.entries(cases).map(([path, pair]) => [path, pair[at]]));
    const { engine } = await bookmarked(
      {
        ...column(0),
        '/': article('Home', 'home'),
        '/en/': article('Home', 'home'),
        '/go': article('Go', 'go'),
      },
      Object.keys(cases),
    );
    const verdicts = await readAll(engine, { limits: { bytes: 100_000 } });
    expect(healthOf(verdicts)).toEqual(column(1));
    expect(
      Object.keys(verdicts)
        .filter((path) => !verdicts[path].reason)
        .sort(),
    ).toEqual(['/fine', '/temporary']);
    expect(dueIds(engine.library)).toEqual([]);
  });

  test('a site that answers every unknown address alike is seen through', async () => {
    const shrug = htmlPage(
      'Shop',
      '<p>Hmm, try our catalogue instead, or ask a member of staff.</p>',
    );
    const { engine } = await bookmarked(
      (path) => (path === '/short' ? htmlPage('Hours', 'Nine to five.') : shrug),
      ['/short', '/gone'],
    );
    expect(healthOf(await readAll(engine))).toEqual({ '/short': 'ok', '/gone': 'dead' });
  });

  test('a name that is gone is dead only while the network works', async () => {
    const site = await testSite({ '/a': article('A', 'otter') });
    const engine = testEngine();
    await importLinks(engine, [
      { url: `${site.originAs('alive.example')}/a` },
      { url: `${site.originAs('gone.example')}/b` },
    ]);
    const health = async (names) => {
      await readAll(engine, { locate: pretendNames(names) });
      return (await allBookmarks(engine)).map((bookmark) => bookmark.health);
    };
    expect(await health({})).toEqual([null, null]);
    expect(await health({ 'alive.example': 'public' })).toEqual(['ok', 'dead']);
    expect(await health({})).toEqual(['ok', 'dead']);
  });

  test('an office’s name that is not found elsewhere is not dead', async () => {
    const site = await testSite({ '/a': article('A', 'otter') });
    const engine = testEngine();
    await importLinks(engine, [
      { url: `${site.originAs('alive.example')}/a` },
      { url: `${site.originAs('office.example')}/b` },
    ]);
    const home = { 'alive.example': 'public' };
    await readAll(engine, {
      allowLocal: false,
      locate: pretendNames({ ...home, 'office.example': 'private' }),
    });
    const verdicts = await readAll(engine, { allowLocal: false, locate: pretendNames(home) });
    expect(healthOf(verdicts)).toEqual({ '/a': 'ok', '/b': 'unreachable' });
  });

  test('a network that gives every name a private address delays reading by only a day', async () => {
    const engine = testEngine();
    await importLinks(engine, [{ url: 'http://alive.example/a' }]);
    await readAll(engine, {
      allowLocal: false,
      locate: pretendNames({ 'alive.example': 'private' }),
    });
    expect(unreadIds(engine.library, false)).toEqual([]);
    vi.setSystemTime(Date.now() + 25 * 3_600_000);
    onTestFinished(() => vi.useRealTimers());
    expect(unreadIds(engine.library, false)).toEqual([1]);
  });

  test.each(['public', 'private'])(
    'a captive portal with %s addresses, or a rate limit, changes nothing that was known',
    async (reach) => {
      let answer = article('A', 'otter');
      const portal = await testSite(() => article('Grand Hotel', 'guest'));
      const site = await testSite((path) => (path === '/a' || answer.status ? answer : undefined));
      const engine = testEngine();
      await importLinks(engine, [{ url: `${site.originAs('alive.example')}/a` }]);
      const locate = pretendNames({ 'alive.example': reach, 'hotel.example': reach });
      for (answer of [
        answer,
        redirect(portal.originAs('hotel.example'), 302),
        { status: 429, headers: { 'retry-after': '600' } },
      ]) {
        await readAll(engine, { locate });
        expect(await allBookmarks(engine)).toMatchObject([{ health: 'ok' }]);
        expect(await copyOf(engine)).toBe(prose('otter'));
      }
    },
  );

  test('links that act when opened, and local ones unless allowed, are never requested', async () => {
    const { engine, site } = await bookmarked({
      '/unsubscribe': 'done',
      '/page': article('Page', 'otter'),
    });
    await readAll(engine, { allowLocal: false });
    expect(site.asked).toEqual([]);
    expect(unreadIds(engine.library, true)).toEqual([2]);
    await readAll(engine);
    expect(site.asked).not.toContain('/unsubscribe');
  });

  test('permanent moves are applied and merged as one step that can be undone', async () => {
    const answers = {
      '/a': redirect('/new'),
      '/b': redirect('/c'),
      '/c': article('C', 'crab'),
      '/new': article('New', 'newt'),
    };
    const { engine, site } = await bookmarked(answers, ['/a#part', '/b', '/c']);
    await readAll(engine);
    const before = await allBookmarks(engine);
    expect(await engine.call('pages.applyMoves', {})).toEqual({ applied: 2 });
    expect((await allBookmarks(engine)).map(({ url }) => url)).toEqual([
      `${site.origin}/new#part`,
      `${site.origin}/c`,
    ]);
    await engine.call('history.undo', {});
    expect(await allBookmarks(engine)).toEqual(before);
  });
});

describe('saved copies', () => {
  test.each([
    ['a 404', { status: 404 }],
    ['a cookie wall', htmlPage('Otters', '<p>We use cookies. Accept all cookies to go on.</p>')],
    ['a teaser', htmlPage('Otters', `<p>${prose('otter').slice(0, 300)}</p>`)],
    ['a new owner’s page', article('Casino', 'jackpot')],
  ])('%s does not replace a good copy', async (_, later) => {
    const answers = { '/a': article('Otters', 'otter') };
    const { engine } = await bookmarked(answers);
    await readAll(engine);
    answers['/a'] = later;
    await readAll(engine);
    expect(await copyOf(engine)).toBe(prose('otter'));
  });

  test('a revised page does', async () => {
    const answers = { '/a': article('Otters', 'otter') };
    const { engine } = await bookmarked(answers);
    await readAll(engine);
    answers['/a'] = article(
      'Otters',
      'otter',
      '<p>Update: the otters have moved upstream since.</p>',
    );
    await readAll(engine);
    expect(await copyOf(engine)).toContain('upstream');
  });

  test('a missing title is filled in, the user’s is kept, and undo is left alone', async () => {
    const { engine } = await bookmarked({
      '/a': article('Otters', 'otter'),
      '/b': article('Crabs', 'crab'),
    });
    await engine.call('bookmarks.edit', { id: 2, title: 'Mine' });
    await readAll(engine);
    const titles = async () => (await allBookmarks(engine)).map(({ title }) => title);
    expect(await titles()).toEqual(['Otters', 'Mine']);
    await engine.call('history.undo', {});
    expect(await titles()).toEqual(['Otters', '']);
  });
});

describe('the background queue', () => {
  test('makes no request before consent, and reads everything after it', async () => {
    const { engine, site } = await bookmarked({ '/a': article('Otters', 'otter') });
    await engine.call('preferences.set', { allowLocal: true });
    const jobs = vi.spyOn(engine.jobs, 'run');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await engine.startServices();
    await vi.advanceTimersByTimeAsync(600_000);
    vi.useRealTimers();
    for (const command of ['pages.read', 'rescue.find'])
      await expect(engine.call(command, { ids: [1] })).rejects.toThrow(/may not use the network/);
    expect(jobs.mock.calls.map(([kind]) => kind)).not.toContain('pages');
    expect(site.asked).toEqual([]);

    await engine.call('preferences.set', { network: 'allowed' });
    await eventually(async () => expect(await copyOf(engine)).toBe(prose('otter')));
  });

  test.each([{ network: 'refused' }, { allowLocal: false }])(
    '%o ends a check that is under way',
    async (withdrawal) => {
      const { engine, site } = await bookmarked({ '/a': () => undefined });
      await engine.call('preferences.set', { allowLocal: true, network: 'allowed' });
      await engine.startServices();
      const cancelled = expect(engine.call('pages.read', { ids: [1] })).rejects.toThrow(
        'Cancelled',
      );
      await eventually(() => expect(site.asked).toContain('/a'));
      await engine.call('preferences.set', withdrawal);
      await cancelled;
    },
  );

  test('stays paused over a restart, and then goes on where it was', async () => {
    const directory = temporaryDirectory();
    const answers = { '/a': article('Otters', 'otter'), '/b': () => undefined };
    const { engine, site } = await bookmarked(answers, undefined, testEngine(directory));
    await engine.call('preferences.set', { allowLocal: true, network: 'allowed' });
    await engine.startServices();
    await eventually(async () => expect(await copyOf(engine)).toBeDefined());
    await engine.call('pages.pause', { paused: true });
    await engine.close();

    answers['/b'] = article('Crabs', 'crab');
    const restarted = testEngine(directory);
    await restarted.startServices();
    expect(await restarted.call('pages.status', {})).toMatchObject({ paused: true });
    await restarted.call('pages.pause', { paused: false });
    await eventually(async () => expect(await copyOf(restarted, 2)).toBe(prose('crab')));
    expect(site.asked.filter((path) => path === '/a')).toHaveLength(1);
  });
});
