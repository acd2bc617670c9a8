import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';
import { meaningOf } from '../topics/meaning';
import { addScaled, newVector, scale } from '../topics/vectors';
import type { Filer, Filing } from './filer';
import { tellingPart, vectorOfName } from './folder-names';

/** How much each kind of hint counts, where 1 is as much as a title. */
const WEIGHT = { folder: 0.6, parentFolder: 0.2, tags: 0.8, neighbours: 1.2 };
/** With this few neighbours, what they share may be chance, and counts half. */
const FEW_NEIGHBOURS = 3;

/** A larger folder is taken in runs of this many, each the others' neighbours. */
export const ENTRIES_AT_ONCE = 100;

/**
 * Files entries of one source folder with what their owner already said: the folder's name, their
 * tags and their neighbours. Neighbours on many subjects cancel out, and so count for little.
 */
export function fileFolder(filer: Filer, entries: Entry[], neighbours: Entry[]): Filing[] {
  if (!entries[0]) return [];
  const names = entries[0].folder.slice(entries[0].builtInLevels).filter(tellingPart);
  // Links that merely lie together on the bookmarks bar were not put together.
  const isSorted = entries[0].folder.length > entries[0].builtInLevels;
  const meanings = new Map(
    (isSorted ? neighbours : entries).map((entry) => [
      entry,
      meaningOf({ url: entry.url, title: entry.title, description: entry.note }),
    ]),
  );
  const shared = newVector();
  const ownShare = isSorted ? WEIGHT.neighbours / (neighbours.length - 1 + FEW_NEIGHBOURS) : 0;
  if (isSorted) {
    addScaled(shared, vectorOfName(names.at(-1) ?? ''), WEIGHT.folder);
    addScaled(shared, vectorOfName(names.at(-2) ?? ''), WEIGHT.parentFolder);
    for (const { vector, strength } of meanings.values())
      addScaled(shared, vector, ownShare * strength);
  }
  const untagged = isSorted ? { vector: shared, ownShare } : undefined;
  return entries.map((entry) => {
    if (entry.tags.length === 0) return filer.file(entry, meanings.get(entry), untagged);
    const vector = addScaled(scale(vectorOfName(entry.tags.join(' ')), WEIGHT.tags), shared, 1);
    return filer.file(entry, meanings.get(entry), { vector, ownShare });
  });
}

/** The meaningful folder names and the tags that a stored bookmark came with. */
export function sourceHints(library: Library, id: number): string[] {
  const folders = library
    .tuples<[string, number]>(
      'SELECT path, built_in_levels FROM entries JOIN source_folders f ON f.id = source_folder_id WHERE bookmark_id = ?',
      id,
    )
    .flatMap(([path, builtIn]) =>
      (JSON.parse(path) as string[]).slice(builtIn).filter(tellingPart).slice(-1),
    );
  const tags = library.column<string>('SELECT tag FROM tags WHERE bookmark_id = ?', id);
  return [...new Set([...folders, ...tags.filter(tellingPart)])].slice(0, 3);
}
