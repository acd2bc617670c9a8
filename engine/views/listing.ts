import { LRUCache } from 'lru-cache';
import type { Row } from '../../shared/bookmark';
import type { QueryProblem, Sort, View } from '../../shared/commands/views';
import { duplicateGroups } from '../duplicates/groups';
import type { Library } from '../library/library';
import { markIds, markOutsideTrash } from './id-marks';
import { membersOfView } from './members';
import { NEWEST_FIRST, sortIds, sortMarked } from './order';

interface Listing {
  ids: number[];
  /** Adds what only this view knows about a row. */
  annotate?: (row: Row) => Row;
  problem?: QueryProblem;
}

const LISTINGS_KEPT = 4;
const recentListings = (): LRUCache<string, Listing> => new LRUCache({ max: LISTINGS_KEPT });

async function build(library: Library, view: View, sort: Sort | undefined): Promise<Listing> {
  if (view.kind === 'search') {
    const { search } = await import('../search/search');
    const { matchOf } = await import('../search/marks');
    const hits = await search(library, view.query, view.enough);
    return {
      ids: sort ? sortIds(library, hits.ids, sort) : hits.ids,
      annotate: (row) => ({ ...row, match: matchOf(library, row, hits) }),
      problem: hits.problem,
    };
  }
  if (view.kind === 'all')
    return { ids: sortMarked(library, markOutsideTrash(library), sort ?? NEWEST_FIRST) };
  const members = membersOfView(library, view);
  if (view.kind !== 'duplicates') return { ids: sortIds(library, members, sort ?? NEWEST_FIRST) };
  const groupOf = new Map(
    duplicateGroups(library).flatMap((ids, group) => ids.map((id) => [id, group])),
  );
  return {
    ids: sort ? sortIds(library, members, sort) : members,
    annotate: (row) => ({ ...row, group: groupOf.get(row.id) }),
  };
}

/** A view's bookmarks in order. It is kept while the library stays the same, so scrolling is free. */
export async function listingOf(library: Library, view: View, sort?: Sort): Promise<Listing> {
  const kept = library.remember(recentListings);
  const key = JSON.stringify([view, sort]);
  const listing = kept.get(key) ?? (await build(library, view, sort));
  kept.set(key, listing);
  return listing;
}

/** Where each of the wanted ids is in a listing, or -1. */
export function positionsIn(library: Library, { ids }: Listing, wanted: number[]): number[] {
  const isWanted = markIds(library, wanted);
  const positions = new Map<number, number>();
  for (let at = 0; at < ids.length; at++) if (isWanted[ids[at]!]) positions.set(ids[at]!, at);
  return wanted.map((id) => positions.get(id) ?? -1);
}
