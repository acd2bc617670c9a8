import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Fetcher } from './fetcher';
import { reachOfName } from './private-address';
import { whySensitive } from './sensitive-address';
import { endless, testSite } from './testing/test-site';
import { pretendNames, redirect } from './testing/serve';

const asked = { purpose: 'asked' };
const local = (limits = {}) =>
  new Fetcher({ allowLocal: true, limits: { bytes: 100_000, ...limits } });
const encoded = (encoding, body) => ({ headers: { 'content-encoding': encoding }, body });

test.each([
  ['an endless reply', endless, 'too-large'],
  [
    'a huge declared length',
    (_, response) => response.writeHead(200, { 'content-length': 9e9 }).flushHeaders(),
    'too-large',
  ],
  ['a gzip bomb', encoded('gzip', gzipSync(Buffer.alloc(30_000_000))), 'too-large'],
  ['a brotli bomb', encoded('br', brotliCompressSync(Buffer.alloc(3_000_000))), 'too-large'],
  ['damaged compression', encoded('gzip', 'not compressed at all'), 'unreadable'],
  ['a redirect to itself', redirect('/'), 'redirects'],
  ['a redirect to a file', redirect('file:///no/such/file'), 'not-web'],
  ['a broken connection', (request) => request.socket.destroy(), 'connection'],
  ['a reply that is not HTTP', (request) => request.socket.end('hello\r\n\r\n'), 'connection'],
  ['a server error', { status: 500 }, 'status'],
])('%s ends with a reason', async (_, answer, kind) => {
  const { origin } = await testSite({ '/': answer });
  expect(await local().get(`${origin}/`, asked)).toMatchObject({
    ok: false,
    kind,
    reason: expect.stringMatching(/\w+ \w+/),
  });
});

test.each([
  ['never answers', () => undefined],
  ['stops in the middle', (_, response) => response.write('<p>')],
])('a server that %s times out', async (_, answer) => {
  const { origin } = await testSite({ '/': answer });
  expect(await local({ time: 100 }).get(origin, asked)).toMatchObject({ kind: 'timeout' });
});

test('an endless chain of redirects is left', async () => {
  const site = await testSite((path) => redirect(`${path}x`));
  expect(await local().get(site.origin, asked)).toMatchObject({ kind: 'redirects' });
  expect(site.asked).toHaveLength(11);
});

test('a short Retry-After is waited for, and a long one leaves the host alone', async () => {
  const limited = (seconds) => ({ status: 429, headers: { 'retry-after': seconds } });
  const site = await testSite((path) =>
    path === '/long' ? limited('3600') : site.asked.length === 1 ? limited('1') : 'fine',
  );
  expect(await local().get(`${site.origin}/short`, asked)).toMatchObject({ ok: true });
  const { retryAt } = await local().get(`${site.origin}/long`, asked);
  expect(retryAt).toBeGreaterThan(Date.now() + 3_000_000);
  expect(await local().get(`${site.origin}/other`, asked)).toMatchObject({ kind: 'rate-limited' });
  expect(site.asked).toEqual(['/short', '/short', '/long']);
});

test('local addresses are refused by spelling, after DNS and after a redirect', async () => {
  const inner = await testSite({ '/': 'secret' });
  const { port } = new URL(inner.origin);
  const outer = await testSite({
    '/number': redirect(inner.origin),
    '/name': redirect(`http://office.example:${port}/`),
  });
  const locate = pretendNames({ 'shop.example': 'public', 'office.example': 'private' });
  const fetcher = new Fetcher({ allowLocal: false, locate, limits: { gap: 0 } });
  const shop = outer.originAs('shop.example');
  for (const url of [
    inner.origin,
    inner.originAs('office.example'),
    `${shop}/number`,
    `${shop}/name`,
  ])
    expect(await fetcher.get(url, asked)).toMatchObject({ kind: 'private' });
  expect(outer.asked).toEqual(['/number', '/name']);
  expect(inner.asked).toEqual([]);
});

test.each([
  ['10.1.2.3', 'private'],
  ['[fd00::1]', 'private'],
  ['[::ffff:7f00:1]', 'loopback'],
  ['printer', 'private'],
  ['nas.local', 'private'],
  ['app.localhost', 'loopback'],
  ['example.org', 'public'],
])('the name %s is %s', (name, reach) => expect(reachOfName(name)).toBe(reach));

test('robots.txt governs all but the bookmarked page, and no cookie is sent back', async () => {
  const cookies = [];
  const page = (request, response) => {
    cookies.push(request.headers.cookie);
    response.writeHead(200, { 'set-cookie': 'a=b' }).end();
  };
  const { origin } = await testSite({
    '/robots.txt': 'User-agent: *\nDisallow: /closed',
    '/closed': page,
    '/open': page,
  });
  const fetcher = local();
  expect(await fetcher.get(`${origin}/closed`)).toMatchObject({ kind: 'robots' });
  expect(await fetcher.get(`${origin}/closed`, { purpose: 'bookmark' })).toMatchObject({
    ok: true,
  });
  expect(await fetcher.get(`${origin}/open`)).toMatchObject({ ok: true });
  expect(cookies).toEqual([undefined, undefined]);
});

test.each([
  ['https://me:secret@a.example/', true],
  ['https://a.example/in?access_token=abc', true],
  ['https://a.example/list/unsubscribe?u=7', true],
  ['https://a.example/confirm/9f8e7d6c5b4a39281706f5e4', true],
  ['https://a.example/docs/delete.html', false],
  ['https://a.example/how-to-unsubscribe-from-everything', false],
])('%s is sensitive: %s', (url, isSensitive) =>
  expect(whySensitive(new URL(url)) !== null).toBe(isSensitive),
);

test('public sites are reached through the proxy that the environment names', async () => {
  const proxy = await testSite(() => 'proxied');
  vi.stubEnv('http_proxy', proxy.originAs('localhost')).stubEnv('no_proxy', '');
  onTestFinished(() => vi.unstubAllEnvs());
  const reply = await new Fetcher({ allowLocal: false, locate: pretendNames({}) }).get(
    'http://far.example/a',
    asked,
  );
  expect(String(reply.body)).toBe('proxied');
  expect(proxy.asked).toEqual(['http://far.example/a']);
});
