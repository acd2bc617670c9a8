/** A topic's levels as people read them: `Home/Personal_Finance` is Home, Personal Finance. */
export const topicNames = (topic: string): string[] => topic.replaceAll('_', ' ').split('/');

export const topicName = (topic: string): string => topicNames(topic).at(-1)!;

/** Whether `topic` is `branch` or lies below it. */
export const isWithin = (topic: string, branch: string): boolean =>
  topic === branch || topic.startsWith(`${branch}/`);

/** The topic one level below `branch` on the way to `topic`, or `branch` itself if they are the same. */
export function stepTowards(topic: string, branch?: string): string {
  const end = topic.indexOf('/', branch === undefined ? 0 : branch.length + 1);
  return end < 0 ? topic : topic.slice(0, end);
}

/** A topic cut to its first levels: 1 gives its branch, and 2 its subject. */
export const topLevels = (topic: string, levels: number): string =>
  topic.split('/', levels).join('/');

/** The topic one level up. For a branch it is empty. */
export const parentTopic = (topic: string): string =>
  topic.slice(0, Math.max(0, topic.lastIndexOf('/')));
