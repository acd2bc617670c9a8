import { crc32 } from 'node:zlib';
import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';

export interface Source {
  /** Its path, or the name of a file that was uploaded. */
  location: string;
  name: string;
  /** A watched source: what it no longer holds is marked as gone, and what it brings as new. */
  isLive: boolean;
}

export const ENTRY_COLUMNS = ['bookmark_id', 'source_folder_id', 'url', 'title', 'details'];

export const detailsOf = ({ note, tags, added }: Entry): number =>
  note || tags.length > 0 ? crc32([note, added === null, ...tags].join('\n')) : +(added !== null);

/** The ids of the folders that the library has seen in a source, by their paths as JSON. */
export const storedFolders = (library: Library, { location }: Source): Map<string, number> =>
  new Map(
    library.tuples<[string, number]>(
      'SELECT path, source_folders.id FROM source_folders JOIN sources ON sources.id = source_id WHERE location = ?',
      location,
    ),
  );

/** `format` is empty for a source that could not be read yet. */
export function ensureSource(
  library: Library,
  { location, name }: Omit<Source, 'isLive'>,
  format: string,
  { wasChosen = true } = {},
): number {
  return library.number(
    `INSERT INTO sources (location, name, format, was_chosen) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET format = coalesce(nullif(excluded.format, ''), format),
       was_chosen = was_chosen OR excluded.was_chosen RETURNING id`,
    location,
    name,
    format,
    +wasChosen,
  );
}

/** Returns a function that gives the stored folder of an entry, adding it if need be. */
export function sourceFolderFinder(
  library: Library,
  sourceId: number,
): (entry: Pick<Entry, 'folder' | 'builtInLevels'>) => number {
  const found = new Map<Entry['folder'], number>();
  return ({ folder, builtInLevels }) => {
    let id = found.get(folder);
    if (id !== undefined) return id;
    const path = JSON.stringify(folder);
    id =
      library.column<number>(
        'SELECT id FROM source_folders WHERE source_id = ? AND path = ?',
        sourceId,
        path,
      )[0] ??
      library.run(
        'INSERT INTO source_folders VALUES (NULL, ?, ?, ?)',
        sourceId,
        path,
        builtInLevels,
      ).id;
    found.set(folder, id);
    return id;
  };
}

/** Notes that a source has a bookmark in a folder, unless that is known already. */
export function addEntry(
  library: Library,
  bookmarkId: number,
  sourceFolderId: number,
  {
    url,
    title,
    details,
    gone = false,
  }: { url: string; title: string; details: number; gone?: boolean },
): void {
  library.run(
    `INSERT INTO entries SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6 WHERE NOT EXISTS
     (SELECT 1 FROM entries WHERE (bookmark_id, source_folder_id, url, title) = (?1, ?2, ?3, ?4))`,
    ...[bookmarkId, sourceFolderId, url, title, +gone, details],
  );
}
