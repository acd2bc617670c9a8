import { Tally } from '../../shared/tally';

const NOT_A_PAGE =
  /\.(jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34g]|m4[av]|avi|mov|mkv|webm|ogg|wav|flac|zip|t?gz|bz2|xz|7z|rar|tar|iso|dmg|exe|msi|deb|rpm|apk|jar|css|json|woff2?|ttf|rss|atom|ics|docx?|xlsx?|pptx?|epub)$/i;
const BY_PRODUCT =
  /[?&](replytocom|share|print|printable|oldid|diff|action=(edit|history|raw)|do=(edit|diff|revisions))(=|&|$)/i;
const CALENDAR =
  /(?<!\d)(19|2\d)\d\d[/-]\d\d?([/-]\d\d?)?\/?$|[?&](year|month|week|day|date)=|calendar\b.*\d/i;
const HOUSEKEEPING =
  /\/(?:log-?in|sign-?(?:in|up)|register|(?:my-?)?account|cart|checkout|privacy(?:[-_]policy)?|terms(?:-of-(?:use|service)|-and-conditions)?|cookie-policy|legal|imprint|impressum|contact(?:-?us)?|careers|sharer?|sharearticle|submit|intent\/\w+|pin\/create\/\w+)(?:\.\w+)?\/?(?:\?|$)/i;

const LONGEST_ADDRESS = 1000;
const MOST_STEPS = 15;
const MOST_PARAMETERS = 5;
const MOST_CALENDAR_PAGES = 6;
const MOST_PAGES_OF_A_LIST = 20;
const MOST_MIXED_QUERIES = 50;

/** Whether an address alone shows that it is no page, or one of an endless family. */
export function isTrap(address: string): boolean {
  if (address.length > LONGEST_ADDRESS) return true;
  const { pathname, search } = new URL(address);
  const steps = pathname.split('/').filter(Boolean);
  return (
    (NOT_A_PAGE.test(pathname) && !pathname.includes(':')) ||
    BY_PRODUCT.test(search) ||
    steps.length > MOST_STEPS ||
    steps.length - new Set(steps).size > 2 ||
    search.split('&').length > MOST_PARAMETERS
  );
}

/** Pages that every site has and buttons for sharing, which say nothing of any subject. */
export const isHousekeeping = (address: string): boolean => HOUSEKEEPING.test(address);

/** Rations calendars, numbered lists and combinations of filters, which a site can make without end. */
export class Rations {
  private readonly used = new Tally<string>();

  take(address: string): boolean {
    const { host, pathname, search } = new URL(address);
    const rest = pathname + search;
    let most = Infinity;
    if (CALENDAR.test(rest)) most = MOST_CALENDAR_PAGES;
    else if (/\/page\/\d+|[?&](paged?|offset|start)=\d+(&|$)/i.test(rest))
      most = MOST_PAGES_OF_A_LIST;
    else if (search.split('&').length > 2 || /[?&](sort|order|filter)/i.test(search))
      most = MOST_MIXED_QUERIES;
    if (most === Infinity) return true;

    return this.used.add(`${most} ${host}${pathname.replace(/\d+/g, '0')}`) <= most;
  }
}
