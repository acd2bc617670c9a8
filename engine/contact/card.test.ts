import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read } from './testing/read';

const values = (details) => details.map(({ value }) => value);

describe('what is no contact detail', () => {
  it.each([
    'Published 2021-03-04, updated 04.03.2021 10:15 and 03/04/2021. The 1998-2004 seasons.',
    'Call before 12.03.2024',
    'Price: $1 299 000, €2.499.000,00 or 0 123 456 789 km',
    'Order number: 212-555-0142. Invoice #4165550142. Tracking 020 7946 0018.',
    'ISBN 978-0-306-40615-7, version 10.200.300.4000, at 192.168.100.200',
    'The phone sold 12 000 000 units, and 250 000 000 are in use.',
    'Coordinates +51.5007292, -0.1246254',
    '<table><tr><td>200 300 4000 5000<td>1 2 3 4 5 6 7 8 9 10 11</table>',
    'Use logo@2x.png, react@18.2.0, git@github.com:a/b.git or you@example.com',
    'Follow us at example.com. Look at the dot com boom.',
    'Chapter 12, 1848 Revolutions. In 3 days, 10000 People came. See Table 4, 2019 Results.',
    'He was born in 1950, Chicago, IL. Windows 10, 2015 Edition',
    'The talk is on Saturday 10am-4pm.',
    'We stopped, and at that point in time it rained.',
    'Call +41 centres. August 23, 2018 The board met.',
  ])('%s', (text) => {
    expect(read(`<p>${text}</p>`, 'https://example.co.uk/news').details).toEqual([]);
  });
});

describe('e-mail addresses', () => {
  it.each([
    'Write to info@example.org.',
    'info [at] example [dot] org',
    'info(at)example.org',
    'info AT example DOT org',
    'E-mail: info at example.org',
    'E-Mail: info @ example.org',
    'infoNOSPAM@example.org',
    '&#105;nfo&#64;example&#46;org',
    'info<span style="display:none">.junk</span>@<b>example</b>.org',
    'info<img src="at.gif" alt="@">example.org',
    '<span style="unicode-bidi:bidi-override;direction:rtl">gro.elpmaxe@ofni</span>',
    '<a href="mailto:%69nfo@example.org?cc=x@example.org">Write</a>',
    '<a href="/cdn-cgi/l/email-protection" data-cfemail="10797e767f507568717d607c753e7f6277">[email protected]</a>',
    `<script>var a = '&#105;nfo' + '@'; a = a + 'example.org'; document.write('<a href="mai' + 'lto:' + a + '">Write</a>')</script>`,
    'info@example.org<b>Opening times</b>',
  ])('%s', (html) => expect(values(read(`<p>${html}</p>`).email)).toEqual(['info@example.org']));
});

describe('the layouts of a predicate and its number', () => {
  it.each([
    '<p>Phone: 555-0142 Fax: 555-0143',
    '<p>555-0142 phone<br>555-0143 fax',
    '<p>555-0142 (phone) 555-0143 (fax)',
    '<dl><dt>Phone<dd>555-0142<dt>Fax<dd>555-0143</dl>',
    '<table><tr><th>Phone<td>555-0142<tr><th>Fax<td>555-0143</table>',
    '<table><tr><th>Phone<th>Fax<tr><td>555-0142<td>555-0143</table>',
    '<p><i class="fa fa-phone"></i> 555-0142<p><i class="fa fa-fax"></i> 555-0143',
    '<a href="tel:555-0142">Ring</a><a href="fax:555-0143">Send</a>',
  ])('%s', (html) => {
    const { phone, fax } = read(html);
    expect([values(phone), values(fax)]).toEqual([['555-0142'], ['555-0143']]);
  });

  it('says whose number it is and where it stands, once', () => {
    const { phone } = read(
      '<p>Sales phone: (212) 555-0142</p><h3>Repairs</h3><p>212.555.0143</p><footer>+1 212 555 0142</footer>',
    );
    expect(phone.map(({ value, label, trace }) => [value, label, trace.quote])).toEqual([
      ['(212) 555-0142', 'Sales', 'Sales phone: (212) 555-0142'],
      ['212.555.0143', 'Repairs', '212.555.0143'],
    ]);
  });
});

describe('structured data', () => {
  const jsonLd = JSON.stringify({
    '@graph': [
      {
        '@type': 'Article',
        author: { '@type': 'Person', name: 'A writer', email: 'writer@example.org' },
      },
      {
        '@type': 'Bakery',
        name: 'Crumb &amp; Crust',
        telephone: '020 7946 0018',
        email: 'mailto:shop@example.org',
        address: {
          streetAddress: 'The Old Forge',
          addressLocality: 'Ely',
          postalCode: 'CB7 4AA',
          addressCountry: { name: 'United Kingdom' },
        },
        openingHoursSpecification: {
          dayOfWeek: ['https://schema.org/Monday', 'Tuesday'],
          opens: '09:00:00',
          closes: '17:00:00',
        },
      },
    ],
  });
  it.each([
    [
      'JSON-LD',
      `<script type="application/ld+json">{broken</script><script type="application/ld+json">//<![CDATA[\n${jsonLd}\n//]]></script>`,
    ],
    [
      'microdata',
      `<div itemscope itemtype="https://schema.org/Bakery"><h1 itemprop="name">Crumb & Crust</h1>
        <meta itemprop="telephone" content="020 7946 0018"><a itemprop="email" href="mailto:shop@example.org">Write</a>
        <p itemprop="address" itemscope><span itemprop="streetAddress">The Old Forge</span>, <span itemprop="addressLocality">Ely</span>
        <span itemprop="postalCode">CB7 4AA</span><meta itemprop="addressCountry" content="GB"></p></div>`,
    ],
    [
      'h-card',
      `<div class="h-card"><b class="p-name">Crumb & Crust</b> <span class="p-tel">020 7946 0018</span>
        <a class="u-email" href="mailto:shop@example.org">Write</a><p class="p-adr h-adr"><span class="p-street-address">The Old Forge</span>
        <span class="p-locality">Ely</span> <span class="p-postal-code">CB7 4AA</span> <span class="p-country-name">UK</span></p></div>`,
    ],
  ])('reads %s', (via, html) => {
    const card = read(html);
    expect(card.name).toBe('Crumb & Crust');
    expect(card.details.slice(0, 3).map(({ value, trace }) => [value, trace.via])).toEqual([
      ['020 7946 0018', via],
      ['shop@example.org', via],
      ['The Old Forge, Ely CB7 4AA', via],
    ]);
    expect(card.phone[0].uri).toBe('tel:+442079460018');
    expect(values(card.hours)).toEqual(via === 'JSON-LD' ? ['Mon, Tue 09:00–17:00'] : []);
  });

  it('takes any JSON without failing', () => {
    const keys = fc.constantFrom(
      '@type',
      'name',
      'telephone',
      'address',
      'streetAddress',
      'addressCountry',
      'postalCode',
      'opens',
      'email',
    );
    fc.assert(
      fc.property(fc.object({ key: keys }), (data) => {
        const card = read(`<script type="application/ld+json">${JSON.stringify(data)}</script>`);
        expect(card.name).not.toBe('');
      }),
    );
  });
});

it.each([
  ['<title>Contact us | Blue Kettle</title>', 'Blue Kettle'],
  ['<title>Fine teas | Example Ltd | Oxford</title>', 'Example Ltd'],
  [
    '<title>Contact</title><p>Copyright © 2019-2024 Blue Kettle Ltd. All rights reserved.',
    'Blue Kettle Ltd',
  ],
  ['<title>Contact</title>', 'example.com'],
])('names the card of %s', (html, name) => expect(read(html).name).toBe(name));

it('refuses a page of endless text', () => {
  expect(() => read('word '.repeat(250_000))).toThrow('more than a million characters');
});

it('traces every value to a line of the page', () => {
  const scraps = fc.constantFrom(
    'Tel:',
    'Fax',
    '020 7946 0018',
    '(212) 555-0142',
    'a@example.org',
    '5 Elm Street',
    'Ely',
    'CB7 4AA',
    'NY 10001',
    '10115 Berlin',
    'Mon-Fri',
    '9am-5pm',
    ',',
    '<br>',
    '<td>',
  );
  fc.assert(
    fc.property(fc.array(scraps, { maxLength: 25 }), (parts) => {
      const html = parts.join(' ');
      for (const { trace } of read(html).details) {
        expect(trace.quote).not.toBe('');
        expect(html).toContain(trace.quote);
      }
    }),
  );
});
