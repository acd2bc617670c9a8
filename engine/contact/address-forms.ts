import type { PostalAddress } from '../../shared/contact';
import * as places from './places';
import * as streets from './streets';

const TOWN = /^\p{Lu}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,3}$|^Dublin \d\d?W?$/u;
const LAST_NAME = /(?<= )(?:(?:San|Santa|Los|Las|El|La|New|Fort|Port|Saint|St\.|Mount|Palo) )?\S+$/;
const NOT_A_STREET = /©|copyright|@|\d{3}[-.]\d{4}|\d ?[ap]\.?m\b/i;
export const POSTCODE_FIRST = /^(?:DE|AT|CH|FR|BE|LU|NL|ES|PT|IT|DK|NO|SE|FI|PL|CZ)$/;

type Parts = Omit<PostalAddress, 'zip'>;

/** One country's way of ending an address, and how to read what comes before that ending. */
interface Form {
  ending: RegExp;
  read: (
    before: string[],
    groups: Record<string, string | undefined>,
    countries: string[],
  ) => Parts | undefined;
}

/** The street that ends a list of parts, with its suite, box and building. */
function streetAtEnd(parts: string[]): string {
  const taken: string[] = [];
  let hasStreet = false;
  for (const part of parts.toReversed()) {
    const isWhole =
      !NOT_A_STREET.test(part) &&
      (streets.NUMBERED_STREET.test(part) ||
        (streets.NAMED_STREET.test(part) && !/\d+ /.test(part) && /^\p{Lu}/u.test(part)));
    const isFrench = streets.FRENCH_STREET.test(part);
    const inner = streets.STREET_IN_TEXT.exec(part);
    const ending = inner && part.length - inner.index - inner[0].length < 2 ? inner[0] : undefined;
    const isBoxed = taken.some((one) => streets.POST_BOX.test(one));
    if (streets.SUBPREMISE.test(part)) taken.unshift(part);
    else if (hasStreet || (isBoxed && !ending)) {
      // A name alone, such as "Fenway Park", may be a place on a numbered street.
      const isNumbered =
        !/^\d/.test(taken[0]!) && !isBoxed && (ending === part || /^\d{1,4}[a-z]?$/i.test(part));
      if (!streets.BUILDING.test(part) && !isNumbered) break;
      taken.unshift(part);
    } else if (isWhole || isFrench || ending || streets.BUILDING.test(part)) {
      // "2010 Acme Inc. 5 Main Street" starts with a number too.
      const street = ending && (!isWhole || !streets.SUBPREMISE.test(ending)) ? ending : part;
      taken.unshift(street);
      hasStreet = true;
      if (street !== part) break;
    } else break;
  }
  return hasStreet || taken.some((part) => streets.POST_BOX.test(part)) ? taken.join(', ') : '';
}

/** Parts that end with the town, where nothing but a space may have set it off from the street. */
function withTownApart(parts: string[]): string[] {
  const last = parts.at(-1) ?? '';
  const street = streets.STREET_IN_TEXT.exec(last);
  const cut = street
    ? street.index + street[0].length
    : /^\d/.test(last)
      ? LAST_NAME.exec(last)?.index
      : undefined;
  return cut && cut < last.length
    ? [...parts.slice(0, -1), last.slice(0, cut).trim(), last.slice(cut).trim()]
    : parts;
}

/** Street, then up to `districts` other names, then town. */
function streetAndTown(
  before: string[],
  districts: number,
): Pick<Parts, 'street' | 'city'> | undefined {
  const parts = withTownApart(before);
  const city = (parts.pop() ?? '').replace(/(?<=\p{Ll}{3})\.$/u, '');
  if (!TOWN.test(city)) return undefined;
  for (const between: string[] = []; between.length <= districts; between.unshift(parts.pop()!)) {
    const street = streetAtEnd(parts);
    if (street) return { street: [street, ...between].join(', '), city };
    if (!TOWN.test(parts.at(-1) ?? '')) break;
  }
  return undefined;
}

const withState =
  (country: string, districts = 1): Form['read'] =>
  (before, { state = '', city }) => {
    const found = streetAndTown(city ? [...before, city] : before, districts);
    return found && { ...found, state: state.replace(/\.\w$/, '$&.'), country };
  };

const withCounty =
  (country: string): Form['read'] =>
  (before, { city }) => {
    const parts = city ? [...before, city] : [...before];
    let state = '';
    while (places.COUNTY.test(parts.at(-1) ?? '')) state = parts.pop()!;
    const found = streetAndTown(parts, 2);
    return found && { ...found, state, country };
  };

/** Street and number in either order, then postcode and town. */
const continental =
  (formCountry?: string): Form['read'] =>
  (before, { prefix, zip, city, state = '' }, countries) => {
    const parts = [...before];
    const details: string[] = [];
    const isDetail = (part = ''): boolean =>
      streets.HOUSE_DETAIL.test(part) || streets.SUBPREMISE.test(part);
    while (isDetail(parts.at(-1))) details.unshift(parts.pop()!);
    let name = parts.pop() ?? '';
    // In a sentence, the street starts at its number or at the word for its kind.
    if (name.split(' ').length > 6 || /^\p{Ll}{3}/u.test(name))
      name = streets.CONTINENTAL_IN_TEXT.exec(name)?.[0] ?? name;
    const language = streets.STREET_WORDS.find(({ words }) => words.test(name));
    const number =
      /^\d{1,4}(?: ?(?:bis|ter))?$/.test(parts.at(-1) ?? '') && language ? `${parts.pop()!}, ` : '';
    const isAbroad = formCountry ?? prefix ?? countries.find((code) => POSTCODE_FIRST.test(code));
    const whole = [number + name, ...details].join(', ');
    const isStreet = language
      ? /\d|s\/n/.test(whole) || (language.five !== 'DE' && /^\p{Lu}/u.test(name))
      : isAbroad &&
        streets.STREET_THEN_NUMBER.test(
          [name, ...details.filter((part) => !streets.SUBPREMISE.test(part))].join(' '),
        ) &&
        /^\p{Lu}/u.test(name);
    const box = details.filter((part) => streets.POST_BOX.test(part)).join(', ');
    const street = isStreet && name.length <= 70 && !NOT_A_STREET.test(name) ? whole : box;
    const mayBeYear = /^(?:19|20)\d\d$/.test(zip!) && !prefix;
    if (!street || (mayBeYear && !(isAbroad && language))) return undefined;
    const bySpeech = zip!.length > 4 ? language?.five : language?.four;
    const country =
      formCountry ?? places.POSTAL_PREFIXES[prefix ?? ''] ?? prefix ?? (bySpeech || isAbroad) ?? '';
    return { street, city: city!, state, country };
  };

const EDGE = '(?<![\\p{L}\\d]|\\d[-.])';
const GAP = '[\\s,.-]{1,4}';
const NAME = "\\p{Lu}[\\p{L}'’.-]*\\p{L}";
const CITY = `(?<city>(?:['’]s-)?${NAME}(?: (?:(?:am|an der|im|bei|ob der|sur|en|de|del|de la|di|aan den|aan de) )?(?![A-Z]{2}\\b|Tel|Tél|Fax|Phone|E-?[Mm]ail)${NAME}){0,2}(?<!Cedex|CEDEX)(?: (?:Cedex|CEDEX)(?: \\d\\d?\\b)?)?)(?: \\((?<state>\\p{Lu}[\\p{L} ]{1,20})\\))?`;
const form = (ending: string, read: Form['read'], flags = ''): Form => ({
  ending: new RegExp(`${EDGE}${ending}(?![\\p{L}\\d])`, `gu${flags}`),
  read,
});

/** The most distinctive forms come first, since a stretch of text belongs to one address only. */
export const FORMS: Form[] = [
  form(
    `(?<state>${places.US_STATE_CODES}|${places.US_STATES})(?:${GAP})?(?:(?:USA?|zip(?: ?code)?:?)${GAP})?(?<zip>\\d{5}(?: ?[-–] ?\\d{4}(?![-.]\\d))?)`,
    withState('US'),
    'i',
  ),
  form(
    `(?:\\(?(?<state>${places.CANADIAN_PROVINCES})\\)?${GAP})?(?:Canada${GAP})?(?<zip>[A-Z]\\d[A-Z][ -]?\\d[A-Z]\\d)`,
    withState('CA'),
    'i',
  ),
  form(
    `(?<state>${places.AUSTRALIAN_STATES})${GAP}(?:Australia${GAP})?(?<zip>\\d{4})`,
    withState('AU'),
    'i',
  ),
  form('(?<zip>[A-Z]{1,2}\\d[A-Z\\d]? ?\\d[ABD-HJLNP-UW-Z]{2})', withCounty('GB')),
  form(
    `(?:(?<city>Dublin \\d\\d?W?)${GAP})?(?<zip>[AC-FHKNPRTV-Y]\\d[\\dW] ?(?=\\d*[A-Z])[\\dAC-FHKNPRTV-Y]{4})`,
    withCounty('IE'),
  ),
  form('(?<city>Dublin \\d\\d?W?)', withCounty('IE')),
  form(`(?<city>${places.NEW_ZEALAND_CITIES}),? (?<zip>\\d{4})`, withState('NZ')),
  form(`(?:NL-)?(?<zip>[1-9]\\d{3} ?[A-Z]{2}),?\\s${CITY}`, continental('NL')),
  form(`(?<zip>\\d{4}-\\d{3})\\s${CITY}`, continental('PT')),
  form(`(?<zip>\\d\\d-\\d{3})\\s${CITY}`, continental('PL')),
  form(
    `(?:(?<prefix>[ABDEFILNS]|AT|BE|CH|CZ|DE|DK|ES|FI|FR|IT|LU|NO|SE) ?[-–] ?)?(?<zip>\\d{4,5}|\\d{3} \\d\\d)(?:,| [-–])?\\s${CITY}`,
    continental(),
  ),
  form(
    `(?<=, )(?<state>${places.US_STATE_CODES}|${places.US_STATES})(?![ ,]*[\\p{L}\\d])`,
    withState('US', 0),
  ),
];
