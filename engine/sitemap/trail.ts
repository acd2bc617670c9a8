import { type Element, isTag } from 'domhandler';
import { isThing, jsonLdOf, thingsWithin, typesOf, valuesOf } from '../web/json-ld';
import type { Page } from '../web/page';
import { select } from '../web/select';
import type { LinkCollection, PlacedLink } from './link-collections';

const LONGEST_TRAIL = 12;
const TRAIL_MARK = /bread-?_?crumb|\bcrumbs?\b|nav-?path|ariane|brotkr|kruimel|migas/i;
const TRAIL_SEPARATOR = /^ ?(?:[>»›→▸/]|>>|::|->) ?$/;
const UP_WORDS =
  'up|up one level|parent|parent (?:topic|page|directory)|nach oben|hoch|niveau supérieur|monter|subir|risali|omhoog';
const UP_TEXT = new RegExp(`^\\W*(?:${UP_WORDS})\\W*$`, 'i');
const UP_LABEL = new RegExp(`(?:^|\\W)(?:${UP_WORDS}) ?: ?$`, 'i');

function structuredTrail(page: Page): string[] {
  for (const [thing] of thingsWithin(jsonLdOf(page))) {
    if (!typesOf(thing).includes('BreadcrumbList')) continue;
    return valuesOf(thing.itemListElement)
      .filter(isThing)
      .sort((a, b) => Number(a.position) - Number(b.position))
      .map(({ item }) => (isThing(item) ? (item['@id'] ?? item.url) : item))
      .flatMap((url) => (typeof url === 'string' && URL.parse(url, page.url)?.href) || []);
  }
  return [];
}

function isMarkedAsTrail(element: Element): boolean {
  for (let at = element.parent, left = 4; at && isTag(at) && left > 0; at = at.parent, left--) {
    const { id, class: names, itemtype, 'aria-label': label } = at.attribs;
    // A class on the body, such as "has-breadcrumbs", describes the layout.
    if (at.name !== 'body' && TRAIL_MARK.test([id, names, itemtype, label].join(' '))) return true;
  }
  return false;
}

/** The longest run of links with an arrow or a slash between each two. */
function separatedRun(links: PlacedLink[]): PlacedLink[] {
  let longest: PlacedLink[] = [];
  let run: PlacedLink[] = [];
  for (const placed of links) {
    if (!TRAIL_SEPARATOR.test(placed.gap)) run = [];
    run.push(placed);
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

/** The addresses in a page's breadcrumbs, from the top down. */
export function trailOf(page: Page, collections: LinkCollection[]): string[] {
  const structured = structuredTrail(page);
  if (structured.length > 1) return structured.slice(-LONGEST_TRAIL);
  const short = collections.filter(({ links }) => links.length <= LONGEST_TRAIL);
  const marked = short.find(({ links }) => isMarkedAsTrail(links[0]!.link.element))?.links;
  // Authors write "a / b" in sentences and footers too, but a trail starts nearer the top of the site.
  const descends = (run: PlacedLink[]): boolean =>
    run.length > 1 && run[0]!.leads && page.url.startsWith(new URL('.', run[0]!.link.url).href);
  const trail = marked ?? short.map(({ links }) => separatedRun(links)).find(descends) ?? [];
  return trail.map(({ link }) => link.url);
}

/** The page that this one calls the level above it. */
export function declaredParentOf(page: Page, collections: LinkCollection[]): string | undefined {
  const href = select(page, 'link[rel~="up" i]')[0]?.attribs.href;
  if (href) return URL.parse(href, page.meta.base)?.href;
  const saysUp = ({ link, gap, leads }: PlacedLink): boolean =>
    /\bup\b/i.test(link.element.attribs.rel ?? '') ||
    UP_LABEL.test(gap) ||
    (UP_TEXT.test(link.text) && (leads || !/\p{L}/u.test(gap)) && !link.fragment);
  return collections.flatMap(({ links }) => links).find(saysUp)?.link.url;
}
