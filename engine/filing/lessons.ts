import { OTHERS_ID } from '../../shared/folder';
import { BY_USER } from '../folders/placements';
import { folderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { FolderLearner, type Example, type TaughtFolder } from './folder-learner';

/** Enough to know every folder, and few enough to learn from between two keystrokes. */
const MOST_EXAMPLES = 4000;
const FEWEST_PER_FOLDER = 3;
const MOST_PER_FOLDER = 100;

interface Taught {
  folders: TaughtFolder[];
  examples: Example[];
}

/** The own folders, and the newest bookmarks that the user placed in any folder. */
function whatWasTaught(library: Library): Taught {
  const tree = folderTree(library);
  const withExamples = new Set(
    library.ids(
      `SELECT id FROM folders WHERE EXISTS (SELECT * FROM placements WHERE folder_id = id AND reason IN ${BY_USER})`,
    ),
  );
  const folders = tree.all
    .filter(({ id, isOwn }) => id !== OTHERS_ID && (isOwn || withExamples.has(id)))
    .map(({ id, isOwn }) => ({ id, isOwn, path: tree.path(id) }));
  const share = Math.floor(MOST_EXAMPLES / folders.length);
  const examples = folders.flatMap(({ id: folderId }) =>
    library
      .tuples<[string, string, string | null]>(
        `SELECT url, title, topic FROM placements JOIN bookmarks ON id = bookmark_id
         WHERE folder_id = ? AND reason IN ${BY_USER} ORDER BY id DESC LIMIT ?`,
        folderId,
        Math.min(MOST_PER_FOLDER, Math.max(FEWEST_PER_FOLDER, share)),
      )
      .map(([url, title, topic]) => ({ url, title, topic, folderId })),
  );
  return { folders, examples };
}

const latest = new WeakMap<Library, { taught: string; learner: FolderLearner }>();

/** Most changes teach nothing, and keep the learner that there is. */
function currentLearner(library: Library): FolderLearner {
  const { folders, examples } = whatWasTaught(library);
  const taught = JSON.stringify([folders, examples]);
  if (latest.get(library)?.taught !== taught) {
    latest.set(library, { taught, learner: new FolderLearner(folders, examples) });
  }
  return latest.get(library)!.learner;
}

/** What the user's own placements teach. It is derived from them alone, so undo unlearns. */
export const lessonsOf = (library: Library): FolderLearner => library.remember(currentLearner);
