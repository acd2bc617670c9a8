import type { CSSProperties } from 'react';
import type { TopicCount } from '../../shared/commands/insights';
import { Tally } from '../../shared/tally';
import { isWithin, stepTowards, topicName, topicNames } from '../../shared/topic-names';
import { openView } from '../state/navigation';
import { formatPath } from '../ui/format';

/** A topic with all below it, or just the bookmarks that have the topic itself. */
export interface Branch extends TopicCount {
  withSubtopics: boolean;
}

/** What every picture is drawn from. */
export interface PictureProps {
  within: string | undefined;
  counts: TopicCount[];
  /** Gives an element the colour of the branch that a topic is on. */
  tint: (topic: string | null) => CSSProperties;
  zoomTo: (topic: string) => void;
}

/** Ordered so that the largest branches differ most. */
const HUES = [160, 255, 65, 340, 115, 295, 25, 205, 90, 275, 0, 182, 230, 45, 318, 138];

/** The topics one level below `within`, largest first, and then the bookmarks without one. */
export function branchesOf(counts: TopicCount[], within: string | undefined): Branch[] {
  const sums = new Tally<string | null>();
  for (const { topic, count } of counts) {
    if (within !== undefined && (topic === null || !isWithin(topic, within))) continue;
    sums.add(topic && stepTowards(topic, within), count);
  }
  return [...sums]
    .map(([topic, count]) => ({ topic, count, withSubtopics: topic !== within }))
    .sort((a, b) => +(a.topic === null) - +(b.topic === null) || b.count - a.count);
}

export const hasSubtopics = (counts: TopicCount[], { topic, withSubtopics }: Branch): boolean =>
  withSubtopics && topic !== null && counts.some((one) => one.topic?.startsWith(`${topic}/`));

export function tintsOf(counts: TopicCount[], within: string | undefined): PictureProps['tint'] {
  const ranked = branchesOf(counts, within).flatMap(({ topic }) => topic ?? []);
  return (topic) => {
    const rank = topic === null ? -1 : ranked.indexOf(stepTowards(topic, within));
    return { '--hue': HUES[rank % HUES.length] ?? 90, '--colour': +(rank >= 0) } as CSSProperties;
  };
}

export const nameOf = ({ topic, withSubtopics }: Branch): string =>
  topic === null ? 'No topic' : `${topicName(topic)}${withSubtopics ? '' : ' in general'}`;

export const pathOf = (branch: Branch): string =>
  formatPath([...topicNames(branch.topic ?? '').slice(0, -1), nameOf(branch)]);

export function openBranch(
  branch: Branch,
  period?: { name: string; edges: [number, number] },
): void {
  const { topic, withSubtopics } = branch;
  openView(
    { kind: 'topic', topic, withSubtopics, added: period?.edges },
    period ? `${pathOf(branch)}, ${period.name}` : pathOf(branch),
  );
}
