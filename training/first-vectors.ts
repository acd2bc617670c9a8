import { words as wordsOf } from '../engine/text/words';
import { addScaled, DIMENSIONS, normalise, scale } from '../engine/topics/vectors';
import { Tally } from '../shared/tally';
import { encode } from './encoder';
import type { Example } from './examples';
import type { Matrix } from './matrix';
import { project } from './projection';
import { costOf, domainOf, type Vocabulary } from './vocabulary';

export interface Feature {
  name: string;
  cost: number;
  vector: Float32Array;
}

/** A word this common starts at half length. */
const COMMON = 8e-4;
const WORD_LENGTH = 0.55;
const SITE_LENGTH = 0.4;

/** A word that only the profiles have starts from the terms that it is listed in. */
function leanOnProfiles(rare: Map<string, Feature>, meanings: Map<Example, Float32Array>): void {
  const sums = new Map<Feature, Float32Array>();
  for (const [{ source, title }, meaning] of meanings) {
    if (source !== 'profile terms') continue;
    for (const word of wordsOf(title).flatMap((name) => rare.get(name) ?? []))
      sums.set(word, addScaled(sums.get(word) ?? new Float32Array(DIMENSIONS), meaning, 1));
  }
  for (const [{ vector }, sum] of sums) addScaled(scale(vector, 0.3), normalise(sum), WORD_LENGTH);
}

/** Where training starts: the encoder's own vector for a word, and its links' average for a site. */
export async function firstVectors(
  { words, others, frequency }: Vocabulary,
  directions: Matrix,
  meanings: Map<Example, Float32Array>,
): Promise<Feature[]> {
  const names = words.flat();
  const embeddings = [...(await encode(words[0])), ...(await encode(words[1]))];
  const features = new Map<string, Feature>();
  (await project(embeddings, directions)).forEach((vector, at) => {
    const name = names[at]!;
    const length = (WORD_LENGTH * COMMON) / (COMMON + frequency(name));
    const isNumber = /^\d+$/.test(name);
    scale(vector, isNumber ? length / 4 : length);
    features.set(name, { name, cost: costOf(name, frequency(name)), vector });
  });
  leanOnProfiles(new Map(words[1].map((name) => [name, features.get(name)!])), meanings);
  for (const name of others) {
    const word = /^[/:]/.test(name) ? features.get(name.slice(1)) : undefined;
    const vector = word
      ? scale(word.vector.slice(), name.startsWith('/') ? 0.6 : 1)
      : new Float32Array(DIMENSIONS);
    features.set(name, { name, cost: 0, vector });
  }
  const links = new Tally<Feature>();
  for (const [{ parts }, meaning] of meanings) {
    const site = features.get(`@${parts.host}`) ?? features.get(`@${domainOf(parts.host)}`);
    if (!site) continue;
    addScaled(site.vector, meaning, 1);
    links.add(site);
  }
  for (const [site, count] of links) scale(site.vector, SITE_LENGTH / (count + 2));
  return [...features.values()];
}
