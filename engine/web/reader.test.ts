import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { contentOf } from './content';
import { Fetcher } from './fetcher';
import { openPage, parsePage } from './reader';
import { surroundingsOf } from './surroundings';
import { article, htmlPage, prose } from './testing/serve';
import { SMALL_PDF } from './testing/small-pdf';
import { testSite } from './testing/test-site';
import { wallOf } from './walls';

const parse = (html) =>
  parsePage(Buffer.from(html), { url: 'https://a.example/page', type: 'text/html' });
const paragraph = (subject) => `<p>${prose(subject)}</p>`;

async function read(answers) {
  const site = await testSite(answers);
  const fetcher = new Fetcher({ allowLocal: true });
  const opened = await openPage(fetcher, `${site.origin}/`, { purpose: 'bookmark' });
  if (!opened.ok) return opened;
  const content = await contentOf(
    opened.page,
    await surroundingsOf(opened.page, { fetcher, followLinks: true }),
  );
  return {
    ...content,
    text: content.passages.map(({ text }) => text).join('\n'),
    asked: site.asked,
  };
}

describe('main text', () => {
  const teaser =
    '<li><h3><a href="/x">Another story</a></h3><p>A blurb that tempts the reader to go somewhere else entirely.</p></li>';

  test('is the article without its headline, furniture and comments', async () => {
    const { passages } = await parse(
      htmlPage(
        'How otters sleep | Daily',
        `<nav><a href="/">Home</a></nav>
        <main class="tag-social"><h1>How otters sleep</h1><div>3 May 2020</div>${paragraph('otter')}
          <div>Advertisement</div><p>Related: <a href="/b">How badgers dig their enormous setts</a></p>
          <h2>Rafts</h2><p>They hold <span class="sr-only">hidden</span>paws.</p>
          <table><tr><td>Hours</td><td>11</td></tr></table><pre>a\n  b</pre>
          <ul>${teaser.repeat(3)}</ul><div class="share-bar">Share this with every friend that you have today.</div></main>
        <div id="comments"><div>${paragraph('rant').repeat(4)}</div></div>`,
      ),
    );
    expect(passages.map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
      `paragraph: ${prose('otter')}`,
      'heading: Rafts',
      'paragraph: They hold paws.',
      'paragraph: Hours 11',
      'code: a\n  b',
    ]);
  });

  test.each([
    [
      'a page builder’s boxes',
      (subject) => `<div class="builder-widget">${paragraph(subject)}</div>`,
    ],
    [
      'a discussion with no article',
      (subject) => `<div class="comment">${paragraph(subject)}</div>`,
    ],
    [
      'a manual’s sections',
      (subject) => `<section id="${subject}">${paragraph(subject)}</section>`,
    ],
  ])('takes in all of %s', async (_, box) => {
    const subjects = ['otter', 'cookies', 'menu'];
    expect((await parse(htmlPage('Page', subjects.map(box).join('')))).text).toBe(
      subjects.map(prose).join('\n\n'),
    );
  });

  test('is made of non-empty passages, whatever the markup', async () => {
    const piece = fc.constantFrom(
      '<p>',
      '</p>',
      '<td>',
      '<tr>',
      '<pre>',
      '\n\n',
      '<h1>',
      '<a href="/x">',
      '</a>',
      '<nav>',
      '</div>',
      '<div class="comment">',
      '<br>',
      'word ',
      prose('x'),
      '<!--',
      '<li>',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 40 }), async (pieces) => {
        for (const { text } of (await parse(pieces.join(''))).passages)
          expect(text.trim() && !text.includes('\n\n')).toBe(true);
      }),
    );
  });
});

describe('a page', () => {
  const russian =
    'Выдры спят в воде и держат друг друга за лапы, чтобы течение не унесло их далеко от берега и от семьи.';

  test.each([
    ['a header', 'koi8-r', 'text/html; charset=KOI8-R', ''],
    ['a meta element', 'windows-1251', 'text/html', '<meta charset="windows-1251">'],
    ['nothing', 'windows-1251', 'text/html', ''],
    ['an unknown name', 'utf-8', 'text/html; charset=nonsense', ''],
    ['a wrong type', 'utf-8', 'application/octet-stream', ''],
  ])('is decoded when its encoding is told by %s', async (_, encoding, type, meta) => {
    const body = iconv.encode(`<html lang="en">${meta}<p>${russian}</p>`, encoding);
    expect(await read({ '/': { headers: { 'content-type': type }, body } })).toMatchObject({
      text: russian,
      language: 'ru',
    });
  });

  test.each([
    ['an image', { headers: { 'content-type': 'image/png' }, body: 'x' }],
    ['binary data called HTML', { body: Buffer.alloc(500) }],
    ['a damaged PDF', { body: '%PDF-1.4 nothing' }],
    ['nested without end', '<div>'.repeat(100_000)],
  ])('is refused when it is %s', async (_, answer) => {
    expect(await read({ '/': answer })).toMatchObject({ ok: false, kind: 'unreadable' });
  });

  test.each([
    [
      'en',
      'Otters sleep in the water and hold paws, so that the current does not carry them away from their family.',
    ],
    [
      'de',
      'Der Roman „The Lord of the Rings“ erschien in drei Bänden und wurde später in viele Sprachen übersetzt.',
    ],
  ])('that declares English is told to be in %s by its text', async (language, text) => {
    expect(await read({ '/': htmlPage('Page', `<p>${text}</p>`) })).toMatchObject({ language });
  });

  test('may be a PDF', async () => {
    expect(await read({ '/': { body: SMALL_PDF } })).toMatchObject({
      title: 'Otter survey',
      text: 'Otter survey\nWe counted nine.',
    });
  });

  test('is found behind a meta refresh and in frames', async () => {
    const page = await read({
      '/': '<meta http-equiv="Refresh" content="0; URL=frames">',
      '/frames': '<meta name="keywords" content="a, b"><frameset><frame src="inner"></frameset>',
      '/inner': article('Inner', 'otter'),
    });
    expect(page).toMatchObject({ title: 'Inner', keywords: ['a', 'b'], text: prose('otter') });
  });

  test('that opens an app by a meta refresh is still read', async () => {
    const opener = '<meta http-equiv="refresh" content="0; url=meeting://join/7">';
    expect(await read({ '/': article('Otters', 'otter', opener) })).toMatchObject({
      title: 'Otters',
    });
  });

  test.each([
    ['none', true],
    ['noindex,nofollow', true],
    ['index, follow, max-image-preview:none', false],
  ])('that tells robots “%s” forbids following: %s', async (content, forbids) => {
    expect((await parse(`<meta name="robots" content="${content}">`)).meta.nofollow).toBe(forbids);
  });

  test('has links that each keep their own text, though none is closed', async () => {
    const { links } = await parse('<a href="/1"><b>One <a href="/2"><b>Two');
    expect(links.map(({ text }) => text).sort()).toEqual(['One', 'Two']);
  });

  test('with little text is filled out from its own site until there are 400 terms', async () => {
    const paths = ['/privacy', '/1-cartoons', '/2', '/3', '/4', '/5', '/6'];
    const front = htmlPage('Welcome', paths.map((path) => `<a href="${path}">in</a>`).join(''));
    const { nearby, asked } = await read((path) =>
      path === '/' ? front : article(path, `otter${path[1]}n`),
    );
    expect(nearby).toContain('otter1n');
    expect(asked).toEqual(['/', '/robots.txt', '/1-cartoons', '/2', '/3']);
  });
});

test.each([
  ['Just a moment...', 'Checking your browser', 'bot'],
  ['Hotel', 'Please accept the terms to access the internet.', 'portal'],
  ['Otters', 'This domain is for sale!', 'parked'],
  ['Page not found – Blog', 'Try the search.', 'missing'],
  ['App', 'You need to enable JavaScript to run this app.', 'script'],
  ['News', 'We and our partners use cookies. Accept all?', 'cookies'],
  ['404 Not Found', `What the page does not exist means. ${prose('status')}`, undefined],
])('a wall is told from a page: %s', async (title, text, wall) => {
  expect(wallOf(await parse(htmlPage(title, `<p>${text}</p>`)))).toBe(wall);
});
