import { OTHERS_ID, type Destination } from '../../shared/folder';
import { isWithin } from '../../shared/topic-names';
import { folderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { nearestBySignature } from '../search/nearest';
import { topicPaths } from '../topics/tree';
import { addScaled, newVector } from '../topics/vectors';
import { idsInFolders, idsOfTopics } from '../views/members';
import { likenessOf, traitsOf } from './likeness';
import { linksOf, signatureOf } from './link-vectors';
import { refilable } from './place-filing';

const SHORT_LIST = 200;
const SAMPLE_SIZE = 20;
const RELATED = { least: 0.5, most: 6 };
const FOLLOWERS = { least: 0.65, most: 25 };

/** The bookmarks most like any of `ids`, best first, among the other wanted ones. */
function alike(
  library: Library,
  ids: number[],
  wants: (id: number) => boolean,
  least: number,
): number[] {
  const examples = linksOf(library, ids.slice(0, SAMPLE_SIZE)).map((link) =>
    traitsOf(library, link),
  );
  const centre = examples.reduce((sum, { vector }) => addScaled(sum, vector, 1), newVector());
  const given = new Set(ids);
  const shortList = nearestBySignature(
    library,
    signatureOf(centre),
    SHORT_LIST,
    (id) => !given.has(id) && wants(id),
  );
  return linksOf(library, shortList)
    .map((link) => {
      const own = traitsOf(library, link);
      return {
        id: link.id,
        likeness: Math.max(...examples.map((example) => likenessOf(example, own))),
      };
    })
    .filter(({ likeness }) => likeness >= least)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ id }) => id);
}

export const relatedTo = (library: Library, id: number): number[] =>
  alike(library, [id], () => true, RELATED.least).slice(0, RELATED.most);

export function alikeInOthers(library: Library, id: number): number[] {
  const others = new Set(idsInFolders(library, [OTHERS_ID]));
  return alike(library, [id], (other) => others.has(other), FOLLOWERS.least).slice(
    0,
    FOLLOWERS.most,
  );
}

function alreadyAt(library: Library, to: Destination): number[] {
  if ('topic' in to)
    return idsOfTopics(
      library,
      topicPaths().filter((topic) => isWithin(topic, to.topic)),
    );
  return idsInFolders(
    library,
    folderTree(library)
      .subtree(to.folderId)
      .map(({ id }) => id),
  );
}

/** Bookmarks that the user has not placed, and that could go where `ids` go. */
export function followersOf(library: Library, ids: number[], to: Destination): number[] {
  const there = new Set(alreadyAt(library, to));
  const candidates = alike(library, ids, (id) => !there.has(id), FOLLOWERS.least);
  const movable = new Set(refilable(library, candidates));
  return candidates.filter((id) => movable.has(id)).slice(0, FOLLOWERS.most);
}
