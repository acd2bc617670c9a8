import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { htmlPage, redirect } from '../web/testing/serve';
import { survey } from './testing/survey';

const TREE = {
  '/': ['/fruit', '/nuts', '/roots'],
  '/fruit': ['/pear', '/apple', '/citrus'],
  '/citrus': ['/lime', '/lemon'],
  '/nuts': ['/pecan', '/almond', '/hazel'],
  '/roots': ['/yam', '/beet', '/swede'],
};
const below = (path) => TREE[path] ?? [];
const inOrder = (path) => [path, ...below(path).flatMap(inOrder)];
const PATHS = inOrder('/');
const parentOf = (path) => Object.keys(TREE).find((parent) => TREE[parent].includes(path)) ?? null;
const above = (path) => (parentOf(path) ? [...above(parentOf(path)), parentOf(path)] : []);
const PARENTS = Object.fromEntries(PATHS.map((path) => [path, parentOf(path)]));
const name = (path) => path?.slice(1) || 'Home';
const link = (path, text = name(path)) => (path ? `<a href="${path}">${text}</a>` : '');
const list = (paths, inner?) =>
  `<ul>${paths.map((path) => `<li>${link(path)}${inner?.(path) ?? ''}</li>`).join('')}</ul>`;
const nested = (path) => (TREE[path] ? list(TREE[path], nested) : '');
const step = (path, by) => PATHS[PATHS.indexOf(path) + by];
const number = (path) =>
  [...above(path), path]
    .slice(1)
    .map((one) => below(parentOf(one)).indexOf(one) + 1)
    .join('.');
/** Every page is one link from every other, so the order of the crawl gives nothing away. */
const MENTIONS = `<p>See also ${PATHS.toSorted()
  .map((path) => link(path, 'this'))
  .join(' and ')}</p>`;
const siteOf = (body, title = name) =>
  Object.fromEntries(PATHS.map((path) => [path, htmlPage(title(path), body(path) + MENTIONS)]));

describe('each sign is enough by itself', () => {
  it.each(
    Object.entries({
      'lists of children': (path) => list(below(path)),
      'a nested menu on every page': () => `<nav>${nested('/')}</nav>`,
      'a menu whose sublists follow their items': () =>
        (function menu(path) {
          return `<ol>${below(path)
            .map((one) => `<li>${link(one)}</li><li>${menu(one)}</li>`)
            .join('')}</ol>`;
        })('/'),
      'marked breadcrumbs': (path) => `<nav aria-label="Breadcrumb">${list(above(path))}</nav>`,
      'breadcrumbs with arrows': (path) =>
        `<div>${above(path)
          .map((one) => link(one))
          .join(' » ')}</div>`,
      'breadcrumbs in JSON-LD': (path) =>
        `<script type="application/ld+json">${JSON.stringify({
          '@type': 'BreadcrumbList',
          itemListElement: [...above(path), path]
            .map((item, position) => ({ item, position }))
            .reverse(),
        })}</script>`,
      'an Up link': (path) => `<div>Up: ${link(parentOf(path))}</div>`,
      'lists beside a menu and a pager': (path) =>
        list(TREE['/']) +
        `<div class="pager">${list([step(path, -1), step(path, 1)].filter(Boolean))}</div><main>${list(below(path))}</main>`,
    }),
  )('%s', async (_, body) => expect((await survey(siteOf(body))).parents).toEqual(PARENTS));

  it('section numbers', async () => {
    const site = siteOf(
      () => '',
      (path) => `${number(path)}. ${name(path)}`,
    );
    expect((await survey(site)).parents).toEqual(PARENTS);
  });

  it('folders, for pages that only a sitemap file names', async () => {
    const site = { '/': 'Home', '/a/': 'A', '/a/b.html': 'B', '/a/b/c': 'C' };
    const { parents } = await survey({
      ...site,
      '/sitemap.xml': ({ headers }, response) =>
        response.end(
          `<urlset>${Object.keys(site)
            .map((path) => `<url><loc>http://${headers.host}${path}</loc></url>`)
            .join('')}</urlset>`,
        ),
    });
    expect(parents).toEqual({ '/': null, '/a/': '/', '/a/b.html': '/a/', '/a/b/c': '/a/b.html' });
  });
});

it('learns an unlabelled Up link from the pages that are listed, and places the rest by it', async () => {
  const bar = (path) =>
    `<div>${link(step(path, -1), '←')} ${link(parentOf(path), '↑')} ${link(step(path, 1), '→')}</div>`;
  const { parents } = await survey(
    siteOf((path) => bar(path) + (path === '/roots' ? '' : list(below(path)))),
  );
  expect(parents).toEqual(PARENTS);
});

it('puts what a menu’s unlinked heading holds below the home page', async () => {
  const menu = `<ul><li>${link('/shop')}${list(['/tea', '/cups'])}<li><a href="#">More</a>${list(['/jobs', '/press'])}</ul>`;
  const { parents } = await survey((path) =>
    path.includes('.') ? undefined : htmlPage(name(path), menu),
  );
  expect(parents).toEqual({
    '/': null,
    '/shop': '/',
    '/tea': '/shop',
    '/cups': '/shop',
    '/jobs': '/',
    '/press': '/',
  });
});

it('keeps the site’s order, and drops its name from the labels', async () => {
  const { parents, pages } = await survey(
    siteOf(
      (path) => list(below(path)),
      (path) => `${name(path)} — The Larder`,
    ),
  );
  expect(Object.keys(parents)).toEqual(PATHS);
  expect(pages.slice(1).map(({ label }) => label)).toEqual(PATHS.slice(1).map(name));
});

it('makes a tree of any links, even where pages name each other as parents', async () => {
  const page = fc.record({
    up: fc.nat(7),
    listed: fc.array(fc.nat(7)),
    trail: fc.array(fc.nat(7), { maxLength: 3 }),
  });
  const path = (at) => (at ? `/${at}` : '/');
  await fc.assert(
    fc.asyncProperty(fc.array(page, { minLength: 8, maxLength: 8 }), async (specs) => {
      const html = ({ up, listed, trail }) =>
        `${link(path(up), 'Up')}<div class="breadcrumbs">${list(trail.map(path))}</div>${list(listed.map(path))}`;
      const { pages, asked } = await survey(
        Object.fromEntries(specs.map((spec, at) => [path(at), html(spec)])),
      );
      expect(pages).toHaveLength(asked.filter((one) => /^\/\d?$/.test(one)).length);
      for (const [at, { parents }] of pages.entries())
        expect(parents[0]?.[0] ?? -1).toBeLessThan(at);
      expect(pages.filter(({ parents }) => parents.length === 0)).toHaveLength(1);
    }),
    { numRuns: 25 },
  );
});

describe('the extent of a site', () => {
  it('is the manual around a page, from its home page down', async () => {
    const menu = list(['/', '/blog/', '/docs/', '/docs/a.html', '/docs/b.html', '/docs/a.pdf']);
    const { parents, facts, asked } = await survey(
      (path) => (path.includes('.txt') || path.includes('.xml') ? undefined : menu),
      '/docs/b.html',
    );
    expect(parents).toEqual({ '/docs/': null, '/docs/a.html': '/docs/', '/docs/b.html': '/docs/' });
    expect(new URL(facts.above).pathname).toBe('/');
    expect(asked).not.toContain('/blog/');
  });

  it('has each page once, under all of its addresses', async () => {
    const { parents } = await survey({
      '/': list(['/index.html', '/old', '/b#part', '/b?utm_source=x', '/b?view=1']),
      '/old': redirect('/a'),
      '/a': list(['/a/', '/c']),
      '/b': 'B',
      '/b?view=1': '<link rel="canonical" href="/b">B',
      '/c': 'C',
    });
    expect(parents).toEqual({ '/': null, '/a': '/', '/c': '/a', '/b': '/' });
  });

  it('does not nest a chain of pages without end', async () => {
    const { parents } = await survey(
      (path) => link(`/${Number(path.slice(1)) + 1}`, 'Up'),
      '/',
      30,
    );
    const depthOf = (path) => (path === '/' ? 0 : 1 + depthOf(parents[path]));
    expect(Math.max(...Object.keys(parents).map(depthOf))).toBeLessThanOrEqual(12);
  });

  it('ends at the limit when the site never does', async () => {
    const endless = (path) => list([1, 2].map((at) => `/${2 * Number(path.slice(1)) + at}`));
    const { facts, asked } = await survey(endless, '/', 20);
    expect(facts).toMatchObject({ size: 20, ending: 'limit' });
    expect(asked.filter((path) => path !== '/robots.txt')).toHaveLength(20);
  });

  it.each([
    ['robots.txt', { '/': list(['/a']), '/robots.txt': 'User-agent: *\nDisallow: /' }, 'forbidden'],
    ['nofollow', { '/': `<meta name="robots" content="nofollow">${list(['/a'])}` }, 'forbidden'],
    ['no links', { '/': 'Alone' }, 'complete'],
  ])('is one page with %s', async (_, site, ending) => {
    const { facts, asked } = await survey(site);
    expect(facts).toMatchObject({ size: 1, ending });
    expect(asked).not.toContain('/a');
  });
});
