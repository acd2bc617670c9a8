import type { Overview } from '../../shared/commands/views';
import { trashedIds } from '../bookmarks/trash';
import { nextStep } from '../history/steps';
import type { Library } from '../library/library';
import { countFolders } from './folder-counts';
import { recentIds } from './members';

export function overviewOf(library: Library): Overview {
  const trash = library.remember(trashedIds).length;
  const all = library.number('SELECT count(*) FROM bookmarks') - trash;
  return {
    folders: countFolders(library),
    counts: {
      all,
      recent: recentIds(library).length,
      trash,
    },
    tags: library.all(
      `SELECT tag, count(*) AS count FROM tags
       WHERE bookmark_id NOT IN (SELECT id FROM bookmarks WHERE trashed_from IS NOT NULL) GROUP BY tag`,
    ),
    savedSearches: library.all(
      'SELECT id, name, query FROM saved_searches ORDER BY name COLLATE NOCASE',
    ),
    history: {
      undo: nextStep(library, 'undo')?.label ?? null,
      redo: nextStep(library, 'redo')?.label ?? null,
    },
  };
}
