import { isWithin, topicName, topicNames, topLevels } from '../../shared/topic-names';
import type { FolderTree, StoredFolder } from './tree';

export const branchOf = (topic: string): string => topLevels(topic, 1);

/** The name that a topic's new folder gets. "Software (Multimedia)" when "Software" is taken. */
export function nameForTopic(tree: FolderTree, parentId: number | null, topic: string): string {
  const name = topicName(topic);
  if (!tree.childNamed(parentId, name)) return name;
  return tree.freeName(parentId, `${name} (${topicNames(topic).at(-2) ?? 'topic'})`);
}

/** The folder of exactly this topic, made if need be under the nearest one that exists. */
export function ensureTopicFolder(tree: FolderTree, topic: string): StoredFolder {
  const existing = tree.ofTopic(topic);
  if (existing) return existing;
  const branch = branchOf(topic);
  const parentId =
    topic === branch ? null : (tree.nearestTo(topic) ?? ensureTopicFolder(tree, branch)).id;
  // The user's own "Games" is where they would look for games, so it takes the topic.
  const namesake = tree.childNamed(parentId, topicName(topic));
  if (namesake?.isOwn && namesake.topic === null) {
    tree.update(namesake, { topic });
    return namesake;
  }
  const folder = tree.create({ parentId, name: nameForTopic(tree, parentId, topic), topic });
  for (const sibling of tree.children(parentId)) {
    const belongsBelow =
      sibling.topic !== null && sibling !== folder && isWithin(sibling.topic, topic);
    if (belongsBelow && !sibling.settled && !sibling.isOwn)
      tree.update(sibling, { parentId: folder.id });
  }
  return folder;
}
