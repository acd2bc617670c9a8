import {
  type Document,
  DomHandler,
  type Element,
  isTag,
  isText,
  type ParentNode,
} from 'domhandler';
import { Parser } from 'htmlparser2';
import { WebError } from './outcome';

const DEEPEST = 1500;
const MOST_ELEMENTS = 300_000;
const LONGEST_TEXT = 2000;

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** Elements that start a new line. */
export const BLOCKS = names(
  'address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol p pre section summary table tbody td tfoot th thead tr ul',
);
/** Elements whose content a reader never sees as text. */
export const UNSEEN = names(
  'script style template title svg iframe object canvas audio video select textarea datalist noembed',
);

export const breaksLine = ({ name }: Element): boolean => BLOCKS.has(name) || name === 'br';

export const isLink = ({ name, attribs }: Element): boolean => name === 'a' && 'href' in attribs;

class BoundedHandler extends DomHandler {
  private elements = 0;

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > DEEPEST)
      throw new WebError({ kind: 'unreadable', reason: `it is nested more than ${DEEPEST} deep` });
    if (++this.elements > MOST_ELEMENTS)
      throw new WebError({
        kind: 'too-large',
        reason: `it has more than ${MOST_ELEMENTS} elements`,
      });
    super.onopentag(name, attributes);
  }
}

/** The tree's depth is bounded, so code that walks it may recurse. */
export function parseHtml(html: string): Document {
  const handler = new BoundedHandler();
  // As in a browser, one element holds all. Cheerio takes quadratic time over many at the top.
  handler.onopentag('html', {});
  new Parser(handler, { recognizeSelfClosing: true }).end(html);
  return handler.root;
}

/**
 * Text with single spaces. It is a copy: V8 keeps a whole page alive for as long as any slice of
 * it lives, which would make a crawl's memory grow with the HTML.
 */
export const tidy = (text: string): string => ` ${text.replace(/\s+/g, ' ').trim()}`.slice(1);

/** Visits the elements below a node in order, leaving out those below one that returns false. */
export function eachElement(node: ParentNode, visit: (element: Element) => boolean): void {
  for (const child of node.children) if (isTag(child) && visit(child)) eachElement(child, visit);
}

/**
 * The start of what an element says, on one line. Unlike cheerio's `text()`, it keeps blocks' words
 * apart, and a link that was never closed does not take in those that follow.
 */
export function textOf(element: Element): string {
  let text = '';
  function read({ children }: Element): void {
    for (const child of children) {
      if (text.length > LONGEST_TEXT) return;
      if (isText(child)) text += child.data.replace(/\s+/g, ' ');
      if (!isTag(child) || UNSEEN.has(child.name) || (isLink(child) && isLink(element))) continue;
      const gap = breaksLine(child) ? ' ' : '';
      text += gap;
      read(child);
      text += gap;
    }
  }
  if (!UNSEEN.has(element.name)) read(element);
  return tidy(text.slice(0, LONGEST_TEXT));
}
