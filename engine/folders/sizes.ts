import { Tally } from '../../shared/tally';
import type { Library } from '../library/library';

function countPlacements(library: Library): Tally<number> {
  const sizes = new Tally<number>();
  // Counting each folder's stretch of the index is quicker than grouping all of it.
  const counted = library.tuples<[number, number]>(
    'SELECT id, (SELECT count(*) FROM placements WHERE folder_id = id) FROM folders ORDER BY id',
  );
  for (const [id, size] of counted) if (size > 0) sizes.add(id, size);
  return sizes;
}

/** How many bookmarks are directly in each folder that holds any. */
export const folderSizes = (library: Library): Tally<number> => library.remember(countPlacements);
