import { Groups } from '../../shared/groups';
import { words } from '../text/words';

export interface Addressed {
  id: number;
  identity: string;
  titleKey: string;
}

const PAGE_ENDING = /(?:\/(?:index|default))?\.(?:s?html?|php|aspx?)$/i;
const FEWEST_SLUG_WORDS = 3;

/** What tells a page from its site's others: its path, less any part that repeats the title. */
function pathOf({ pathname }: URL, titleKey: string): string {
  const isSlug = (part: string): boolean => {
    const spelled = words(part);
    return spelled.length >= FEWEST_SLUG_WORDS && spelled.join(' ') === titleKey;
  };
  const parts = pathname.replace(PAGE_ENDING, '').toLowerCase().split('/');
  return parts.filter((part) => part && !isSlug(part)).join('/');
}

/** Whether two addresses give different values for one thing, as `?id=1` and `?id=2` do. */
const disagree = (a: URL, b: URL): boolean =>
  (a.hash !== b.hash && [a, b].every(({ hash }) => hash)) ||
  [...a.searchParams].some(
    ([name, value]) => b.searchParams.has(name) && !b.searchParams.has(name, value),
  );

/**
 * Of bookmarks with one title on one site, the groups whose addresses lead to one page too. The
 * title alone proves little, since many sites give the same one to every page.
 */
export function variantsAmong(bookmarks: Addressed[]): number[][] {
  const byPath = new Groups<string, { id: number; url: URL }>();
  for (const { id, identity, titleKey } of bookmarks) {
    const url = URL.parse(`https://${identity}`);
    if (url) byPath.add(pathOf(url, titleKey), { id, url });
  }
  return [...byPath.values()]
    .filter((group) => group.length > 1)
    .filter((group) => !group.some((a) => group.some((b) => disagree(a.url, b.url))))
    .map((group) => group.map(({ id }) => id));
}
