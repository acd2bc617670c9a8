import type { Entry } from '../formats/entry';
import type { Library } from '../library/library';
import { meaningOf, type Hints, type Meaning } from '../topics/meaning';
import { addScaled, scale } from '../topics/vectors';
import type { Filer, Filing } from './filer';
import { tellingPart, vectorOfName } from './folder-names';

/** How much each kind of hint counts, where 1 is as much as a title. */
const WEIGHT = { folder: 0.6, parentFolder: 0.2, tags: 0.8, neighbours: 1.2 };
/** With this few neighbours, what they share may be chance, and counts half. */
const FEW_NEIGHBOURS = 3;

/** A larger folder is taken in runs of this many, each the others' neighbours. */
export const ENTRIES_AT_ONCE = 100;

export type Clue = Pick<Entry, 'url' | 'title' | 'note' | 'tags'>;

/** Links that lie together in a source. */
export interface Run {
  /** The folders that their owner put them in. Links that merely lie on the bookmarks bar have none. */
  names: readonly string[];
  links: Clue[];
  /** The positions of those to file. The others are only their neighbours. */
  wanted: number[];
}

export const namesGiven = (place: Pick<Entry, 'folder' | 'builtInLevels'>): Run['names'] =>
  place.folder.slice(place.builtInLevels);

const meaningOfClue = ({ url, title, note }: Clue): Meaning =>
  meaningOf({ url, title, description: note });

/** Neighbours on many subjects cancel out, and so count for little. */
function folderHints(names: Run['names'], meanings: Meaning[]): Hints {
  const telling = names.filter(tellingPart);
  const ownShare = WEIGHT.neighbours / (meanings.length - 1 + FEW_NEIGHBOURS);
  const vector = scale(vectorOfName(telling.at(-1) ?? ''), WEIGHT.folder);
  addScaled(vector, vectorOfName(telling.at(-2) ?? ''), WEIGHT.parentFolder);
  for (const meaning of meanings) addScaled(vector, meaning.vector, ownShare * meaning.strength);
  return { vector, ownShare };
}

function withTags(tags: Clue['tags'], hints: Hints | undefined): Hints | undefined {
  if (tags.length === 0) return hints;
  const vector = scale(vectorOfName(tags.join(' ')), WEIGHT.tags);
  return {
    vector: hints ? addScaled(vector, hints.vector, 1) : vector,
    ownShare: hints?.ownShare ?? 0,
  };
}

/** Files links with what their owner already said: the folder's name, their tags and their neighbours. */
export function fileRun(filer: Filer, { names, links, wanted }: Run): Filing[] {
  const isSorted = names.length > 0;
  const meanings = isSorted ? links.map(meaningOfClue) : [];
  const hints = isSorted ? folderHints(names, meanings) : undefined;
  return wanted.map((at) => {
    const link = links[at]!;
    return filer.file(link, meanings[at] ?? meaningOfClue(link), withTags(link.tags, hints));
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
