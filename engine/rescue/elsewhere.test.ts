import { describe, expect, test } from 'vitest';
import { article, htmlPage, pretendNames, prose } from '../web/testing/serve';
import { testSite } from '../web/testing/test-site';
import { json, library, link, look, NO_SNAPSHOT } from './testing/search';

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
const THROTTLED = { status: 429, headers: { 'retry-after': '600' } };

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
