import { OTHERS_ID, type Suggestion } from '../../shared/folder';
import { Tally } from '../../shared/tally';
import { isWithin, topicNames } from '../../shared/topic-names';
import { folderTree } from '../folders/tree';
import { list, LIST, type Library } from '../library/library';
import { classify } from '../topics/classifier';
import { lessonsOf } from './lessons';
import { linksOf } from './link-vectors';

const SAMPLE_SIZE = 20;
/** An own folder that fits this well is offered before any topic. */
const GOOD_FIT = 0.5;

/** The three best places for these bookmarks, apart from where they are. */
export function suggestPlaces(library: Library, ids: number[]): Suggestion[] {
  const sample = ids.slice(0, SAMPLE_SIZE);
  const tree = folderTree(library);
  const present = library.ids(
    `SELECT folder_id FROM placements WHERE bookmark_id IN ${LIST} GROUP BY folder_id HAVING count(*) = ?`,
    list(sample),
    sample.length,
  );
  const suggestions = new Map<string, Suggestion>();
  const votes = new Tally<string>();
  for (const link of linksOf(library, sample)) {
    const [topic] = library.column<string | null>(
      'SELECT topic FROM bookmarks WHERE id = ?',
      link.id,
    );
    const isFiledThere = (other: string): boolean =>
      !present.includes(OTHERS_ID) &&
      present.includes(tree.nearestTo(other)?.id ?? 0) &&
      isWithin(topic ?? '', other);
    const ownFolders = lessonsOf(library)
      .ownFoldersFor(link)
      .filter(({ folder, likeness }) => likeness >= GOOD_FIT && !present.includes(folder.id))
      .slice(0, 2)
      .map(({ folder }): Suggestion => ({
        destination: { folderId: folder.id },
        path: folder.path,
      }));
    const topics = classify(link)
      .topics.filter((other) => !isFiledThere(other))
      .map((other): Suggestion => ({
        destination: { topic: other, nearest: true },
        path: topicNames(other),
      }));
    [...ownFolders, ...topics].forEach((suggestion, rank) => {
      const key = JSON.stringify(suggestion.destination);
      suggestions.set(key, suggestion);
      votes.add(key, 1 / (rank + 1));
    });
  }
  return votes
    .ranked()
    .slice(0, 3)
    .map(([key]) => suggestions.get(key)!);
}
