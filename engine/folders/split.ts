import { isWithin } from '../../shared/topic-names';
import { list, LIST, type Library } from '../library/library';
import { PINNED } from './placements';
import { subtopicsFor, type Shape } from './subtopics';
import { ensureTopicFolder, nameForTopic } from './topic-folders';
import type { FolderTree, StoredFolder } from './tree';

/** The bookmarks that each subtopic's folder would receive, parents first. */
type SplitPlan = Map<string, number[]>;

/** A topic folder keeps what the user put there. An own folder only splits by hand, and whole. */
function movableMembers(library: Library, folder: StoredFolder): [string, number[]][] {
  return library
    .tuples<[string, string]>(
      `SELECT topic, json_group_array(id) FROM placements JOIN bookmarks ON id = bookmark_id
       WHERE folder_id = ? AND topic IS NOT NULL AND (? OR reason NOT IN ${PINNED}) GROUP BY topic`,
      folder.id,
      +(folder.topic === null),
    )
    .filter(([topic]) => folder.topic === null || isWithin(topic, folder.topic))
    .map(([topic, ids]) => [topic, JSON.parse(ids) as number[]]);
}

export function planSplit(tree: FolderTree, folder: StoredFolder, shape: Shape): SplitPlan {
  const members = movableMembers(tree.library, folder);
  const counts = new Map(members.map(([topic, ids]) => [topic, ids.length]));
  const oneLevel = { ...shape, max: Infinity, allows: () => true };
  const subtopics = subtopicsFor(counts, folder.topic === null ? oneLevel : shape);
  const plan: SplitPlan = new Map(subtopics.map((topic) => [topic, []]));
  for (const [topic, ids] of members) {
    const deepest = subtopics.findLast((subtopic) => isWithin(topic, subtopic));
    if (deepest !== undefined) plan.set(deepest, plan.get(deepest)!.concat(ids));
  }
  return plan;
}

/** Carries out a plan, and returns the folder that each subtopic got. */
export function applySplit(
  tree: FolderTree,
  folder: StoredFolder,
  plan: SplitPlan,
): StoredFolder[] {
  return [...plan].map(([topic, ids]) => {
    const target =
      folder.topic === null
        ? tree.create({
            parentId: folder.id,
            name: nameForTopic(tree, folder.id, topic),
            isOwn: true,
          })
        : ensureTopicFolder(tree, topic);
    movePlacements(tree.library, ids, folder.id, target.id);
    return target;
  });
}

/** Moves bookmarks between two folders, each keeping its reason. */
export function movePlacements(library: Library, ids: number[], from: number, to: number): void {
  const these = `folder_id = ? AND bookmark_id IN ${LIST}`;
  library.run(`UPDATE OR IGNORE placements SET folder_id = ? WHERE ${these}`, to, from, list(ids));
  library.run(`DELETE FROM placements WHERE ${these}`, from, list(ids));
}
