import { readFileSync } from 'node:fs';
import { htmlPage, serve, type Site } from '../engine/web/testing/serve';
import { allowLoopback } from './support/network';
import { expect, test } from './support/test';

const CONTACT = htmlPage(
  'Contact | The Blue Kettle',
  `<p>14 Orchard Road<br>Ely<br>CB7 4AA<p>Bookings: 020 7946 0018<p>Kitchen: 020 7946 0019<p>Fax: 020 7946 0020
   <p>tea [at] example [dot] org<h2>Opening hours</h2><p>Mon–Fri 9am–5pm<br>Saturday 10am–2pm`,
);

let site: Site;
test.beforeEach(async () => {
  site = await serve({
    '/': htmlPage('The Blue Kettle', '<a href="/contact">Contact us</a>'),
    '/contact': CONTACT,
    '/essay': htmlPage('An essay', 'Order 212-555-0142 cost $1 299 000 on 2021-03-04.'),
  });
});
test.afterEach(() => site.close());

test('a card is found, traced to its page, copied, saved and searched', async ({ app }) => {
  await app.seed([
    { url: `${site.origin}/`, title: 'Tea room' },
    { url: `${site.origin}/essay`, title: 'An essay' },
  ]);
  const page = await app.open();
  await allowLoopback(app);
  const card = app.details.getByRole('region', { name: 'Contact' });
  await app.row('Tea room').click();
  await app.chooseFromMenu(app.row('Tea room'), 'Find contact details');
  await app.button('Allow').click();
  await expect(card.getByRole('heading', { name: 'The Blue Kettle' })).toBeInViewport();
  await expect(card.locator('summary')).toHaveText([
    '020 7946 0018 Bookings',
    '020 7946 0019 Kitchen',
    '020 7946 0020 Fax',
    'tea@example.org',
    '14 Orchard Road, Ely CB7 4AA',
    'Mon–Fri 9am–5pm',
    'Saturday 10am–2pm',
  ]);

  await card.locator('summary', { hasText: 'tea@example.org' }).click();
  await expect(card.getByText('tea [at] example [dot] org')).toBeVisible();
  await app.expectAccessible();
  const opened = await app.host.openedLink(() =>
    card.getByRole('button', { name: 'Show on the page' }).click(),
  );
  expect(opened).toContain(`${site.origin}/contact`);

  await card.getByRole('button', { name: 'Copy 020 7946 0018' }).click();
  await expect(app.toast('Copied 020 7946 0018')).toBeVisible();
  const path = app.write('card.vcf', '');
  await app.host.saveAs(path, () => card.getByRole('button', { name: 'Save vCard' }).click());
  expect(readFileSync(path, 'utf8')).toContain('TEL;TYPE=WORK,FAX:+442079460020');

  await app.row('An essay').click();
  await card.getByRole('button', { name: 'Find contact details' }).click();
  await expect(card).toContainText('The site gave no contact details');

  await page.getByRole('searchbox').fill('02079460019');
  await expect(app.rows).toHaveText([/Tea room/]);
});

test('the command line reads a saved page or a site', async ({ app }) => {
  const card = {
    name: 'The Blue Kettle',
    phones: ['020 7946 0018', '020 7946 0019', '020 7946 0020'],
    faxes: ['020 7946 0020'],
    emails: ['tea@example.org'],
    addresses: [{ street: '14 Orchard Road', city: 'Ely', state: '', zip: 'CB7 4AA' }],
    hours: ['Mon–Fri 9am–5pm', 'Saturday 10am–2pm'],
  };
  expect(await app.cli('contact', app.write('saved.html', CONTACT))).toMatchObject([card]);
  expect(await app.cli('contact', site.origin, '--allow-local')).toMatchObject([card]);
  expect(await app.cli('contact', `${site.origin}/essay`, '--allow-local')).toEqual([]);
});
