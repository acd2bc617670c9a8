import { OTHERS_ID } from '../../shared/folder';
import { groupBy } from '../../shared/groups';
import { folderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { words } from '../text/words';
import { topicPaths } from '../topics/tree';
import { idsInFolders, idsInSourceFolders, idsOfTopics } from '../views/members';
import { mayMatch, type Matcher } from './matcher';
import type { Scores } from './scores';

const WEIGHT = { topic: 0.5, folder: 0.5, sourceFolder: 0.45 };

interface SourceFolder {
  id: number;
  /** The names from the source's root down, as JSON. */
  path: string;
  builtInLevels: number;
}

export const sourceFolders = (library: Library): SourceFolder[] =>
  library
    .tuples<[number, string, number]>('SELECT id, path, built_in_levels FROM source_folders')
    .map(([id, path, builtInLevels]) => ({ id, path, builtInLevels }));

/** Without the browser's own levels. */
export const namesOf = ({ path, builtInLevels }: SourceFolder): string[] =>
  (JSON.parse(path) as string[]).slice(builtInLevels);

function bestMatch(label: string, matcher: Matcher): number {
  const text = ` ${words(label).join(' ')} `;
  let best = 0;
  for (const needle of matcher.needles) {
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
      const [start, end] = [
        text.lastIndexOf(' ', at) + 1,
        text.indexOf(' ', at + needle.length - 1),
      ];
      best = Math.max(best, matcher.quality(text.slice(start, end)));
    }
  }
  return best;
}

/**
 * Raises the scores of the bookmarks whose topic, folder or source folder matches at least so well.
 * Many bookmarks share such a label, so it is matched once, and its bookmarks are looked up.
 */
export function scanLabels(
  library: Library,
  matcher: Matcher,
  scores: Scores,
  least: number,
): void {
  function raise<Key>(
    weight: number,
    labels: [key: Key, text: string][],
    idsOf: (library: Library, keys: Key[]) => number[],
  ): void {
    for (const [quality, group] of groupBy(labels, ([, text]) => bestMatch(text, matcher))) {
      if (quality < least) continue;
      const keys = group.map(([key]) => key);
      for (const id of idsOf(library, keys)) scores.raise(id, quality * weight);
    }
  }
  const isLikely = mayMatch([matcher]);
  const topics = topicPaths().filter(isLikely);
  raise(
    WEIGHT.topic,
    topics.map((topic) => [topic, topic]),
    idsOfTopics,
  );

  const tree = folderTree(library);
  const named = tree.all.filter(({ id, name }) => id !== OTHERS_ID && isLikely(name));
  const folders = [...new Set(named.flatMap(({ id }) => tree.subtree(id)))];
  raise(
    WEIGHT.folder,
    folders.map(({ id }) => [id, tree.path(id).join(' ')]),
    idsInFolders,
  );

  const inSources = library.remember(sourceFolders).filter(({ path }) => isLikely(path));
  raise(
    WEIGHT.sourceFolder,
    inSources.map((folder) => [folder.id, namesOf(folder).join(' ')]),
    idsInSourceFolders,
  );
}
