import { decodeHTML } from 'entities';
import type { Detail, PostalAddress, Trace } from '../../shared/contact';
import { oneLine } from '../text/clean';
import { isThing, jsonLdOf, type Thing, thingsWithin, typesOf, valuesOf } from '../web/json-ld';
import type { Page } from '../web/page';
import { addressesIn, formatAddress } from './addresses';
import { emailsIn } from './emails';
import { linkTarget } from './extractor';
import { H_CARD, itemsOf, MICRODATA } from './markup-items';
import { validNumber } from './phone-number';
import { countryNamed } from './places';

const LONGEST_VALUE = 300;
/** People and firms that a page mentions, whose details are not its own. */
const THIRD_PARTY =
  /^(?:author|creator|reviews?|comment|performer|sponsor|manufacturer|brand|alumniOf|memberOf)$/;

interface Statement {
  thing: Thing;
  via: Trace['via'];
}

/** The things that a page describes for machines. */
export function statementsOf(page: Page): Statement[] {
  const sources: [Trace['via'], unknown][] = [
    ['JSON-LD', jsonLdOf(page)],
    ['microdata', itemsOf(page, MICRODATA)],
    ['h-card', itemsOf(page, H_CARD)],
  ];
  return sources.flatMap(([via, data]) => {
    const all = [...thingsWithin(data)];
    const others = new Set(
      all.flatMap(([thing, role]) =>
        THIRD_PARTY.test(role) ? [...thingsWithin(thing)].map(([inner]) => inner) : [],
      ),
    );
    return all.filter(([thing]) => !others.has(thing)).map(([thing]) => ({ thing, via }));
  });
}

const textsOf = (property: unknown): string[] =>
  valuesOf(property)
    .map((value) => (isThing(value) ? valuesOf(value.name ?? value['@value'])[0] : value))
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map((value) =>
      oneLine(decodeHTML(String(value).slice(0, LONGEST_VALUE)).replace(/\p{Cc}/gu, ' ')),
    )
    .filter(Boolean);

const textIn = (property: unknown): string =>
  textsOf(property)
    .join(', ')
    .replace(/,(?=,|$)/g, '');

function addressesOf(thing: Thing, countries: string[]): PostalAddress[] {
  const street =
    textIn(thing.streetAddress) || textIn(thing.postOfficeBoxNumber).replace(/^\d/, 'PO Box $&');
  const [city, zip, named] = [thing.addressLocality, thing.postalCode, thing.addressCountry].map(
    textIn,
  ) as [string, string, string];
  const country =
    countryNamed(named) ?? (/^[a-z]{2}$/i.test(named) ? named.toUpperCase() : (countries[0] ?? ''));
  // Authors often put the whole address where the street alone belongs.
  const whole = addressesIn(street, countries).map(({ parts }) => parts);
  if (whole.length > 0) return whole;
  if (street && (city || zip))
    return [{ street, city, state: textIn(thing.addressRegion), zip, country }];
  const unparted = textsOf(valuesOf(thing.address).filter((value) => !isThing(value)));
  if (typesOf(thing).includes('PostalAddress')) unparted.push(textIn(thing.text));
  return unparted.flatMap((text) => addressesIn(text, countries).map(({ parts }) => parts));
}

function hoursOf(thing: Thing): string[] {
  const [opens, closes] = [thing.opens, thing.closes].map((time) => textIn(time).slice(0, 5));
  const days = textsOf(thing.dayOfWeek).map((day) =>
    day
      .split(/[/#]/)
      .at(-1)!
      .replace(/(?<=^[A-Z]\w\w)\w*day$/, ''),
  );
  // schema.org writes a closed day as one that opens and closes at midnight.
  const times = opens === '00:00' && closes === '00:00' ? 'closed' : `${opens!}–${closes!}`;
  return opens && closes && days.length > 0
    ? [`${days.join(', ')} ${times}`]
    : textsOf(thing.openingHours);
}

export function structuredDetails(
  statements: Statement[],
  url: string,
  countries: string[],
): Detail[] {
  return statements.flatMap(({ thing, via }) => {
    const common = { label: textIn(thing.contactType), trace: { url, via, quote: '' } };
    const numbers = (kind: 'phone' | 'fax', property: unknown): Detail[] =>
      textsOf(property).flatMap((text) => {
        const value = /[+(]*\d[\d ()./–-]{5,24}\d/.exec(linkTarget(text))?.[0];
        if (!value) return [];
        const uri = validNumber(value, countries)?.getURI() ?? null;
        return { ...common, kind: /fax/i.test(text) ? 'fax' : kind, value, uri };
      });
    return [
      ...numbers('phone', thing.telephone),
      ...numbers('fax', thing.faxNumber),
      ...emailsIn(textIn(thing.email)).map(({ value }): Detail => ({
        ...common,
        kind: 'email',
        value,
      })),
      ...addressesOf(thing, countries).map((parts): Detail => ({
        ...common,
        kind: 'address',
        value: formatAddress(parts),
        parts,
      })),
      ...hoursOf(thing).map((value): Detail => ({ ...common, kind: 'hours', value })),
    ];
  });
}

/** The name of the first thing that can be reached, or else of the site's organisation. */
export function structuredName(statements: Statement[]): string | undefined {
  const named = statements.map(({ thing }) => thing).filter(({ name }) => textsOf(name).length > 0);
  const reachable = named.filter(
    (thing) => thing.telephone ?? thing.address ?? thing.email ?? thing.contactPoint,
  );
  const owner =
    reachable.find((thing) => !typesOf(thing).includes('Person')) ??
    reachable[0] ??
    named.find((thing) =>
      typesOf(thing).some((type) => /Organization|Business|WebSite/.test(type)),
    );
  return textsOf(owner?.name)[0];
}
