import { mapIntoMemory } from '../engine/library/connection';
import type { Bookmark } from '../shared/bookmark';
import { formatFolderPath } from './arguments';
import type { Session } from './session';

const AT_ONCE = 1000;

const describe = ({ id, title, url, folders, tags }: Bookmark): string[] => {
  const places = folders.length > 0 ? folders.map(formatFolderPath).join(', ') : 'Trash';
  const labels = tags.map((tag) => ` #${tag}`).join('');
  return [`${String(id).padStart(6)}  ${title || url}`, `        ${url}  [${places}]${labels}`];
};

/** Prints in batches, so that a whole library never has to be in memory. */
export async function printBookmarks(session: Session, ids: number[]): Promise<void> {
  if (ids.length > AT_ONCE) mapIntoMemory(session.engine.library.database);
  for (let start = 0; start < ids.length; start += AT_ONCE) {
    const batch = await session.call('bookmarks.get', { ids: ids.slice(start, start + AT_ONCE) });
    await session.print(batch, describe);
  }
}
