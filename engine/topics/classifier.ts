import { meaningOf, type Evidence, type Meaning } from './meaning';
import { addCosines } from './megadocuments';
import { topicModel } from './model';
import type { TopicOdds } from './topic-odds';
import { topicTree } from './tree';

export type { Evidence };
export type Method = 'combined' | 'megadocument';

interface Decision {
  /** As deep as the evidence carries. Null sends a link to Others. */
  topic: string | null;
  /** A topic in another branch that fits nearly as well. */
  second: string | null;
}

interface Verdict extends Decision {
  /** The best three subjects, however unsure. */
  topics: string[];
  /** The chance that the top level of the first is right; for megadocuments, the cosine. */
  confidence: number;
}

const TUNING = {
  /** The odds that it takes to file a link at all, and to go down a level. */
  leastForBranch: 0.38,
  leastForSubject: 0.3,
  leastDeeper: 0.55,
  leastForSecond: 0.36,
  /** Below this the words say too little, whatever is common. */
  leastStrength: 0.2,
  leastCosine: 0.02,
  cosineWeight: 5,
  /** Training leaves the odds too sure. This makes them true on held-out rows. */
  sharpness: 0.85,
};

/** The odds of every topic. They are good until the next call. */
export function oddsOf(
  { vector, strength, parts, features }: Meaning,
  leastFollowed?: number,
): TopicOdds {
  const { scorer, sites, documents } = topicModel();
  for (const terms of features)
    addCosines(documents, terms, TUNING.cosineWeight / features.length, scorer.scores);
  sites.addBonuses(parts, scorer.scores);
  return scorer.weigh(vector, strength * TUNING.sharpness, parts.isHome, leastFollowed);
}

/** The candidate with the highest score that is not one of two that were taken. */
function bestOf(candidates: number[], scores: Float64Array, taken = -1, alsoTaken = -1): number {
  let best = 0;
  let highest = -1;
  for (const topic of candidates) {
    if (scores[topic]! <= highest || topic === taken || topic === alsoTaken) continue;
    best = topic;
    highest = scores[topic]!;
  }
  return best;
}

/** `first`, and the two best after it. */
function withRunnersUp(first: number, candidates: number[], scores: Float64Array): number[] {
  const next = bestOf(candidates, scores, first);
  return [first, next, bestOf(candidates, scores, first, next)];
}

/** A subject in the likeliest branch is the lesser mistake, so it may overtake a likelier one. */
function bestSubject({ odds, subjects }: TopicOdds): number {
  const { parents, branches, children } = topicTree();
  const likeliest = bestOf(subjects, odds);
  const rival = bestOf(children[bestOf(branches, odds)]!, odds);
  const merit = (subject: number): number => odds[subject]! + 0.7 * odds[parents[subject]!]!;
  return merit(rival) > merit(likeliest) ? rival : likeliest;
}

/** The path of the deepest topic below this one that the odds carry. */
function deepest(topic: number, odds: Float64Array): string {
  const { paths, children } = topicTree();
  for (const child of children[topic]!)
    if (odds[child]! > TUNING.leastDeeper * odds[topic]!) return deepest(child, odds);
  return paths[topic]!;
}

const hasEvidence = ({ strength, parts }: Meaning): boolean =>
  strength >= TUNING.leastStrength || topicModel().sites.lookUp(parts) !== undefined;

function decision(meaning: Meaning, weighed: TopicOdds): Decision {
  const { paths, parents } = topicTree();
  const { odds, subjects } = weighed;
  const first = bestSubject(weighed);
  const branch = parents[first]!;
  if (odds[branch]! < TUNING.leastForBranch || !hasEvidence(meaning))
    return { topic: null, second: null };
  const next = bestOf(subjects, odds, first);
  const isAlso = parents[next] !== branch && odds[next]! >= TUNING.leastForSecond;
  return {
    topic: odds[first]! >= TUNING.leastForSubject ? deepest(first, odds) : paths[branch]!,
    second: isAlso ? deepest(next, odds) : null,
  };
}

/** All that filing needs. It is quicker than `judge`, which also looks into the runners-up. */
export const decide = (meaning: Meaning): Decision =>
  decision(meaning, oddsOf(meaning, TUNING.leastForSubject));

export function judge(meaning: Meaning): Verdict {
  const weighed = oddsOf(meaning);
  const { odds, subjects } = weighed;
  const first = bestSubject(weighed);
  const confidence = Math.min(1, odds[topicTree().parents[first]!]!);
  return {
    ...decision(meaning, weighed),
    topics: withRunnersUp(first, subjects, odds).map((subject) => deepest(subject, odds)),
    confidence: hasEvidence(meaning) ? confidence : confidence * meaning.strength,
  };
}

/** The thesis's method alone: the topic whose megadocument is nearest by cosine. */
function nearestMegadocument({ features }: Meaning): Verdict {
  const { paths } = topicTree();
  const cosines = new Float64Array(paths.length);
  for (const terms of features)
    addCosines(topicModel().documents, terms, 1 / features.length, cosines);
  const all = [...paths.keys()];
  const best = withRunnersUp(bestOf(all, cosines), all, cosines);
  const topics = best.map((topic) => paths[topic]!);
  const confidence = Math.min(1, cosines[best[0]!]!);
  return {
    topic: confidence >= TUNING.leastCosine ? topics[0]! : null,
    topics,
    confidence,
    second: null,
  };
}

export const METHODS: Record<Method, (meaning: Meaning) => Verdict> = {
  combined: judge,
  megadocument: nearestMegadocument,
};

export const classify = (evidence: Evidence, method: Method = 'combined'): Verdict =>
  METHODS[method](meaningOf(evidence));

/** What a link means, as a unit vector to compare with `similarity`. */
export const embedEvidence = (evidence: Evidence): Float32Array => meaningOf(evidence).vector;
