import type { Discovery, Find } from '../../shared/discovery';
import { identityOf } from '../library/address';
import type { Library } from '../library/library';

// These are written outside `write`: a page found is no change for other views to reload on.

export type Standing = Omit<Discovery, 'finds'>;

export function storedDiscovery(library: Library, folderId: number): Discovery | null {
  const [standing] = library.all<Standing>(
    'SELECT state, problem, spent, budget FROM discoveries WHERE folder_id = ?',
    folderId,
  );
  if (!standing) return null;
  const finds = library
    .tuples<[string, number]>(
      `SELECT find, id IS NOT NULL AND trashed_from IS NULL
       FROM discovered_pages LEFT JOIN bookmarks USING (identity) WHERE folder_id = ? ORDER BY position`,
      folderId,
    )
    .map(([find, isKept]) => ({ ...(JSON.parse(find) as Find), isBookmarked: isKept === 1 }));
  return { ...standing, finds };
}

export function forgetDiscovery(library: Library, folderId: number): void {
  library.run('DELETE FROM discoveries WHERE folder_id = ?', folderId);
}

/** Returns false when the folder no longer exists. */
export function saveStanding(library: Library, folderId: number, standing: Standing): boolean {
  const { state, problem, spent, budget } = standing;
  const { changes } = library.run(
    `INSERT INTO discoveries SELECT id, ?1, ?2, ?3, ?4 FROM folders WHERE id = ?5
     ON CONFLICT DO UPDATE SET (state, problem, spent, budget) = (?1, ?2, ?3, ?4)`,
    ...[state, problem, spent, budget, folderId],
  );
  return changes > 0;
}

export function saveFind(library: Library, folderId: number, position: number, find: Find): void {
  library.run(
    'INSERT OR IGNORE INTO discovered_pages SELECT folder_id, ?, ?, ? FROM discoveries WHERE folder_id = ?',
    ...[identityOf(find.url), position, JSON.stringify(find), folderId],
  );
}
