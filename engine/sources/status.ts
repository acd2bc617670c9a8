import { isAbsolute } from 'node:path';
import type { SourceFolder, SourceStatus } from '../../shared/commands/sources';
import { UserError } from '../../shared/errors';
import type { Library } from '../library/library';

const ENTRIES = `source_folders CROSS JOIN entries ON source_folder_id = source_folders.id
  WHERE source_id = sources.id`;
const EVER = `SELECT count(DISTINCT bookmark_id) FROM ${ENTRIES}`;
const GONE = `${EVER} AND gone AND NOT EXISTS (
  SELECT 1 FROM entries kept CROSS JOIN source_folders home ON home.id = kept.source_folder_id
  WHERE kept.bookmark_id = entries.bookmark_id AND home.source_id = sources.id AND NOT kept.gone)`;

const countsBySource = (library: Library): Map<number, number[]> =>
  new Map(
    library
      .tuples<[number, number, number]>(`SELECT id, (${EVER}), (${GONE}) FROM sources`)
      .map(([id, ...counts]) => [id, counts]),
  );

/** Watched sources first, then the newest. */
export function listSources(library: Library): SourceStatus[] {
  const counts = library.remember(countsBySource);
  return library
    .all<Omit<SourceStatus, 'isOnDisk' | 'bookmarks' | 'gone'>>(
      `SELECT id, name, location, format, changed, watch, trouble AS error FROM sources
       ORDER BY watch IS NULL, iif(watch IS NULL, -id, id)`,
    )
    .map((source) => {
      const [ever = 0, gone = 0] = counts.get(source.id) ?? [];
      return {
        ...source,
        isOnDisk: isOnDisk(getSource(library, source.id)),
        bookmarks: ever - gone,
        gone,
      };
    });
}

interface StoredSource {
  location: string;
  name: string;
  watch: SourceStatus['watch'];
  keepsFolders: number;
  wasChosen: number;
}

const isOnDisk = ({ location, wasChosen }: StoredSource): boolean =>
  wasChosen === 1 && isAbsolute(location);

export function getSource(library: Library, id: number): StoredSource {
  const [source] = library.all<StoredSource>(
    'SELECT location, name, watch, keeps_folders AS keepsFolders, was_chosen AS wasChosen FROM sources WHERE id = ?',
    id,
  );
  if (!source) throw new UserError(`There is no source ${id}.`);
  return source;
}

export function getSourceOnDisk(library: Library, id: number): StoredSource {
  const source = getSource(library, id);
  if (isOnDisk(source)) return source;
  throw new UserError(
    `CaterBook was given only a copy of ${source.name}. Import it again instead.`,
  );
}

interface Branch extends Omit<SourceFolder, 'children'> {
  children: Map<string, Branch>;
}

/** The folders that a source has, in the order in which it first showed them. */
export function sourceFolders(library: Library, id: number): SourceFolder[] {
  const root: Branch = { path: [], total: 0, children: new Map() };
  const folders = library.tuples<[string, number]>(
    `SELECT path, count(DISTINCT bookmark_id) FROM source_folders
     JOIN entries ON source_folder_id = source_folders.id
     WHERE source_id = ? AND bookmark_id NOT IN (SELECT id FROM bookmarks WHERE trashed_from IS NOT NULL)
     GROUP BY source_folders.id ORDER BY source_folders.id`,
    id,
  );
  for (const [path, count] of folders) {
    let branch = root;
    for (const name of JSON.parse(path) as string[]) {
      const { children } = branch;
      branch = children.get(name) ?? {
        path: [...branch.path, name],
        total: 0,
        children: new Map(),
      };
      children.set(name, branch);
      branch.total += count;
    }
  }
  const below = ({ children }: Branch): SourceFolder[] =>
    [...children.values()].map((child) => ({ ...child, children: below(child) }));
  return below(root);
}
