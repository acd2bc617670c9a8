import { pageIdentity, withoutFragment } from '../web/address';
import type { Page } from '../web/page';

const FOLDER_INDEX = /\/(?:index|default)\.(?:[sx]?html?|php|aspx?|jsp|cfm)$/i;
const EXTENSION = /\.(?:[sx]?html?|php|aspx?|jsp|cfm)$/i;
/** Files that the reader could open, but that have no place in an outline. */
const DOWNLOAD = /\.(?:pdf|ps|txt|xml|csv|py|ipynb|patch|diff|asc|sig)$/i;

/** Equal for the spellings of one page: as for bookmarks, and also with a fragment or `index.html`. */
export function pageKey(url: string): string {
  const [path, query] = pageIdentity(url).split(/\?(.*)/s);
  return path!.replace(FOLDER_INDEX, '') + (query ? `?${query}` : '');
}

const pathOf = (key: string): string => key.split('?')[0]!;

/** The folder whose pages a page would head: `a/b` for `a/b.html`. */
export const asFolder = (key: string): string => pathOf(key).replace(EXTENSION, '');

/** The keys of the folders that a page is in, nearest first. A page with a query is in its path. */
export function foldersAbove(key: string): string[] {
  const steps = pathOf(key).split('/');
  const folders = steps.map((_, at) => steps.slice(0, steps.length - at).join('/'));
  return key.includes('?') ? folders : folders.slice(1);
}

const isBelow = (key: string, folder: string): boolean =>
  key.startsWith(folder) && /[/?]/.test(key.charAt(folder.length));

/** The part of a host that counts as the site. */
export interface Scope {
  /** The address of its home page. */
  home: string;
  /** A page that heads a larger site around this one. */
  above: string | null;
  includes(url: string): boolean;
}

/**
 * The site that a page stands for: the nearest folder in which it links to other pages. So a
 * manual or a project on a shared host is outlined by itself, from any of its pages.
 */
export function scopeOf(page: Page): Scope {
  const key = pageKey(page.url);
  const linked = new Map(page.links.map(({ url }) => [pageKey(url), url]));
  linked.delete(key);
  const pages = [...linked.keys()].filter((other) => !DOWNLOAD.test(other));
  const folders = [...new Set([pathOf(key), ...foldersAbove(key)])];
  const folder =
    folders.find(
      (candidate) =>
        pages.filter((other) => other === candidate || isBelow(other, candidate)).length > 1,
    ) ??
    folders.find((candidate) => pages.some((other) => isBelow(other, candidate))) ??
    folders.at(-1)!;
  return {
    home: linked.get(folder) ?? withoutFragment(page.url),
    above:
      foldersAbove(folder)
        .map((outer) => linked.get(outer))
        .find(Boolean) ?? null,
    includes(url) {
      const other = pageKey(url);
      return (other === folder || isBelow(other, folder)) && !DOWNLOAD.test(pathOf(other));
    },
  };
}
