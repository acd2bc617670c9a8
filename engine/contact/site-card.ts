import type { ContactCard, Detail } from '../../shared/contact';
import { isHomePage, sameHost, slugOf } from '../web/address';
import { crawl } from '../web/crawler';
import type { Fetcher } from '../web/fetcher';
import type { Page } from '../web/page';
import { isTrap } from '../web/traps';
import { cardOf, isReachable, withoutRepeats } from './card';

const MOST_PAGES = 3;
const LONGEST_LINK_TEXT = 40;
/** What sites call the page with their details, surest first. */
const CONTACT_PAGES = [
  /contact(?!.?lens)|kontakt|contatt|contato|get.in.touch|nous.joindre/i,
  /impressum|imprint|find.us|visit.us|directions|locations?\b|anfahrt|dove.siamo|d[oó]nde.estamos|mentions.l[eé]gales|aviso.legal|colofon/i,
  /about|über.uns|ueber.uns|propos|qui[eé]nes.somos|chi.siamo|over.ons/i,
];

function contactPagesOf({ url: here, links }: Page): string[] {
  const near = links.filter(({ url }) => url !== here && sameHost(url, here) && !isTrap(url));
  const isCalled = (name: RegExp, text: string): boolean =>
    text.length <= LONGEST_LINK_TEXT && name.test(text);
  const named = CONTACT_PAGES.flatMap((name) =>
    near
      .filter(({ url, text }) => isCalled(name, text) || isCalled(name, slugOf(url)))
      .sort((a, b) => a.url.length - b.url.length)
      .slice(0, 1),
  );
  const frames = near.filter(({ element }) => element.name === 'frame');
  return [...new Set([...named, ...frames].map(({ url }) => url))];
}

const isComplete = ({ details }: ContactCard): boolean =>
  details.some(({ kind }) => kind === 'address') &&
  details.some(({ kind }) => kind === 'phone' || kind === 'email');

/** A label is kept only where it tells values of one kind apart. */
function withTellingLabels(details: Detail[]): Detail[] {
  return details.map((detail) => {
    const differs = details.some(
      ({ kind, label }) => kind === detail.kind && label !== detail.label,
    );
    return differs ? detail : { ...detail, label: '' };
  });
}

/**
 * The card of a page. A home page, or one with no details of its own, is filled out from the site's
 * contact page; a listing that has its own is not mixed with those of the site that hosts it.
 */
export async function findCard(
  page: Page,
  fetcher?: Fetcher,
  signal?: AbortSignal,
): Promise<ContactCard | null> {
  const card = cardOf(page);
  if (fetcher && (!isReachable(card) || isHomePage(page.url))) {
    const wanted = page.meta.nofollow ? [] : contactPagesOf(page);
    const frontier = { next: () => wanted.shift() };
    const inScope = (url: string): boolean => sameHost(url, page.url);
    const options = { fetcher, frontier, inScope, budget: MOST_PAGES, concurrency: 1, signal };
    for await (const visit of crawl(options)) {
      if (visit.ok) card.details = withoutRepeats([...card.details, ...cardOf(visit.page).details]);
      if (isComplete(card)) break;
    }
  }
  return isReachable(card) ? { ...card, details: withTellingLabels(card.details) } : null;
}
