import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ttl2jsonld from '@frogcat/ttl2jsonld';
import fc from 'fast-check';
import ICAL from 'ical.js';
import { expect, it } from 'vitest';
import { grant, temporaryDirectory, testEngine } from '../testing/test-engine';
import { htmlPage } from '../web/testing/serve';
import { testSite } from '../web/testing/test-site';
import { cardGraph } from './card-graph';
import { vCardOf } from './vcard';

const SHOP = {
  '/': htmlPage(
    'Blue Kettle',
    '<a href="/teas">Teas</a><a href="/about">About</a><a href="/p/7">Contact us</a>',
  ),
  '/p/7': htmlPage(
    'Contact',
    '<p>14 Orchard Road, Ely CB7 4AA<p>Tel 020 7946 0018<p>Fax 020 7946 0020<p>shop@example.org<p>Open Mon-Fri 9am-5pm',
  ),
  '/listing/cafe': htmlPage('A café', 'Call (212) 555-0142 <a href="/p/7">Contact us</a>'),
  '/essay': htmlPage('An essay', 'Written on 2021-03-04.'),
};

async function bookmarked(pages, ...paths) {
  const site = await testSite(pages);
  const engine = testEngine();
  await engine.call('preferences.set', { network: 'allowed', allowLocal: true });
  const added = await engine.call('bookmarks.add', {
    links: paths.map((path) => ({ url: site.origin + path })),
  });
  const ids = added.map(({ id }) => id);
  const valuesOf = async (id = ids[0]) =>
    (await engine.call('contact.get', { id })).card?.details.map(({ value }) => value);
  return { site, engine, ids, valuesOf };
}

it('goes from a home page to its contact page, and no further', async () => {
  const { site, engine, ids } = await bookmarked(SHOP, '/');
  expect(await engine.call('contact.get', { id: ids[0] })).toBeNull();
  await engine.call('contact.find', { ids });
  const { card } = await engine.call('contact.get', { id: ids[0] });
  expect(card.name).toBe('Blue Kettle');
  expect(card.details.map(({ kind }) => kind)).toEqual([
    'phone',
    'fax',
    'email',
    'address',
    'hours',
  ]);
  expect(card.details[0].trace).toEqual({
    url: `${site.origin}/p/7`,
    via: 'text',
    quote: 'Tel 020 7946 0018',
  });
  expect(site.asked).toEqual(['/', '/robots.txt', '/p/7']);
});

it('keeps a listing apart from its host, and counts what it could not read', async () => {
  const { engine, ids, valuesOf } = await bookmarked(SHOP, '/listing/cafe', '/essay', '/gone');
  expect(await engine.call('contact.find', { ids })).toEqual({ found: 1, unreadable: 1 });
  expect(await valuesOf(ids[0])).toEqual(['(212) 555-0142']);
  expect(await valuesOf(ids[1])).toBeUndefined();
  await expect(engine.call('contact.find', { ids: [ids[2]] })).rejects.toThrow('404');
});

it('obeys robots.txt, and fetches nothing without consent', async () => {
  const { site, engine, ids, valuesOf } = await bookmarked(
    { ...SHOP, '/robots.txt': 'User-agent: *\nDisallow: /' },
    '/',
  );
  await engine.call('contact.find', { ids });
  expect(await valuesOf()).toBeUndefined();
  await engine.call('preferences.set', { network: 'refused' });
  await expect(engine.call('contact.find', { ids })).rejects.toThrow('may not use the network');
  expect(site.asked).toEqual(['/', '/robots.txt']);
});

it('finds a bookmark by its card, which outlasts an empty page and comes back on undo', async () => {
  const pages = { ...SHOP };
  const { engine, ids } = await bookmarked(pages, '/');
  const search = (query) => engine.call('views.ids', { view: { kind: 'search', query } });
  await engine.call('contact.find', { ids });
  pages['/'] = htmlPage('Back soon', '');
  await engine.call('contact.find', { ids });
  for (const query of ['orchard road', '02079460018', '7946 0018', 'shop@example.org'])
    expect(await search(query), query).toEqual(ids);
  await engine.call('contact.remove', { id: ids[0] });
  expect(await search('02079460018')).toEqual([]);
  await engine.call('history.undo', {});
  expect(await search('02079460018')).toEqual(ids);
});

it('exports what independent parsers read', async () => {
  const { engine, ids } = await bookmarked(SHOP, '/');
  await engine.call('contact.find', { ids });
  const exported = async (format) => {
    const path = join(temporaryDirectory(), 'card');
    await engine.call('contact.export', { ids, format, file: grant(engine, path) });
    return readFileSync(path, 'utf8');
  };
  const vCard = new ICAL.Component(ICAL.parse(await exported('vcard')));
  expect(
    vCard.getAllProperties('tel').map((tel) => [tel.getParameter('type'), tel.getFirstValue()]),
  ).toEqual([
    [['WORK', 'VOICE'], '+442079460018'],
    [['WORK', 'FAX'], '+442079460020'],
  ]);
  expect(vCard.getFirstPropertyValue('adr')).toEqual([
    '',
    '',
    '14 Orchard Road',
    'Ely',
    '',
    'CB7 4AA',
    'United Kingdom',
  ]);
  expect(ttl2jsonld.parse(await exported('turtle'))['@graph']).toMatchObject([
    {
      'schema:name': 'Blue Kettle',
      'schema:faxNumber': '+442079460020',
      'schema:email': 'shop@example.org',
    },
    { '@type': 'schema:PostalAddress', 'schema:postalCode': 'CB7 4AA' },
  ]);
});

it('keeps a page’s text as text in both formats', () => {
  const unit = fc.constantFrom(
    '"',
    '\\',
    ';',
    ',',
    ':',
    '> .',
    'END:VCARD',
    'é',
    '😀',
    ' ',
    '"""',
    '#',
  );
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 90 }), (text) => {
      const card = { name: `a${text}z`, url: 'https://example.org/a|b', details: [] };
      const written = vCardOf({ ...card, name: `${card.name}\r\nTEL:1` });
      const vCard = new ICAL.Component(ICAL.parse(written));
      expect(vCard.getFirstPropertyValue('org')).toBe(`${card.name}\nTEL:1`);
      expect(vCard.hasProperty('tel')).toBe(false);
      expect(
        Math.max(...written.split('\r\n').map((line) => Buffer.byteLength(line))),
      ).toBeLessThanOrEqual(75);
      expect(ttl2jsonld.parse(cardGraph([card]))['schema:name']).toBe(card.name);
    }),
  );
});
