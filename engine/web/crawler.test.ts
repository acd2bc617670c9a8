import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { crawl, type CrawlOptions, type Frontier } from './crawler';
import { Fetcher } from './fetcher';
import { sameHost } from './address';
import { sitemapAddresses } from './sitemap-file';
import { type Answer, htmlPage, redirect } from './testing/serve';
import { testSite } from './testing/test-site';

const linking = (...paths: string[]) =>
  htmlPage('Page', paths.map((path) => `<a href="${path}">${path}</a>`).join(' '));
const fetcher = () => new Fetcher({ allowLocal: true });

async function crawled(origin: string, options: Partial<CrawlOptions> = {}) {
  const seen: string[] = [];
  const inScope = (url: string) => sameHost(url, origin);
  for await (const visit of crawl({
    fetcher: fetcher(),
    seeds: [`${origin}/`],
    budget: 100,
    concurrency: 1,
    inScope,
    ...options,
  }))
    seen.push(visit.url.slice(origin.length) + (visit.ok ? '' : ` ${visit.kind}`));
  return seen;
}

describe('crawl', () => {
  it('goes breadth-first, once a page, within scope and robots.txt', async () => {
    const other = await testSite({});
    const { origin, asked } = await testSite({
      '/robots.txt': 'User-agent: *\nDisallow: /secret',
      '/': linking(
        '/a',
        '/a#part',
        '/secret',
        '/old',
        '/photo.jpg',
        '/logout',
        `${other.origin}/`,
        '/b',
      ),
      '/a': linking('/', '/c'),
      '/old': redirect('/a'),
      '/b': linking('/missing'),
      '/c': linking(),
    });
    expect(await crawled(origin)).toEqual([
      '/',
      '/a',
      '/secret robots',
      '/logout sensitive',
      '/b',
      '/c',
      '/missing status',
    ]);
    expect(asked.filter((path) => /secret|logout|photo/.test(path))).toEqual([]);
    expect(other.asked).toEqual([]);
  });

  it('spends no more than its budget on a site without end', async () => {
    const { origin, asked } = await testSite((path) => linking(`${path}a`, `${path}b`));
    expect(await crawled(origin, { budget: 30, concurrency: 4 })).toHaveLength(30);
    expect(asked.filter((path) => path !== '/robots.txt')).toHaveLength(30);
  });

  it('escapes calendars and paths that repeat themselves', async () => {
    const { origin } = await testSite((path) => {
      const month = Number(/month=(\d+)/.exec(path)?.[1] ?? 0);
      return linking(`/events?month=${month + 1}`, 'again/');
    });
    expect((await crawled(origin)).length).toBeLessThan(15);
  });

  it('follows the order of its frontier', async () => {
    const { origin } = await testSite({
      '/': linking('/a', '/b'),
      '/a': linking(),
      '/b': linking('/c'),
      '/c': linking(),
    });
    const stack: string[] = [];
    const frontier: Frontier = {
      offer: ({ url }) => void stack.push(url),
      next: () => stack.pop(),
    };
    expect(await crawled(origin, { frontier })).toEqual(['/', '/b', '/c', '/a']);
  });

  it('crawls nothing while robots.txt cannot be read', async () => {
    const { origin } = await testSite({
      '/robots.txt': { status: 500 },
      '/': linking('/a'),
      '/a': linking(),
    });
    expect(await crawled(origin)).toEqual(['/ robots']);
  });

  it('stops when aborted, though a server never answers', async () => {
    const stop = new AbortController();
    const { origin } = await testSite({
      '/': linking('/hangs'),
      '/hangs': () => stop.abort(new Error('stopped')),
    });
    await expect(crawled(origin, { signal: stop.signal })).rejects.toThrow('stopped');
  });
});

describe('sitemapAddresses', () => {
  it('follows robots.txt to an index, and reads gzipped and plain lists', async () => {
    const answers: Record<string, Answer> = {};
    const { origin } = await testSite(answers);
    const entries = (tag: string, ...paths: string[]) =>
      paths.map((path) => `<${tag}><loc> ${origin}${path} </loc></${tag}>`).join('');
    Object.assign(answers, {
      '/robots.txt': `Sitemap: ${origin}/index.xml`,
      '/index.xml': `<sitemapindex>${entries('sitemap', '/one.xml.gz', '/index.xml', '/gone.xml', '/two.txt')}</sitemapindex>`,
      '/one.xml.gz': {
        body: gzipSync(`<urlset>${entries('url', '/a?x=1&amp;y=2', '/b')}</urlset>`),
      },
      '/two.txt': `${origin}/b\r\n${origin}/c\r\n`,
    });
    expect(await sitemapAddresses(fetcher(), origin)).toEqual(
      ['/a?x=1&y=2', '/b', '/c'].map((path) => origin + path),
    );
  });

  it('is empty for a site that has none', async () => {
    expect(await sitemapAddresses(fetcher(), (await testSite({})).origin)).toEqual([]);
  });
});
