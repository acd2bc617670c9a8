import { UserError } from '../../shared/errors';
import { asName } from './fields';
import { limits } from './limits';
import type { Loose } from './loose';

/** Where in a source's own tree an entry sits. */
export interface Place {
  folder: readonly string[];
  builtInLevels: number;
  trashed: boolean;
  /** Counts the unnamed folders too, which `folder` leaves out. */
  depth: number;
}

export const top: Place = { folder: [], builtInLevels: 0, trashed: false, depth: 0 };

/** For formats that do not mark the folders which the browser or service made. */
const BUILT_IN_NAME =
  /^(bookmarks?( (bar|menu|toolbar))?|(other|mobile|unsorted) (bookmarks|favou?rites)|favou?rites( bar)?|personal toolbar( folder)?|reading list|unsorted|unlabeled|unorganized)$/i;

/** Read-later services list these as folders, but they say nothing of what a link is about. */
export const READ_STATE = /^(unread|(read )?archive|starred)$/i;

export type FolderKind = 'own' | 'builtIn' | 'trash';

/** A subfolder of `parent`. Without a `kind`, its name tells whether it is the browser's own. */
export function inside(parent: Place, rawName: unknown, kind?: FolderKind): Place {
  if (parent.depth >= limits.folderDepth) {
    throw new UserError(`its folders are nested more than ${limits.folderDepth} deep`);
  }
  const name = asName(rawName);
  const builtIn =
    name !== '' &&
    parent.builtInLevels === parent.folder.length &&
    (kind ? kind === 'builtIn' : parent.folder.length === 0 && BUILT_IN_NAME.test(name));
  return {
    folder: name ? [...parent.folder, name] : parent.folder,
    builtInLevels: parent.builtInLevels + Number(builtIn),
    trashed: parent.trashed || kind === 'trash',
    depth: parent.depth + 1,
  };
}

/** The folder at the end of a path of names. */
export const below = (parent: Place, names: readonly string[]): Place =>
  names.reduce((place, name) => inside(place, name), parent);

/** The places of folders that name their parents by id. A circle of parents is cut. */
export function placesById(folders: Loose[]): (id: unknown) => Place {
  const unplaced = new Map(folders.map((folder) => [folder.id, folder]));
  const places = new Map<unknown, Place>();
  return (id) => {
    const chain: Loose[] = [];
    let at = id;
    for (let folder; (folder = unplaced.get(at)); at = folder.parentId) {
      unplaced.delete(at);
      chain.push(folder);
    }
    let place = places.get(at) ?? top;
    for (const folder of chain.reverse())
      places.set(folder.id, (place = inside(place, folder.name)));
    return place;
  };
}
