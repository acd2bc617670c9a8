import { OTHERS_ID } from '../../shared/folder';
import { BY_USER } from '../folders/placements';
import { folderTree } from '../folders/tree';
import { list, type Library } from '../library/library';
import { Example } from './example';
import { FolderLearner, type TaughtFolder } from './folder-learner';

/** Enough to know every folder, and few enough to learn from between two keystrokes. */
const MOST_EXAMPLES = 4000;
const FEWEST_PER_FOLDER = 3;
const MOST_PER_FOLDER = 100;

type Placed = [folderAt: number, id: number, url: string, title: string, topic: string | null];

/** The own folders, and those that the user has put something in. */
function taughtFolders(library: Library): TaughtFolder[] {
  const tree = folderTree(library);
  const used = new Set(
    library.ids(
      `SELECT id FROM folders WHERE is_own
       OR EXISTS (SELECT 1 FROM placements WHERE folder_id = id AND reason IN ${BY_USER})`,
    ),
  );
  return tree.all
    .filter(({ id }) => id !== OTHERS_ID && used.has(id))
    .map(({ id, isOwn }) => ({ id, isOwn, path: tree.path(id) }));
}

/** The newest bookmarks that the user placed in each folder. */
function newestPlaced(library: Library, folders: TaughtFolder[]): Placed[] {
  const share = Math.floor(MOST_EXAMPLES / folders.length);
  return library
    .gather<Placed>(
      'json_array(folder.key, bookmarks.id, url, title, topic)',
      `json_each(?) folder CROSS JOIN bookmarks ON bookmarks.id IN (
         SELECT bookmark_id FROM placements WHERE folder_id = folder.value AND reason IN ${BY_USER}
         ORDER BY bookmark_id DESC LIMIT ?)`,
      list(folders.map(({ id }) => id)),
      Math.min(MOST_PER_FOLDER, Math.max(FEWEST_PER_FOLDER, share)),
    )
    .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
}

interface Learnt {
  taught: string;
  examples: Map<number, Example>;
  learner: FolderLearner;
}

const latest = new WeakMap<Library, Learnt>();

/** Most changes teach nothing and keep the learner, and the rest keep most of its examples. */
function currentLearner(library: Library): FolderLearner {
  const folders = taughtFolders(library);
  const placed = newestPlaced(library, folders);
  const taught = JSON.stringify([folders, placed]);
  const before = latest.get(library);
  if (before?.taught === taught) return before.learner;
  const examples = new Map<number, Example>();
  const members = placed.map(([folderAt, id, url, title, topic]) => {
    const known = before?.examples.get(id);
    const example = known?.url === url && known.title === title ? known : new Example(url, title);
    examples.set(id, example);
    return { folderAt, example, topic };
  });
  const learner = new FolderLearner(folders, members);
  latest.set(library, { taught, examples, learner });
  return learner;
}

/** What the user's own placements teach. It is derived from them alone, so undo unlearns. */
export const lessonsOf = (library: Library): FolderLearner => library.remember(currentLearner);
