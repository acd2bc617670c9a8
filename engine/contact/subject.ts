import { getDomain } from 'tldts';
import { oneLine } from '../text/clean';
import { words } from '../text/words';
import type { Page } from '../web/page';
import { anyWord } from './extractor';
import type { Line } from './layout';

const LONGEST_NAME = 100;
const BRIEF_NAME = 45;
const PAGE_NAME = anyWord(
  'contacts?|contacting|contactez|contacto|contatti|kontakt|impressum|about|home(?:page)?|welcome|accueil|startseite|inicio|find us|get in touch|customer (?:service|care|support)|locations?|directions|untitled',
);
const COPYRIGHT =
  /(?:©|\([Cc]\)|Copyright|COPYRIGHT)(?:[\s©\d,.–-]|Copyright|by )*(?!Copyright|All |ALL )(\p{Lu}[^|©]{2,60}?)(?:[.,]? A(?:ll|LL) |\. | [-–|·•] |,? \d{4}|\.?$)/u;
const PAGE_WORDS =
  /^(?:contact(?: us)?|welcome|about)(?: (?:at|to|for))? (?!us$|info\w*$)| contact(?: us| info\w*| details)?$/gi;
const LANGUAGE_HOMES: Record<string, string> = {
  de: 'DE',
  fr: 'FR',
  es: 'ES',
  it: 'IT',
  nl: 'NL',
  pt: 'PT',
  pl: 'PL',
  sv: 'SE',
  da: 'DK',
  nb: 'NO',
  no: 'NO',
  fi: 'FI',
  cs: 'CZ',
};
/** Country domains that are sold for their spelling. */
const VANITY_DOMAINS = /^(?:io|co|me|tv|ai|fm|ly|to|cc|ws|sh|gg|eu)$/;

/** Whose card it is: of the title's parts and the copyright holder, the one that a domain or the other repeats. */
export function nameOf(page: Page, lines: Line[], emails: string[]): string {
  const declared = oneLine(page.meta.siteName);
  const holders = lines.flatMap(({ text }) => COPYRIGHT.exec(text)?.[1] ?? []).slice(-1);
  const hosts = [page.url, page.meta.canonical ?? '', ...emails.slice(0, 1)].flatMap(
    (address) => getDomain(address) ?? [],
  );
  const domains = hosts.map((host) => host.split('.')[0]!);
  const parts = page.title
    .split(/ [-–—|·•»:>/~]+ |: |\|/)
    .map((part) => part.trim().replace(PAGE_WORDS, ''))
    .filter((part) => part && !PAGE_NAME.test(part));
  const repeatedIn =
    (signs: string[]) =>
    (name: string): boolean =>
      signs.some((sign) => {
        const [a, b] = [name, sign].map((text) => words(text).join('')) as [string, string];
        return Math.min(a.length, b.length) > 2 && (a.includes(b) || b.includes(a));
      });
  const brief = parts.filter((part) => part.length <= BRIEF_NAME);
  const wordy = parts.filter((part) => part.length > BRIEF_NAME);
  const name =
    brief.find(repeatedIn([...domains, ...holders])) ??
    holders.find(repeatedIn([...domains, ...parts])) ??
    [...brief.slice(-1), ...holders, ...wordy, ...hosts, page.title][0]!;
  return (declared || name || 'Contact').slice(0, LONGEST_NAME);
}

/** The countries that a page's domain and language point to, likeliest first. */
export function countriesOf(page: Page): string[] {
  const domain = /\.([a-z]{2})$/.exec(URL.parse(page.url)?.hostname ?? '')?.[1];
  const byDomain = domain && !VANITY_DOMAINS.test(domain) && domain.replace('uk', 'gb');
  // Templates say en-US wherever they are used.
  const region = page.meta.declaredRegion.replace('US', '');
  return [byDomain, region, LANGUAGE_HOMES[page.meta.declaredLanguage]].flatMap((code) =>
    code ? code.toUpperCase() : [],
  );
}
