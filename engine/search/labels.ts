import { OTHERS_ID } from '../../shared/folder';
import { groupBy } from '../../shared/groups';
import { folderTree } from '../folders/tree';
import { list, type Library } from '../library/library';
import { words } from '../text/words';
import { topicPaths } from '../topics/tree';
import { idsInFolders, idsInSourceFolders, idsOfTopics } from '../views/members';
import { firstWordsOf, mayMatch, type Matcher } from './matcher';
import type { Scores } from './scores';

const WEIGHT = { topic: 0.5, folder: 0.5, sourceFolder: 0.45 };

/**
 * The names of the source folders that may hold one of these folded words, without the browser's
 * own levels. SQLite can fold only ASCII, so every other path is among them.
 */
export const sourceFoldersWith = (
  library: Library,
  wanted: string[],
): [id: number, names: string[]][] =>
  library
    .tuples<[number, string, number]>(
      `SELECT id, path, built_in_levels FROM source_folders
       WHERE length(path) < octet_length(path) OR EXISTS (SELECT * FROM json_each(?) WHERE instr(lower(source_folders.path), value))`,
      list(wanted),
    )
    .map(([id, path, builtIn]) => [id, (JSON.parse(path) as string[]).slice(builtIn)]);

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

  const inSources = sourceFoldersWith(library, firstWordsOf([matcher]))
    .map(([id, names]): [number, string] => [id, names.join(' ')])
    .filter(([, text]) => isLikely(text));
  raise(WEIGHT.sourceFolder, inSources, idsInSourceFolders);
}
