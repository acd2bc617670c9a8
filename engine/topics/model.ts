import { KnownSites, type SiteArrays } from './known-sites';
import type { MegadocumentArrays } from './megadocuments';
import { readArrays } from './model-file';
import { packedProducts, type PackedWeightArrays } from './packed-weights';
import { TopicOdds, type Biases, type Products } from './topic-odds';

interface TopicModel {
  products: Products;
  scorer: TopicOdds;
  sites: KnownSites;
  documents: MegadocumentArrays;
}

function load(): TopicModel {
  const head = readArrays('topics') as PackedWeightArrays & Biases;
  const products = packedProducts(head);
  return {
    products,
    scorer: new TopicOdds(products, head),
    sites: new KnownSites(readArrays('sites') as SiteArrays),
    documents: readArrays('megadocuments') as MegadocumentArrays,
  };
}

let loaded: TopicModel | undefined;

/** What turns a link's meaning into topics. It is read on first use. */
export const topicModel = (): TopicModel => (loaded ??= load());
