import { readFileSync } from 'node:fs';
import { parentTopic } from '../../shared/topic-names';
import { assetPath } from '../assets';

/** The topics by number, in the order of `topicPaths`. */
interface TopicTree {
  paths: readonly string[];
  /** The thirteen top-level topics. */
  branches: number[];
  /** -1 for a branch. */
  parents: number[];
  children: number[][];
  /** From the branch down to the topic itself. */
  lineages: number[][];
}

let paths: readonly string[] | undefined;
let tree: TopicTree | undefined;

/** Every topic, parents before their children. */
export const topicPaths = (): readonly string[] =>
  (paths ??= readFileSync(assetPath('topics.txt'), 'utf8').trim().split(/\r?\n/));

function numberTopics(paths: readonly string[]): TopicTree {
  const numbers = new Map(paths.map((path, topic) => [path, topic]));
  const parents = paths.map((path) => numbers.get(parentTopic(path)) ?? -1);
  const numbered: TopicTree = { paths, parents, branches: [], children: [], lineages: [] };
  parents.forEach((parent, topic) => {
    (numbered.children[parent] ?? numbered.branches).push(topic);
    numbered.children.push([]);
    numbered.lineages.push([...(numbered.lineages[parent] ?? []), topic]);
  });
  return numbered;
}

export const topicTree = (): TopicTree => (tree ??= numberTopics(topicPaths()));
