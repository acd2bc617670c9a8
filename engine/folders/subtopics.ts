import { Tally } from '../../shared/tally';
import { isWithin } from '../../shared/topic-names';

/** How many bookmarks have each topic. */
export type TopicCounts = Map<string, number>;

export interface Shape {
  max: number;
  min: number;
  /** Whether a topic may get a folder. */
  allows: (topic: string) => boolean;
}

export function countTopics(topics: Iterable<string | null>): TopicCounts {
  const counts = new Tally<string>();
  for (const topic of topics) if (topic !== null) counts.add(topic);
  return counts;
}

export const sizeOf = (counts: TopicCounts): number =>
  [...counts.values()].reduce((sum, count) => sum + count, 0);

export const countsWithin = (counts: TopicCounts, branch: string): TopicCounts =>
  new Map([...counts].filter(([topic]) => isWithin(topic, branch)));

/** The levels that all the topics share. */
function sharedLevels(counts: TopicCounts): string[] {
  const [first = [], ...rest] = [...counts.keys()].map((topic) => topic.split('/'));
  const differsAt = first.findIndex((level, at) => rest.some((other) => other[at] !== level));
  return differsAt < 0 ? first : first.slice(0, differsAt);
}

/**
 * The topics that get folders when a folder with these bookmarks splits, parents first. It splits
 * at the first level where they differ, so no folder is left with one child and nothing else.
 */
export function subtopicsFor(counts: TopicCounts, shape: Shape): string[] {
  const depth = sharedLevels(counts).length + 1;
  const levels = [...counts.keys()].map((topic) => topic.split('/'));
  const next = levels
    .filter((path) => path.length >= depth)
    .map((path) => path.slice(0, depth).join('/'));
  return [...new Set(next)].sort().flatMap((topic) => {
    const group = countsWithin(counts, topic);
    const size = sizeOf(group);
    if (size < shape.min || !shape.allows(topic)) return [];
    if (size <= shape.max) return [topic];
    const narrowest = sharedLevels(group).join('/');
    return [shape.allows(narrowest) ? narrowest : topic, ...subtopicsFor(group, shape)];
  });
}
