import { isStopWord } from '../text/terms';
import type { Method } from './classifier';
import type { Features } from './features';
import type { Meaning } from './meaning';
import { addCosines } from './megadocuments';
import { topicModel } from './model';
import { topicTree } from './tree';
import { sumOf } from './word-vectors';

const MOST_REASONS = 4;
/** A word that did less than this share of what the best one did is not worth naming. */
const LEAST_SHARE = 0.3;

function pullTowards(
  topic: number,
  feature: Pick<Features, 'rows' | 'weights'>,
  method: Method,
): number {
  const { products, documents } = topicModel();
  const { lineages, parents, paths } = topicTree();
  const scores = new Float64Array(paths.length);
  if (method === 'megadocument') {
    addCosines(documents, feature, documents.idfs[documents.stems[feature.rows[0]!]!]!, scores);
    return scores[topic]! * feature.weights[0]!;
  }
  products.use(sumOf(feature), 1);
  for (const level of lineages[topic]!) products.addToChildren(parents[level]!, scores);
  return lineages[topic]!.reduce((sum, level) => sum + scores[level]!, 0);
}

/** The site and the words that speak most for a topic, the strongest first. */
export function because(
  { features, parts }: Meaning,
  path: string,
  method: Method = 'combined',
): string[] {
  const { paths, lineages } = topicTree();
  const topic = paths.indexOf(path);
  if (topic < 0) return [];
  const pulls = features
    .flatMap(({ rows, weights, labels }) =>
      labels.map((label, at) => ({
        label,
        pull: pullTowards(topic, { rows: [rows[at]!], weights: [weights[at]!] }, method),
      })),
    )
    .filter(({ label, pull }) => pull > 0 && /^[^.]./.test(label) && !isStopWord(label))
    .sort((a, b) => b.pull - a.pull);
  const found = pulls
    .filter(({ pull }) => pull >= LEAST_SHARE * pulls[0]!.pull)
    .map(({ label }) => label);
  const known = method === 'combined' ? topicModel().sites.lookUp(parts) : undefined;
  if (known && lineages[known.topic]![0] === lineages[topic]![0]) found.unshift(known.site);
  const isInPair = (label: string): boolean =>
    found.some((other) => other !== label && other.split(' ').includes(label));
  return [...new Set(found)].filter((label) => !isInPair(label)).slice(0, MOST_REASONS);
}
