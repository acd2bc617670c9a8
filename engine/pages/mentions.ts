import { identityOf } from '../library/address';
import { type Library, LIST, list } from '../library/library';
import { storable } from '../text/clean';
import { type Link, wordsAround } from '../web/links';
import type { Page } from '../web/page';

const MOST_LINKS = 1000;

/** A link from one bookmarked page to another. */
export interface Mention {
  /** The identity of the address that is linked to. */
  target: string;
  text: string;
  around: string;
}

export function mentionsIn(library: Library, page: Page): Mention[] {
  const named = new Map<string, Link>();
  for (const link of page.links.slice(0, MOST_LINKS))
    if (link.text.length > (named.get(link.url)?.text.length ?? 0)) named.set(link.url, link);
  const links = new Map([...named].map(([url, link]) => [identityOf(url), link]));
  links.delete(identityOf(page.url));
  return library
    .column<string>(`SELECT identity FROM bookmarks WHERE identity IN ${LIST}`, list(links.keys()))
    .map((target) => ({
      target,
      text: links.get(target)!.text,
      around: wordsAround(links.get(target)!),
    }));
}

/** A link that a page has since dropped is kept: its author may have dropped it because it broke. */
export function keepMentions(library: Library, id: number, mentions: Mention[]): void {
  for (const { target, text, around } of mentions)
    library.run(
      'INSERT OR REPLACE INTO page_mentions VALUES (?, ?, ?, ?)',
      id,
      target,
      storable(text),
      storable(around),
    );
}
