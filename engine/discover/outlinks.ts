import { type Element, isTag } from 'domhandler';
import { Tally } from '../../shared/tally';
import { identityOf } from '../library/address';
import { slugOf } from '../web/address';
import type { Link } from '../web/links';
import { clutterMarks } from '../web/main-text/clutter';
import type { Page } from '../web/page';
import { isHousekeeping } from '../web/traps';
import { isGeneric } from '../web/wording';

const MOST_LINKS = 3000;
const NUMBER_OR_ADDRESS = /^\W?(?:\d+\W?$|https?:)/;
/** An element that holds more than this share of a page's links is its wrapper, whatever its class. */
const WRAPPER_SHARE = 0.9;

export interface Outlink {
  url: string;
  identity: string;
  text: string;
  inContent: boolean;
}

/** An anchor such as "read more" borrows the words before it and the end of the address. */
function anchorOf(link: Link): string {
  if (!isGeneric(link.text) && !NUMBER_OR_ADDRESS.test(link.text)) return link.text;
  return `${link.around().before} ${slugOf(link.url)}`.trim();
}

/** A page's links, with what each says and whether it stands in the content. */
export function outlinksOf({ links }: Page): Outlink[] {
  const clutterAbove = new Map<Element, Element[]>();
  function clutterOf(element: Element): Element[] {
    let found = clutterAbove.get(element);
    if (!found) {
      const above = element.parent && isTag(element.parent) ? clutterOf(element.parent) : [];
      found = clutterMarks(element).length > 0 ? [...above, element] : above;
      clutterAbove.set(element, found);
    }
    return found;
  }
  const held = new Tally<Element>();
  for (const { element } of links) for (const box of clutterOf(element)) held.add(box);
  const isWrapper = (box: Element): boolean =>
    /^(?:div|main|article|section)$/.test(box.name) && held.of(box) > links.length * WRAPPER_SHARE;

  return links
    .filter(({ url }) => !isHousekeeping(url))
    .slice(0, MOST_LINKS)
    .map((link) => ({
      url: link.url,
      identity: identityOf(link.url),
      text: anchorOf(link),
      inContent: clutterOf(link.element).every(isWrapper),
    }));
}
