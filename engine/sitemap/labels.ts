import { Tally } from '../../shared/tally';
import type { SitePage } from './site-graph';

const SEPARATOR = / [-–—|·•»:]{1,2} |: | \((?=.*\)$)/g;
const LEAST_SHARE = 0.4;

/** A title's possible beginnings and endings, each with what is left without it. */
function cutsOf(title: string): { affix: string; rest: string }[] {
  return [...title.matchAll(SEPARATOR)].flatMap(({ index, 0: separator }) => [
    { affix: title.slice(index), rest: title.slice(0, index) },
    {
      affix: title.slice(0, index + separator.length),
      rest: title.slice(index + separator.length),
    },
  ]);
}

/** Returns what to call a page in the outline: its title without what most titles repeat. */
export function labeller(pages: SitePage[]): (page: SitePage) => string {
  const counts = new Tally(
    pages.flatMap(({ title }) => [title, ...cutsOf(title).map(({ affix }) => affix)]),
  );
  const isCommon = (part: string): boolean =>
    counts.of(part) >= Math.max(2, LEAST_SHARE * pages.length);

  return ({ title, heading, key }) => {
    if (isCommon(title) && heading) return heading;
    const [shortest] = cutsOf(title)
      .filter(({ affix }) => isCommon(affix))
      .sort((a, b) => a.rest.length - b.rest.length);
    return shortest?.rest || title || key.slice(key.lastIndexOf('/') + 1);
  };
}
