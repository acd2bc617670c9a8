import { KnownSites, type SiteArrays } from './known-sites';
import type { MegadocumentArrays } from './megadocuments';
import { readArrays } from './model-file';
import { PackedWeights, type PackedWeightArrays } from './packed-weights';
import { TopicOdds, type Biases } from './topic-odds';

interface TopicModel {
  weights: PackedWeights;
  scorer: TopicOdds;
  sites: KnownSites;
  documents: MegadocumentArrays;
}

function load(): TopicModel {
  const head = readArrays('topics') as PackedWeightArrays & Biases;
  const weights = new PackedWeights(head);
  return {
    weights,
    scorer: new TopicOdds(weights, head),
    sites: new KnownSites(readArrays('sites') as SiteArrays),
    documents: readArrays('megadocuments') as MegadocumentArrays,
  };
}

let loaded: TopicModel | undefined;

/** What turns a link's meaning into topics. It is read on first use. */
export const topicModel = (): TopicModel => (loaded ??= load());
