import type { CountedFolder } from '../../shared/folder';
import { Tally } from '../../shared/tally';
import { folderSizes } from '../folders/sizes';
import { folderTree, type FolderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { keptWhileSame } from '../library/revisions';

/** Each set of several folders that bookmarks are in, with the number of those bookmarks. */
const copiesOf = keptWhileSame(['copies'], (library) =>
  library
    .tuples<[string, number]>(
      `SELECT folders, count(*) FROM (
         SELECT json_group_array(folder_id) AS folders FROM placements
         WHERE bookmark_id IN (SELECT bookmark_id FROM placements GROUP BY bookmark_id HAVING count(*) > 1)
         GROUP BY bookmark_id
       ) GROUP BY folders`,
    )
    .map(([folders, bookmarks]) => ({ folderIds: JSON.parse(folders) as number[], bookmarks })),
);

/** For each folder, how many placements in its subtree are further copies of one bookmark. */
function repeatsBelow(tree: FolderTree): Tally<number> {
  const repeats = new Tally<number>();
  for (const { folderIds, bookmarks } of copiesOf(tree.library)) {
    const seen = new Set<number>();
    for (const folderId of folderIds) {
      for (let id: number | null = folderId; id !== null; id = tree.get(id).parentId) {
        if (seen.has(id)) repeats.add(id, bookmarks);
        seen.add(id);
      }
    }
  }
  return repeats;
}

const freshByFolder = (library: Library): Tally<number> =>
  new Tally(
    library.ids(
      'SELECT folder_id FROM placements WHERE bookmark_id IN (SELECT id FROM bookmarks WHERE fresh)',
    ),
  );

/** Every folder, in the order of the sidebar. A bookmark counts once in a total, however many copies it has. */
export function countFolders(library: Library): CountedFolder[] {
  const tree = folderTree(library);
  const [own, fresh, repeats] = [folderSizes(library), freshByFolder(library), repeatsBelow(tree)];
  const listed: CountedFolder[] = [];
  const visit = (parent: CountedFolder | null): { total: number; fresh: number } => {
    const sums = { total: 0, fresh: 0 };
    for (const folder of tree.sortedChildren(parent?.id ?? null)) {
      const { id, parentId, name, topic, isOwn } = folder;
      const counts = { own: own.of(id), total: 0, fresh: fresh.of(id), freshBelow: 0 };
      const counted = {
        id,
        parentId,
        name,
        topic,
        isOwn,
        path: [...(parent?.path ?? []), name],
        ...counts,
      };
      listed.push(counted);
      const below = visit(counted);
      counted.total = counted.own + below.total - repeats.of(id);
      counted.freshBelow = below.fresh;
      sums.total += counted.own + below.total;
      sums.fresh += counted.fresh + below.fresh;
    }
    return sums;
  };
  visit(null);
  return listed;
}
