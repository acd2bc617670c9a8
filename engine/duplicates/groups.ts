import type { Library } from '../library/library';
import { keptWhileSame } from '../library/revisions';
import { variantsAmong, type Addressed } from './variants';

/** More bookmarks than this under one title are different pages of a site that titles them alike. */
const LARGEST_GROUP = 4;

/** Found from the index alone, so that only their bookmarks are then looked at. As JSON. */
const sharedTitles = keptWhileSame(
  ['title_key', 'site'],
  (library) =>
    library.column<string>(
      `SELECT json_group_array(json_array(title_key, site))
       FROM (SELECT title_key, site FROM bookmarks GROUP BY title_key, site HAVING count(*) > 1)`,
    )[0]!,
);

const SAME_TITLE = `
  SELECT json_group_array(json_object('id', id, 'identity', identity, 'titleKey', title_key)) FROM (
    SELECT value ->> 0 AS title_key, value ->> 1 AS site FROM json_each(?)
  ) CROSS JOIN bookmarks USING (title_key, site)
  WHERE trashed_from IS NULL
  GROUP BY title_key, site
  HAVING count(*) BETWEEN 2 AND ${LARGEST_GROUP} AND site NOT LIKE '%:'
    AND instr(site, replace(title_key, ' ', '')) = 0`;

const TWINS = `
  SELECT json_group_array(id) FROM (
    SELECT twin_of AS page, id, trashed_from FROM bookmarks WHERE twin_of IS NOT NULL
    UNION ALL SELECT identity, id, trashed_from FROM bookmarks
    WHERE identity IN (SELECT twin_of FROM bookmarks WHERE twin_of IS NOT NULL)
  ) WHERE trashed_from IS NULL GROUP BY page HAVING count(*) > 1`;

/** Bookmarks that seem to be one page: variants of one address with one title, or mobile and AMP twins. */
function findGroups(library: Library): number[][] {
  const groupOf = new Map<number, Set<number>>();
  const variants = library
    .column<string>(SAME_TITLE, sharedTitles(library))
    .flatMap((json) => variantsAmong(JSON.parse(json) as Addressed[]));
  const twins = library.column<string>(TWINS).map((json) => JSON.parse(json) as number[]);
  for (const ids of [...variants, ...twins]) {
    const joined = new Set(ids.flatMap((id) => [...(groupOf.get(id) ?? [id])]));
    for (const id of joined) groupOf.set(id, joined);
  }
  return [...new Set(groupOf.values())].map((group) => [...group].sort((a, b) => a - b));
}

export const duplicateGroups = (library: Library): number[][] => library.remember(findGroups);
