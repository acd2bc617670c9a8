import { expect, test } from 'vitest';
import { parsePage } from './reader';
import { select } from './select';

// Each is large enough that work which grows with its square would not end.

const parse = (html) =>
  parsePage(Buffer.from(html), { url: 'https://a.example/page', type: 'text/html' });

test('a page without a body, with all its elements at the top, can be queried', async () => {
  const page = await parse(`${'<p>x</p>'.repeat(250_000)}<address>Here</address>`);
  expect(select(page, 'address')).toHaveLength(1);
});

test.each([
  ['digits', '1'.repeat(1_000_000)],
  ['dots', `1${'.'.repeat(1_000_000)}`],
  ['spaces', `1${' '.repeat(1_000_000)}"`],
])('a refresh of endless %s leads nowhere', async (_, content) => {
  const { meta } = await parse(`<meta http-equiv="refresh" content='${content}'>`);
  expect(meta.forward).toBeNull();
});

test('links that are never closed do not each take in the rest of the page', async () => {
  const opened = Array.from({ length: 600 }, (_, at) => `<a href="/${at}"><b>Link ${at}`);
  const { links } = await parse(`${opened.join('')}</b>${'<i>word </i>'.repeat(200_000)}`);
  expect(links).toHaveLength(600);
  expect(links.filter(({ text }) => text.includes('word'))).toHaveLength(1);
});

test.each(['1 ;', '0; url=', '0;URL = '])('a refresh of "%s" names no address', async (content) => {
  const { meta } = await parse(`<meta http-equiv="refresh" content="${content}">`);
  expect(meta.forward).toBeNull();
});
