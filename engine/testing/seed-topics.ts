import { insertBookmark } from '../bookmarks/store';
import { signatureOfLink } from '../filing/link-vectors';
import { growTree } from '../folders/grow';
import { placeByTopic } from '../folders/placements';
import { countTopics } from '../folders/subtopics';
import { folderTree } from '../folders/tree';
import type { Engine } from '../host/engine';
import { parseAddress } from '../library/address';
import { lastIdOf } from '../library/ids';

/** Stores bookmarks with given topics as the watcher would, so that a test does not depend on the model. */
export function seedTopics({ library }: Engine, counts: Record<string, number>) {
  const topics = Object.entries(counts).flatMap(([topic, count]) =>
    Array<string>(count).fill(topic),
  );
  return library.write(() => {
    const tree = folderTree(library);
    growTree(tree, countTopics(topics));
    return topics.map((topic) => {
      const number = lastIdOf(library, 'bookmarks') + 1;
      const link = { url: `https://seeded.example/${number}`, title: `Seeded ${number}` };
      const fields = {
        note: '',
        added: null,
        topic,
        signature: signatureOfLink(link),
        fresh: false,
      };
      const id = insertBookmark(library, { ...link, ...parseAddress(link.url), ...fields });
      placeByTopic(tree, id, topic, 'model');
      return id;
    });
  });
}

/** Each folder's path with the number of bookmarks directly in it, Others apart. */
export async function shapeOf(engine: Engine) {
  const { folders } = await engine.call('views.overview', {});
  return Object.fromEntries(folders.slice(0, -1).map(({ path, own }) => [path.join('/'), own]));
}

export const folderAt = async (engine: Engine, path: string) =>
  (await engine.call('folders.find', { path: path.split('/') })).folderId;
