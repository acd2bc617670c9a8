import { topicTree } from '../engine/topics/tree';
import { topLevels } from '../shared/topic-names';

/** A link with the paths that count as right, and the best three that a method gave. */
export interface Answer {
  accepted: string[];
  topics: string[];
}

const agrees = (topic: string, { accepted }: Answer, levels: number): boolean =>
  accepted.some((path) => topLevels(path, levels) === topLevels(topic, levels));

/** Percent right at the top level, at two levels, and at two levels among the best three. */
export function accuracy(answers: Answer[]): [number, number, number] {
  const percent = (among: Answer[], isRight: (answer: Answer) => boolean): number =>
    Math.round((1000 * among.filter(isRight).length) / among.length) / 10;
  const deep = answers.filter(({ accepted }) => accepted[0]!.includes('/'));
  return [
    percent(answers, (answer) => agrees(answer.topics[0]!, answer, 1)),
    percent(deep, (answer) => agrees(answer.topics[0]!, answer, 2)),
    percent(deep, (answer) => answer.topics.some((topic) => agrees(topic, answer, 2))),
  ];
}

/** The teacher's best three subjects, chosen as filing chooses them. */
export function teachersTopics(odds: Float32Array): string[] {
  const { paths, lineages, parents } = topicTree();
  const summed = new Float32Array(paths.length);
  odds.forEach((share, topic) => lineages[topic]!.forEach((level) => (summed[level]! += share)));
  const score = (topic: number): number => summed[topic]! * (0.1 + summed[parents[topic]!]!);
  return [...paths.keys()]
    .filter((topic) => lineages[topic]!.length === 2)
    .sort((a, b) => score(b) - score(a))
    .slice(0, 3)
    .map((topic) => paths[topic]!);
}
