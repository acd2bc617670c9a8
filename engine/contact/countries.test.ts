import { describe, expect, it } from 'vitest';
import { read } from './testing/read';

const PAGES = [
  {
    name: 'British',
    url: 'https://example.co.uk/contact',
    html: `<h2>Visit</h2><p>The Blue Kettle<br>Mill House<br>14 Orchard Road<br>Headington<br>Oxford<br>Oxfordshire<br>OX3 9AB</p>
      <p>Tel: 020 7946 0018 / 020 7946 0019 | Fax: +44 (0)20 7946 0020</p>
      <p>Registered in England no. 01234567. VAT 123 4567 89. Office: 221b Baker Street, London NW1 6XE.</p>
      <h3>Opening times</h3><table><tr><td>Mon – Fri<td>9am – 5.30pm<tr><td>Sunday<td>Closed</table>`,
    phone: ['tel:+442079460018', 'tel:+442079460019'],
    fax: ['tel:+442079460020'],
    address: [
      ['Mill House, 14 Orchard Road, Headington', 'Oxford', 'Oxfordshire', 'OX3 9AB', 'GB'],
      ['221b Baker Street', 'London', '', 'NW1 6XE', 'GB'],
    ],
    hours: ['Mon – Fri 9am – 5.30pm', 'Sunday Closed'],
  },
  {
    name: 'German',
    url: 'https://example.de/impressum',
    html: `<p>Bäckerei Kranich GmbH<br>Mainzer Landstraße 12a<br>D-60325 Frankfurt am Main</p>
      <p>Telefon: 069 / 90 00 91 23<br>Telefax: (069) 90009-124</p>
      <p>Filiale: Am Markt 3, 20095 Hamburg Tel. 040 66969 123</p>
      <p>HRB 123456, USt-IdNr. DE123456789, Steuernummer 045 234 56789, seit 01.02.1998</p>
      <p>Öffnungszeiten: Mo.–Fr. 7–18 Uhr, Sa 7:30 bis 13:00 Uhr</p>`,
    phone: ['tel:+496990009123', 'tel:+494066969123'],
    fax: ['tel:+496990009124'],
    address: [
      ['Mainzer Landstraße 12a', 'Frankfurt am Main', '', '60325', 'DE'],
      ['Am Markt 3', 'Hamburg', '', '20095', 'DE'],
    ],
    hours: ['Mo.–Fr. 7–18 Uhr', 'Sa 7:30 bis 13:00 Uhr'],
  },
  {
    name: 'French',
    url: 'https://example.com/contact',
    html: `<p>Retrouvez-nous au 12 bis rue des Écoles, 75005 Paris.</p><p>8, avenue Foch<br>BP 42<br>69006 Lyon Cedex 06</p>
      <p>Tél. : 01 99 00 12 34 – Télécopie : 01.99.00.12.35</p><p>SIRET 123 456 789 00012</p>
      <p>Ouvert du mardi au samedi de 9h à 12h30 et de 14h à 19h</p>`,
    phone: ['tel:+33199001234'],
    fax: ['tel:+33199001235'],
    address: [
      ['12 bis rue des Écoles', 'Paris', '', '75005', 'FR'],
      ['8, avenue Foch, BP 42', 'Lyon Cedex 06', '', '69006', 'FR'],
    ],
    hours: ['mardi au samedi de 9h à 12h30 et de 14h à 19h'],
  },
  {
    name: 'Spanish',
    url: 'https://example.es/contacto',
    html: `<p>C/ Mayor, 15, 2º B<br>28801 Alcalá de Henares (Madrid)</p><p>Teléfono: 918 80 12 34</p><p>612 34 56 78</p>
      <p>CIF B12345678. Más de 100 000 000 de visitas.</p><p>Horario: lunes a viernes de 9:00 a 14:00 y de 17:00 a 20:00</p>`,
    phone: ['tel:+34918801234', 'tel:+34612345678'],
    address: [['C/ Mayor, 15, 2º B', 'Alcalá de Henares', 'Madrid', '28801', 'ES']],
    hours: ['lunes a viernes de 9:00 a 14:00 y de 17:00 a 20:00'],
  },
  {
    name: 'Italian',
    url: 'https://example.it/contatti',
    html: `<footer>Trattoria del Ponte - Via dei Neri, 23/r - 50122 Firenze (FI) - Tel. 055 123456 - P.IVA 01234567890</footer>
      <p>Orari: martedì - domenica 12.00-15.00 / 19.00-23.00</p>`,
    phone: ['tel:+39055123456'],
    address: [['Via dei Neri, 23/r', 'Firenze', 'FI', '50122', 'IT']],
    hours: ['martedì - domenica 12.00-15.00 / 19.00-23.00'],
  },
  {
    name: 'Dutch',
    url: 'https://example.nl/contact',
    html: `<p>Fietsen Zwaan<br>Prinsengracht 263-A<br>1016 GV Amsterdam<br>T 020-123 45 67<br>M 06-12345678<br>KvK 12345678</p>
      <p>Postbus 90, 2501 CB Den Haag</p><p>Openingstijden</p><p>ma t/m vr 09.00 - 17.30 uur</p>`,
    phone: ['tel:+31201234567', 'tel:+31612345678'],
    address: [
      ['Prinsengracht 263-A', 'Amsterdam', '', '1016 GV', 'NL'],
      ['Postbus 90', 'Den Haag', '', '2501 CB', 'NL'],
    ],
    hours: ['ma t/m vr 09.00 - 17.30 uur'],
  },
  {
    name: 'Canadian',
    url: 'https://example.ca/contact',
    html: `<p>200-100 Queen Street West, Toronto, ON M5H 2N2</p><p>1250, rue Sainte-Catherine Ouest, bureau 300<br>Montréal (Québec) H3G 1P1</p>
      <p>416-555-0142 ext. 12</p><p>514 555-0177 (fax)</p>`,
    phone: ['tel:+14165550142;ext=12'],
    fax: ['tel:+15145550177'],
    address: [
      ['200-100 Queen Street West', 'Toronto', 'ON', 'M5H 2N2', 'CA'],
      ['1250, rue Sainte-Catherine Ouest, bureau 300', 'Montréal', 'Québec', 'H3G 1P1', 'CA'],
    ],
  },
  {
    name: 'Australian',
    url: 'https://example.com/contact',
    html: `<p>Level 2, 3/45 George Street, The Rocks NSW 2000</p><p>GPO Box 123 Perth WA 6001</p>
      <p>(02) 5550 1234</p><p>0491 570 156</p><p>Call 1300 975 707</p><p>ABN 12 345 678 901</p>`,
    phone: ['tel:+61255501234', 'tel:+61491570156', 'tel:+611300975707'],
    address: [
      ['Level 2, 3/45 George Street', 'The Rocks', 'NSW', '2000', 'AU'],
      ['GPO Box 123', 'Perth', 'WA', '6001', 'AU'],
    ],
  },
  {
    name: 'American',
    url: 'https://example.com/contact',
    html: `<p>Write to Acme, 500 N. Lake Shore Drive Suite 12 St. Louis, MO 63101-1234 or call 1-800-FLOWERS.</p>
      <p>Our shop: 12 Elm Street, Springfield, IL</p><p>9 a.m. to 5 p.m., Monday through Friday</p>`,
    phone: ['tel:+18003569377'],
    address: [
      ['500 N. Lake Shore Drive Suite 12', 'St. Louis', 'MO', '63101-1234', 'US'],
      ['12 Elm Street', 'Springfield', 'IL', '', 'US'],
    ],
    hours: ['9 a.m. to 5 p.m., Monday through Friday'],
  },
  {
    name: 'Irish, Swiss, Portuguese and New Zealand',
    url: 'https://example.com/offices',
    html: `<p>5 Merrion Square, Dublin 2, D02 AF30<br>+353 1 234 5678</p><p>Bahnhofstrasse 10<br>8001 Zürich<br>Switzerland</p>
      <p>Rua Augusta 24, 1100-053 Lisboa</p><p>20 Cuba Street, Te Aro, Wellington 6011</p>`,
    phone: ['tel:+35312345678'],
    address: [
      ['5 Merrion Square', 'Dublin 2', '', 'D02 AF30', 'IE'],
      ['Bahnhofstrasse 10', 'Zürich', '', '8001', 'CH'],
      ['Rua Augusta 24', 'Lisboa', '', '1100-053', 'PT'],
      ['20 Cuba Street, Te Aro', 'Wellington', '', '6011', 'NZ'],
    ],
  },
];

describe.each(PAGES)('a $name page', ({ url, html, phone, fax = [], address, hours = [] }) => {
  const found = read(html, url);
  it('gives its numbers in international form', () => {
    expect(found.phone.map(({ uri, value }) => uri ?? value)).toEqual(phone);
    expect(found.fax.map(({ uri, value }) => uri ?? value)).toEqual(fax);
  });
  it('gives its addresses in parts', () => {
    expect(
      found.address.map(({ parts }) => [
        parts.street,
        parts.city,
        parts.state,
        parts.zip,
        parts.country,
      ]),
    ).toEqual(address);
  });
  it('gives its hours', () => expect(found.hours.map(({ value }) => value)).toEqual(hours));
});
