import type { Rescue } from '../../shared/commands/rescue';
import type { Library } from '../library/library';
import { WEB_BOOKMARK } from '../pages/checks';
import { lostPage } from './lost';
import { rarityIn, signaturesOf, webSearchFor } from './signature';

type Outcome = Pick<Rescue, 'signature' | 'candidates' | 'notes'>;

const WITH_OUTCOME = 'bookmarks LEFT JOIN rescues ON bookmark_id = id AND lost_identity = identity';

export function saveRescues(library: Library, rescues: Rescue[]): void {
  library.write(() => {
    for (const { id, url, signature, candidates, notes } of rescues)
      library.run(
        'INSERT OR REPLACE INTO rescues SELECT id, identity, ? FROM bookmarks WHERE id = ? AND url = ?',
        JSON.stringify({ signature, candidates, notes } satisfies Outcome),
        id,
        url,
      );
  });
}

export const unsoughtIds = (library: Library): number[] =>
  library.ids(
    `SELECT id FROM ${WITH_OUTCOME} WHERE health = 'dead' AND outcome IS NULL AND ${WEB_BOOKMARK}`,
  );

export function listRescues(library: Library, id: number | undefined, limit: number): Rescue[] {
  const rarity = rarityIn(library);
  return library
    .all<{ id: number; url: string; title: string; outcome: string | null }>(
      `SELECT id, url, title, outcome FROM ${WITH_OUTCOME}
       WHERE ${id === undefined ? "health = 'dead' AND ? IS NULL" : 'id = ?'} AND ${WEB_BOOKMARK}
       ORDER BY outcome IS NULL, json_array_length(outcome, '$.candidates') = 0, site, id LIMIT ?`,
      id ?? null,
      limit,
    )
    .filter(({ url }) => URL.canParse(url))
    .map(({ outcome, ...bookmark }) => {
      const known: Outcome = outcome
        ? (JSON.parse(outcome) as Outcome)
        : {
            signature: signaturesOf(lostPage(library, bookmark.id)!, rarity)[0],
            candidates: null,
            notes: [],
          };
      return { ...bookmark, ...known, webSearch: webSearchFor(known.signature, bookmark.url) };
    });
}

/** A bookmark's address, provided that the search for it gave this candidate. */
export const lostAddress = (library: Library, id: number, candidate: string): string | undefined =>
  library.column<string>(
    `SELECT url FROM ${WITH_OUTCOME} WHERE id = ? AND ${WEB_BOOKMARK}
     AND ? IN (SELECT value ->> 'url' FROM json_each(outcome, '$.candidates'))`,
    id,
    candidate,
  )[0];
