import { load } from 'cheerio/slim';
import type { Element } from 'domhandler';
import type { Page } from './page';

/** The elements that match a CSS selector. It stands apart because cheerio is slow to load. */
export const select = (page: Page, selector: string): Element[] =>
  load(page.document).root().find(selector).toArray();
