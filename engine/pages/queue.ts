import { groupBy } from '../../shared/groups';
import { type Library, LIST, list } from '../library/library';
import { domainOf } from '../web/domain';
import { reachOfName } from '../web/private-address';
import { CHECK_OF_ADDRESS, WEB_BOOKMARK } from './checks';

const LOOPBACK_LANES = 4;

export interface Waiting {
  id: number;
  url: string;
  title: string;
  site: string;
}

/** Those never tried come first, newest first, and then those checked longest ago. */
export const waitingOf = (library: Library, ids: number[]): Waiting[] =>
  library
    .tuples<[number, string, string, string]>(
      `SELECT id, url, title, site FROM bookmarks ${CHECK_OF_ADDRESS}
       WHERE id IN ${LIST} AND ${WEB_BOOKMARK} ORDER BY checked_at, id DESC`,
      list(ids),
    )
    .map(([id, url, title, site]) => ({ id, url, title, site }));

/** One lane for each site, to be read in order. The longest come first, since they take longest. */
export function lanesOf(waiting: Waiting[]): Waiting[][] {
  const lanes = groupBy(waiting, ({ id, url, site }) =>
    reachOfName(URL.parse(url)?.hostname ?? '') === 'loopback'
      ? `${site} ${id % LOOPBACK_LANES}`
      : domainOf(url),
  );
  return [...lanes.values()].sort((a, b) => b.length - a.length);
}
